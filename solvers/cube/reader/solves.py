"""A solve as it was written out: which part is its scramble, and where each move stands."""

import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from models.cube.algorithms import Algorithm
from models.notation.cube.names import parse_moves
from solvers.core.errors import InputError
from solvers.core.source import Source
from solvers.cube.reader.preprocessing import SECOND_LABEL, tidy_lines

_SCRAMBLE = re.compile(r"(?im)^[^\w\n]*(?:scramble|setup)[^\w\n]*?:[\s*_]*.*")
_SOLUTION = re.compile(r"(?i)\b(?:solution|solve)[*_]*:")
_COMMENT = re.compile(r"/\*[\s\S]*?\*/|(?://|#).*")


class Term(NamedTuple):
    """A word or a bracket of a text, and the moves that it stands for."""

    start: int
    end: int
    moves: Algorithm


def split_solve(text: str, is_solution: bool = False) -> tuple[str, str]:
    """The scramble and the solution. Text that is not both is a scramble, unless `is_solution`."""
    bare = _COMMENT.sub(lambda comment: re.sub(".", " ", comment[0]), text)
    scramble = _SCRAMBLE.search(bare)
    label = SECOND_LABEL.search(bare, scramble.start()) if scramble else _SOLUTION.search(bare)
    at = len(text[: label.start()].rstrip("*_")) if label else 0
    # Without comments on its stages, what follows may be more of the scramble.
    if scramble and (is_solution or "//" in text[scramble.end() : at or None]):
        at = min(at or len(text), scramble.end())
    if (scramble or not is_solution) and _has_moves(text[:at]) and _has_moves(text[at:]):
        return text[:at].strip(), text[at:].strip()
    return ("", text if _has_moves(text) else "") if is_solution else (text, "")


def _has_moves(text: str) -> bool:
    """Or anything else that is no label or comment."""
    with suppress(InputError), warnings.catch_warnings(action="ignore"):
        return any(tidy_lines(Source(text), headings=False))
    return True


def terms(solution: str, size: int) -> list[Term]:
    """Each is read by itself, which suits most notation. A caller must check their product."""
    starts = [0, *accumulate(len(line) + 1 for line in solution.split("\n"))]
    bare = ""  # the moves alone, each where it was
    for line in tidy_lines(Source(solution), headings=False, is_solution=True):
        bare = bare.ljust(starts[line.place.number - 1]) + line.text
    return list(_terms(bare, 0, len(bare), size))


def _terms(text: str, start: int, end: int, size: int) -> Iterator[Term]:
    depth = 0
    for at in range(start, end + 1):
        sign = text[at] if at < end else " "
        depth += (sign in "([") - (sign in ")]")
        if depth or not (sign.isspace() or sign == ","):
            continue
        if re.fullmatch(r"\([^()]*\)", text[start:at]):  # it only groups its moves
            yield from _terms(text, start + 1, at - 1, size)
        elif moves := parse_moves(text[start:at], size):
            yield Term(start, at, moves)
        start = at + 1
