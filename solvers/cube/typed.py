"""Algorithms and cubes as people type them: one in each argument, or one on each line."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from models.cube.facelets import looks_like_facelets, parse_facelets
from models.cube.moves import SOLVED
from models.cube.notation import parse_moves
from models.errors import NotationError
from solvers.cube.reader import CubeCase
from solvers.errors import InputError
from solvers.inputs import argument, read_cases
from solvers.protocol import T
from solvers.source import Source
from solvers.terminal import Terminal

# A heading is a few words, with some letter in them that is neither a move nor a colour.
_DATA = re.compile(
    r"^(?!(?=.*[a-z]{3})(?=.*[acnpt])\s*(?:(?:[A-Za-z][a-z]{1,11}\b|\d{1,3}\b)[\s:.]*){1,4}$)"
)
_LABEL = re.compile(r"^\s*(?:\d{1,4}[.)](?=\s)|(?=[A-Za-z]{0,11}[acnpt])[A-Za-z]{3,12}:)")


def parse_cube(text: str) -> CubeCase:
    if looks_like_facelets(text):
        return CubeCase(parse_facelets(text), ())
    return CubeCase(SOLVED, parse_moves(text))


def read_typed(
    arguments: Sequence[str], noun: str, parse: Callable[[str], T], terminal: Terminal
) -> Iterable[T]:
    if arguments:
        return [read_argument(text, f"{noun} {n}", parse) for n, text in enumerate(arguments, 1)]
    return read_cases("cube", [], terminal, partial(_read_lines, parse=parse))


def read_argument(text: str, name: str, parse: Callable[[str], T]) -> T:
    """Its lines are one text, as in a solve written out step by step."""
    source = argument(text, name)
    lines = [(line, source.place) for line in _without_comments(source)]
    if not lines:
        raise source.cut_short("some moves")
    try:
        return parse("\n".join(line for line, _ in lines))
    except NotationError as fault:
        index, row = fault.index, 0
        while index > len(lines[row][0]):
            index, row = index - len(lines[row][0]) - 1, row + 1
        raise InputError(lines[row][1], index, str(fault)) from None


def _read_lines(source: Source, parse: Callable[[str], T]) -> Iterator[T]:
    first = source.after_headings(_DATA)
    line = ""
    for line in _without_comments(chain([first or ""], source)):
        try:
            yield parse(line)
        except NotationError as fault:
            error = source.locate(fault)
            if re.fullmatch(r"\s*[WRBOGY]{3}", line):
                error.add_note("For the contest's format, use `puzzles cube unscramble --file`.")
            raise error from None
    if not line:
        raise source.cut_short("some moves")


def _without_comments(lines: Iterable[str]) -> Iterator[str]:
    """Nor labels, such as "Scramble:" or a timer's "1."."""
    for line in lines:
        if line := _LABEL.sub(lambda label: " " * len(label[0]), line.partition("//")[0]).rstrip():
            yield line
