"""Whether a model's code is still the code that its shortcuts were tested against.

`solvers/NAME/checksums.txt` has a line for each file of the model: a checksum of its bytes, one of
its syntax tree, and its path. The bytes are quick to check. Only if they differ is the file parsed,
so that a comment, a docstring or a new layout counts as no edit.
"""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import Any
from zlib import crc32

from solvers.core.errors import EditedModelError, note
from solvers.display.words import listed


def checksum_of_bytes(source: bytes) -> str:
    """The same whichever line ends a checkout has."""
    return format(crc32(b"\n".join(source.splitlines())), "08x")


def checksum_of_code(source: bytes) -> str:
    """The same whatever the comments, docstrings and layout, and in each version of Python."""
    import ast

    def is_idle(node: Any) -> bool:
        """A docstring, or the `pass` that stands in for one."""
        if isinstance(node, ast.Expr):
            return isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
        return isinstance(node, ast.Pass)

    def tokens(node: Any) -> Iterator[str]:
        if not isinstance(node, ast.AST):
            yield ascii(node)
            return
        yield type(node).__name__
        for name, value in sorted(ast.iter_fields(node)):
            parts = value if isinstance(value, list) else [value]
            if isinstance(node, ast.JoinedStr):  # some versions put empty text in an f-string
                parts = [part for part in parts if getattr(part, "value", None) != ""]
            parts = [part for part in parts if not is_idle(part)]
            # Later versions have more fields, which are empty unless the new syntax is used.
            if parts not in ([], [None]) and name != "kind":
                yield f"{name}("
                for part in parts:
                    yield from tokens(part)
                yield ")"

    return format(crc32(" ".join(tokens(ast.parse(source))).encode()), "08x")


def _read(path: str) -> bytes | None:
    """`pkgutil.get_data` would do this, but takes longer to import than the whole check."""
    name, _, inside = path.partition("/")
    package: Any = import_module(name)
    try:
        data: bytes = package.__spec__.loader.get_data(f"{package.__path__[0]}/{inside}")
    except OSError:
        return None
    return data


def _is_edited(of_bytes: str, of_code: str, path: str) -> bool:
    source = _read(path)
    if source is None or checksum_of_bytes(source) == of_bytes:  # bytecode alone is no edit
        return False
    try:
        return checksum_of_code(source) != of_code
    except (SyntaxError, ValueError):
        return True


@cache
def edited(solver: str, but: tuple[str, ...] = ()) -> tuple[str, ...]:
    """The paths of the files whose code has changed, in the model that this solver answers for.

    Paths that start with any of `but` are left out.
    """
    if but:
        return tuple(path for path in edited(solver) if not path.startswith(but))
    recorded = _read(f"solvers/{solver}/checksums.txt")
    if recorded is None:  # nothing vouches for the model
        return (f"solvers/{solver}/checksums.txt",)
    lines = map(str.split, recorded.decode().splitlines())
    return tuple(path for of_bytes, of_code, path in lines if _is_edited(of_bytes, of_code, path))


def edits_in_words(files: tuple[str, ...]) -> str:
    """The start of a sentence that names them."""
    return f"{listed(files)} {'has' if len(files) == 1 else 'have'} been edited"


def require_unedited(solver: str, reason: str, but: tuple[str, ...] = ()) -> None:
    """For a question that has no plain form. It can follow edits to the paths in `but`."""
    if files := edited(solver, but):
        raise EditedModelError(f"{edits_in_words(files)}, and {reason}")


@cache
def note_if_edited(solver: str, outcome: str = "the plain model answers, which is slower") -> bool:
    """Whether the model has been edited. If so, a note says that once, and what follows from it."""
    if files := edited(solver):
        note(f"note: {edits_in_words(files)}, so {outcome}")
    return bool(files)
