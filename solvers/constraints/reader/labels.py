"""Where a constraint was written, and messages that point there."""

import ast
import linecache
from collections.abc import Hashable, Iterable
from functools import lru_cache

from solvers.constraints.csp import Label
from solvers.core.errors import ModelError, note, printable
from solvers.display.words import listed

_MOST_NAMED = 5


def statement_at(file: str, line: int) -> tuple[int, str]:
    """The first line of the statement that holds that line, and all of its text on one line."""
    lines = linecache.getlines(file)
    statement = _long_statements("".join(lines)).get(line)
    if statement:
        return statement.lineno, ast.unparse(statement)
    return line, linecache.getline(file, line).strip()


@lru_cache(maxsize=8)
def _long_statements(source: str) -> dict[int, ast.stmt]:
    """For each line of a simple statement that takes several, that statement."""
    try:
        tree = ast.parse(source)
    except SyntaxError:  # a notebook's cell may hold more than Python
        return {}
    return {
        line: node
        for node in ast.walk(tree)
        if isinstance(node, ast.Expr | ast.Assign | ast.AnnAssign | ast.Return)
        if node.end_lineno and node.end_lineno > node.lineno
        for line in range(node.lineno, node.end_lineno + 1)
    }


def fault(label: Label, message: str) -> ModelError:
    """An error in that constraint, with its line of source if that is known."""
    lines = [f"{_place(label)}{message}", f"    {label.text}"]
    if label.line is None:
        lines = [f"{label.name}: {message}"]
    return ModelError("\n".join(map(printable, lines)).rstrip())


def note_on(label: Label, message: str) -> None:
    name = f"{label.name}: " if label.name and label.line is None else ""
    note(printable(f"{_place(label)}note: {name}{message}"))


def some(names: Iterable[Hashable]) -> str:
    """All of them in words, or the first few."""
    distinct = list(dict.fromkeys(names))
    if len(distinct) > _MOST_NAMED:
        return listed([*distinct[: _MOST_NAMED - 1], "others"])
    return listed(distinct)


def _place(label: Label) -> str:
    return "" if label.line is None else f"{label.file}:{label.line}: "
