"""Algorithms and cubes as people type them: one in each argument, or one on each line."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice

from models.cube.algorithms import Algorithm
from models.cube.facelets import FACE, looks_like_facelets, parse_facelets
from models.cube.moves import SOLVED
from models.cube.notation import parse_moves
from models.errors import NotationError
from solvers.cube.reader import CubeCase
from solvers.errors import InputError, Place
from solvers.inputs import argument, read_cases
from solvers.protocol import T
from solvers.source import Source
from solvers.terminal import Terminal

Line = tuple[str, Place]

# A heading is a few words, with some letter in them that is neither a move nor a colour.
_DATA = re.compile(
    r"^(?!(?=.*[a-z]{3})(?=.*[acnpt])\s*(?:(?:[A-Za-z][a-z]{1,11}\b|\d{1,3}\b)[\s:.]*){1,4}$)"
)
_CLUTTER = re.compile(
    r"""^\s*(?:\d{1,5}[.)](?=\s))?                    # a number in a list
        (?:\s*(?:DNF)?\(?[\d:]{1,8}\.\d{2,3}\+?\)?)?  # a timer's time
        (?:\s*(?=[\w ]{0,20}(?:F2L|[^\WURFDLBMESxyzwurfdlb\d]))[\w ]{2,24}:)?  # a label, not moves
      | (?:\(\d{1,2}[fqs]\*?\)|@\d{4}-[-\d :]{5,20})$  # a solver's count, or a timer's date""",
    re.VERBOSE,
)


def read_algorithms(arguments: Sequence[str], terminal: Terminal) -> Iterable[Algorithm]:
    if arguments:
        return read_arguments(arguments, "algorithm", parse_moves)
    return read_cases("cube", [], terminal, partial(_read_lines, parse=parse_moves))


def read_typed_cubes(arguments: Sequence[str], terminal: Terminal) -> Iterable[CubeCase]:
    if len(arguments) == 6 and all(map(FACE.fullmatch, arguments)):
        arguments = [" ".join(arguments)]
    if arguments:
        return read_arguments(arguments, "cube", _parse_cube)
    return read_cases("cube", [], terminal, partial(_read_lines, parse=_parse_cube, faces=True))


def read_arguments(arguments: Sequence[str], noun: str, parse: Callable[[str], T]) -> list[T]:
    return [read_argument(text, f"{noun} {n}", parse) for n, text in enumerate(arguments, 1)]


def read_argument(text: str, name: str, parse: Callable[[str], T]) -> T:
    """Its lines are one text, as in a solve written out step by step."""
    source = argument(text, name)
    lines = list(_tidied(source, source))
    if not lines:
        raise source.error("some moves", "only a comment or a label" if text.strip() else "nothing")
    return _parsed(lines, parse)


def _parse_cube(text: str) -> CubeCase:
    if looks_like_facelets(text):
        return CubeCase(parse_facelets(text), ())
    return CubeCase(SOLVED, parse_moves(text))


def _read_lines(source: Source, parse: Callable[[str], T], faces: bool = False) -> Iterator[T]:
    """With `faces`, a line of nine letters starts a cube of six lines."""
    lines = _tidied(chain([source.after_headings(_DATA) or ""], source), source)
    text = ""
    for text, place in lines:
        more = 5 if faces and FACE.fullmatch(text.strip()) else 0
        try:
            yield _parsed([(text, place), *islice(lines, more)], parse)
        except InputError as error:
            if re.fullmatch(r"\s*[WRBOGY]{3}", text):
                error.add_note("For the contest's format, use `puzzles cube unscramble --file`.")
            raise
    if not text:
        raise source.cut_short("some moves")


def _tidied(lines: Iterable[str], source: Source) -> Iterator[Line]:
    """Clutter becomes spaces, so that the rest keeps its columns."""
    for line in lines:
        text = _CLUTTER.sub(lambda found: " " * len(found[0]), line.partition("//")[0].rstrip())
        if text.strip():
            yield text.rstrip(), source.place


def _parsed(lines: list[Line], parse: Callable[[str], T]) -> T:
    try:
        return parse("\n".join(text for text, _ in lines))
    except NotationError as fault:
        index, row = fault.index, 0
        while index > len(lines[row][0]):
            index, row = index - len(lines[row][0]) - 1, row + 1
        raise InputError(lines[row][1], index, str(fault)) from None
