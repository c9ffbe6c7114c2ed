"""A page's examples, as the reader has edited them.

Each runs in a namespace of its own. A name that it lacks comes from the last example before it
that sets the name, which is run then if need be. So the order of the reader's clicks never matters.
"""

import ast
import builtins
import linecache
import re
import symtable
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple, TypedDict

from docs.live.exercises import check
from docs.live.outputs import Outputs
from docs.live.sources import Sources

Names = dict[str, Any]


class Cell(TypedDict):
    kind: str  # example, source or exercise
    code: str
    original: str


class _Run(NamedTuple):
    code: str
    names: Names
    borrowed: dict[str, tuple[int, Names]]  # by name: from which example, and its namespace then


class _Borrowing(dict[str, Any]):
    """Stands in for the built-in names, where Python looks last."""

    borrow: Callable[[str], Any]

    def __missing__(self, name: str) -> Any:
        return self.borrow(name)


@lru_cache(maxsize=256)
def _names_set(code: str) -> set[str]:
    """Those that the code assigns, imports or changes in place."""
    try:
        symbols = symtable.symtable(code, "", "exec").get_symbols()
    except (SyntaxError, ValueError):
        return set(re.findall(r"\w+", code))  # whoever needs one of them will meet the error
    return {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()} | _changed(code)


def _changed(code: str) -> set[str]:
    found = set()
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), method))) if _CHANGES.match(
                method
            ):
                found.add(name)
            case ast.Subscript(ast.Name(name), _, ast.Store()) | ast.AugAssign(ast.Name(name)):
                found.add(name)
    return found


_CHANGES = re.compile("add|append|clear|extend|insert|pop|remove|reset|reverse|set|sort|update")


class Chapter:
    def __init__(self) -> None:
        self._cells: list[Cell] = []
        self._runs: dict[int, _Run] = {}
        self._sources = Sources()
        self._ran: list[int] = []

    def run(self, cells: list[Cell], index: int) -> dict[str, object]:
        self._cells, self._ran, outputs = cells, [], Outputs()
        quotes = [(cell["original"], cell["code"]) for cell in cells if cell["kind"] == "source"]
        try:
            with outputs.capturing():
                if self._sources.apply(quotes):
                    self._runs.clear()
                self._perform(index, outputs)
        except (Exception, SystemExit) as error:
            outputs.fail(error)
        return {"outputs": outputs.items, "first": sorted({n for n in self._ran if n < index})}

    def _perform(self, index: int, outputs: Outputs) -> None:
        cell = self._cells[index]
        if cell["kind"] == "source":
            outputs.add("note", self._sources.load(cell["original"], cell["code"]))
            return
        names = self._execute(index, cell["code"])
        if cell["kind"] == "exercise":  # its answer is the next example
            answer = self._quietly(index + 1, self._cells[index + 1]["original"])
            check(
                re.findall(r"^def (\w+)", cell["original"], re.MULTILINE)[-1],
                names,
                answer,
                outputs,
            )

    def _lender(self, name: str, index: int) -> int | None:
        for earlier in reversed(range(index)):
            cell = self._cells[earlier]
            if cell["kind"] == "example" and name in _names_set(cell["code"]):
                return earlier
        return None

    def _is_current(self, index: int) -> bool:
        run = self._runs.get(index)
        return (
            run is not None
            and run.code == self._cells[index]["code"]
            and all(
                self._lender(name, index) == lender
                and self._is_current(lender)
                and self._runs[lender].names is names
                for name, (lender, names) in run.borrowed.items()
            )
        )

    def _quietly(self, index: int, code: str) -> Names:
        if self._is_current(index) and self._runs[index].code == code:
            return self._runs[index].names
        with Outputs().capturing():
            return self._execute(index, code)

    def _execute(self, index: int, code: str) -> Names:
        title = f"<block {index + 1}>"
        linecache.cache[title] = len(code), None, code.splitlines(keepends=True), title
        statements = ast.parse(code, title).body
        outside = _Borrowing(
            {k: v for k, v in vars(builtins).items() if self._lender(k, index) is None}
        )
        run = _Run(code, {"__name__": "__main__", "__builtins__": outside}, {})
        changed = _changed(code)

        def borrow(name: str) -> Any:
            lender: int | None = index
            while (lender := self._lender(name, lender or 0)) is not None:
                names = self._quietly(lender, self._cells[lender]["code"])
                with suppress(KeyError):
                    outside[name] = names[name]
                    run.borrowed[name] = lender, names
                    if name in changed:  # then the lender's copy is no longer as it made it
                        del self._runs[lender]
                    return outside[name]
            return vars(builtins)[name]

        outside.borrow = borrow
        self._runs.pop(index, None)
        self._ran.append(index)
        for statement in statements:
            exec(compile(ast.Interactive([statement]), title, "single"), run.names)
        run.names.update(
            {name: outside[name] for name in changed - run.names.keys() if name in outside}
        )
        self._runs[index] = run
        return run.names
