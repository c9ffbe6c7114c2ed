"""Whether a model is still the one that its shortcuts were tested against.

A puzzle's `engine/seal.txt` has a checksum for each file of its model. `python -m tests.seal`
renews it, once the tests have found the shortcuts equal to the plain model.
"""

from functools import cache
from pkgutil import get_data
from zlib import crc32

from solvers.display.words import listed
from solvers.errors import EditedModelError, note
from solvers.registry import PUZZLES


def checksum(source: bytes) -> str:
    """The same whichever line ends a checkout has."""
    return format(crc32(b"\n".join(source.splitlines())), "08x")


def _read(path: str) -> bytes:
    try:
        return get_data(*path.split("/", 1)) or b""
    except OSError:
        return b""


@cache
def edited(puzzle: str, but: tuple[str, ...] = ()) -> tuple[str, ...]:
    """The files of the model that differ from the seal. A lost seal vouches for none."""
    if not PUZZLES[puzzle].has_shortcuts:
        return ()
    seal = _read(f"solvers/{puzzle}/engine/seal.txt").decode() or f"- models/{puzzle}"
    ignored = tuple(f"models/{puzzle}/{name}" for name in but)
    return tuple(
        path
        for expected, path in map(str.split, seal.splitlines())
        if not path.startswith(ignored) and checksum(_read(path)) != expected
    )


def edits_in_words(files: tuple[str, ...]) -> str:
    return f"{listed(files)} {'has' if len(files) == 1 else 'have'} been edited"


@cache
def gives_way(puzzle: str, outcome: str = "the plain model answers, which is slower") -> bool:
    """Whether the shortcuts must stand aside. If so, a note says it once."""
    if files := edited(puzzle):
        note(f"note: {edits_in_words(files)}, so {outcome}")
    return bool(files)


def require_unedited(puzzle: str, reason: str, but: tuple[str, ...] = ()) -> None:
    """For a question that has no plain form. It can follow edits to the files in `but`."""
    if files := edited(puzzle, but):
        raise EditedModelError(f"{edits_in_words(files)}, and {reason}")
