"""Algorithms and cubes as people type them: one in an argument, or one on each line."""

import re
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.moves import CubeCase, solved
from models.cube.stickers import size_of
from models.notation.cube.cycles import parse_cycles
from models.notation.cube.grammar import PIECE, Remark
from models.notation.cube.names import grammar_for
from models.notation.errors import NotationError
from solvers.core.errors import InputError, Place
from solvers.core.source import Source, T
from solvers.cube.reader.facelets import (
    is_balanced,
    lines_of_a_cube,
    moves_after_facelets,
    read_facelets,
)
from solvers.cube.reader.preprocessing import InputLine, tidy_lines

_FEW_TURNS = re.compile(r"[URFDLB](?: ?[URFDLB]){0,6}")  # which could also be a face's first row
_CONTEST_ROW = re.compile("(?=.*[WOGY])[WRBOGY]{3}")
_CONTEST_ROWS = 18  # of a whole cube


def read_algorithms(source: Source, size: int, niss: bool = False) -> Iterator[Algorithm]:
    """One from each line."""
    for lines, _ in _blocks(source):
        if len(lines) > 1:
            raise _facelets_error(lines)
        yield _algorithm(lines, size, niss)


def read_typed_cubes(source: Source, size: int | None, niss: bool = False) -> Iterator[CubeCase]:
    """Each is a scramble on one line, or facelets on one line or several."""
    for lines, is_facelets in _blocks(source):
        yield _cube(lines, is_facelets, size, "", niss)


def are_faces(arguments: Sequence[str]) -> bool:
    """Whether six arguments are one cube."""
    if len(arguments) != 6:
        return False
    with suppress(InputError), warnings.catch_warnings(action="ignore"):
        lines, _ = next(_blocks(Source("\n".join(arguments))))
        return len(lines) == 6
    return False


def _blocks(source: Source) -> Iterator[tuple[list[InputLine], bool]]:
    """Each line by itself, unless several give one cube's facelets; and whether they do."""
    lines = tidy_lines(source)
    ahead: deque[InputLine] = deque()

    def peek(index: int) -> InputLine | None:
        # Someone who types R U F wants an answer, and a pasted net starts with an indent.
        must_not_wait = index > 0 and source.is_typed and _FEW_TURNS.fullmatch(ahead[0].text)
        if not must_not_wait:
            ahead.extend(islice(lines, max(0, index + 1 - len(ahead))))
        return ahead[index] if index < len(ahead) else None

    if not peek(0):
        raise source.cut_short("some moves")
    while peek(0):
        count = lines_of_a_cube(peek)
        block = [line for line in map(peek, range(count or 1)) if line]
        yield block, count > 0
        for _ in block:
            ahead.popleft()


def one_algorithm(source: Source, size: int, niss: bool = False) -> Algorithm:
    """Its lines are one text, as in a solve written out step by step."""
    return _algorithm(_all_lines(source), size, niss)


def one_solution(source: Source, size: int, niss: bool) -> Algorithm:
    """A reconstruction may repeat its scramble, and end with its statistics."""
    return _algorithm(_all_lines(source, is_solution=True), size, niss)


def one_element(source: Source, size: int) -> Algorithm | Permutation:
    """An algorithm, or cycles of pieces."""
    lines = _all_lines(source)
    element = _parsed(lines, lambda text, remark: parse_cycles(text, size, remark))
    return _algorithm(lines, size) if element is None else element


def one_cube(source: Source, size: int | None, blank: str = "", niss: bool = False) -> CubeCase:
    """A scramble or facelets, among which `blank` may stand for any sticker."""
    lines = _all_lines(source)
    if blank and re.fullmatch(rf"\s*{PIECE}", lines[0].text) and len(lines) == 1:
        lines[0].place.note(0, "this is read as moves, and not as a piece")
    for line in lines[1:]:
        if line.label.strip("*_ ").lower() in ("solution", "solve"):
            line.place.note(0, "this is read as more of the scramble; `check` takes a solution")
    whole = InputLine(" ".join(line.text for line in lines), lines[0].place)
    is_facelets = bool(_lines_of_a_cube(lines) or _lines_of_a_cube([whole]))
    return _cube(lines, is_facelets, size, blank, niss)


def generators(source: Source, size: int) -> list[Algorithm]:
    """One algorithm, or several as a group is written: <R, U> or <RU>."""

    def parse(text: str, remark: Remark) -> list[Algorithm]:
        bare = _without_angles(text)
        found = [moves for _, moves in grammar_for(bare, size, remark).listed()] or [()]
        if gap := re.search(r"^[\s<⟨]*+,|,\s*+[,>⟩]", text):
            remark(gap.start(), "this comma has no generator on one side")
        if len(found) == 1 and len(found[0]) > 1 and not re.search(r"[,(\[]", bare):
            has_spaces = len(bare.split()) > 1
            in_angles = bare != text
            if in_angles and not has_spaces:
                return [(move,) for move in found[0]]
            if in_angles or not has_spaces:
                remark(0, "this is read as one algorithm; for several generators, write <R, U>")
        return found

    lines = _all_lines(source)
    _refuse_facelets(lines)
    return _parsed(lines, parse)


def move_set(source: Source, size: int) -> list[Algorithm]:
    """R,U or <R, U> or RU. Only between commas do several moves make one algorithm."""

    def parse(text: str, remark: Remark) -> list[Algorithm]:
        found = [moves for _, moves in grammar_for(_without_angles(text), size, remark).listed()]
        if "," in text or not found:
            return found
        if len({(move.face, move.layers) for move in found[0]}) < len(found[0]):
            remark(0, "these are read as single moves; a comma after them makes one algorithm")
        return [(move,) for move in found[0]]

    return _parsed(_all_lines(source), parse)


def _without_angles(text: str) -> str:
    """The rest keeps its columns."""
    return re.sub(r"^(\s*)[<⟨](.*)[>⟩]$", r"\1 \2", text, flags=re.DOTALL)


def _all_lines(source: Source, is_solution: bool = False) -> list[InputLine]:
    lines = list(tidy_lines(source, headings=False, is_solution=is_solution))
    if not lines:
        raise source.error("some moves", "none")
    return lines


def _cube(
    lines: Sequence[InputLine], is_facelets: bool, size: int | None, blank: str, niss: bool
) -> CubeCase:
    if _CONTEST_ROW.fullmatch(lines[0].text.strip()) and len(lines) in (1, _CONTEST_ROWS):
        error = InputError(lines[0].place, 0, "expected moves or a whole face, found one row")
        error.hints.append("For the contest's format, use `puzzles cube unscramble --file`.")
        raise error
    if parts := moves_after_facelets(lines):
        facelet_lines, move_lines = parts
        colouring = read_facelets(facelet_lines, size, blank)
        normal, premoves = _sides(move_lines, size_of(len(colouring)), niss)
        if premoves:
            message = "expected plain moves after facelets, found some on the inverse"
            raise InputError(move_lines[0].place, 0, message)
        return CubeCase(colouring, normal)
    if is_facelets:
        return CubeCase(read_facelets(lines, size, blank))
    # So that what solves this cube belongs between the normal moves and those on the inverse.
    normal, premoves = _sides(lines, size or 3, niss)
    return CubeCase(solved(size or 3), premoves + normal)


def _algorithm(lines: Sequence[InputLine], size: int, niss: bool = False) -> Algorithm:
    normal, undone = _sides(lines, size, niss)
    return normal + undone


def _sides(lines: Sequence[InputLine], size: int, niss: bool) -> tuple[Algorithm, Algorithm]:
    """The normal moves, and those on the inverse scramble, undone."""
    _refuse_facelets(lines)
    return _parsed(lines, lambda text, remark: grammar_for(text, size, remark).sides(niss))


def _refuse_facelets(lines: Sequence[InputLine]) -> None:
    """Face letters would pass for a long algorithm, and get a wrong answer in silence."""
    text = " ".join(line.text for line in lines).strip()
    is_net = len(lines) > 1 and _lines_of_a_cube(lines) == len(lines)
    if (
        is_net
        or is_balanced(text)
        or moves_after_facelets(lines)
        or re.fullmatch(r"(?:[A-Za-z]{9}[\s,/|]*){6}", text)
    ):
        raise _facelets_error(lines)
    if re.fullmatch(r"(?:[A-Za-z][\s,/|]*){50,58}", text) and re.search(r"([A-Za-z])\1\1", text):
        lines[0].place.note(0, "this is read as moves; `unscramble` reads facelets")


def _lines_of_a_cube(lines: Sequence[InputLine]) -> int:
    return lines_of_a_cube(lambda index: lines[index] if index < len(lines) else None)


def _facelets_error(lines: Sequence[InputLine]) -> InputError:
    error = InputError(lines[0].place, 0, "expected moves, found a cube's facelets")
    error.hints.append("`unscramble` reads facelets. If these are moves, put them in brackets.")
    return error


def _parsed(lines: Sequence[InputLine], parse: Callable[[str, Remark], T]) -> T:
    """Parse the lines as one text, and lead its errors and remarks back to their places."""

    def remark(index: int, message: str) -> None:
        place, column = _located(lines, index)
        place.note(column, message)

    try:
        return parse("\n".join(line.text for line in lines), remark)
    except NotationError as fault:
        raise InputError(*_located(lines, fault.index), str(fault)) from None


def _located(lines: Sequence[InputLine], index: int) -> tuple[Place, int]:
    for line in lines[:-1]:
        if index <= len(line.text):
            return line.place, index
        index -= len(line.text) + 1
    return lines[-1].place, index
