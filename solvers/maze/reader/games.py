"""The games of a file, each in the contest's format or as a position."""

import re
from collections.abc import Iterator

from models.maze.board import Game
from models.maze.pushes import Position, as_position
from models.notation.errors import quote
from models.notation.maze import END
from solvers.core.answers import Dealt, one_case
from solvers.core.source import Source, only_case
from solvers.maze.reader.contest import PLACES, read_game
from solvers.maze.reader.positions import AFTERTHOUGHT, STARTS_A_POSITION, read_position

Given = Game | Position | str | Dealt[Position]

_DATA = re.compile(
    rf"\b\d[\s,]+\d\b|[.-]O[.-]|\.[.|]\. \.|{STARTS_A_POSITION.pattern}", re.IGNORECASE
)


def read_games(source: Source) -> Iterator[Game | Position]:
    line = source.after_headings(_DATA)
    if line is None:
        raise source.cut_short(f"a position, or {PLACES}")
    while line is not None:
        if " ".join(line.replace(",", " ").split()) == END:
            for extra in source:
                raise source.error(f"nothing after {END}", quote(extra.strip()))
            return
        is_position = STARTS_A_POSITION.search(line)
        yield read_position(line, source) if is_position else read_game(line, source)
        line = source.after_headings(_DATA)
        if line and AFTERTHOUGHT.match(line):
            raise source.error("last= and then= on the line of their position", "them below it")


def given_position(given: Given) -> Position:
    case = only_case(read_games, given, "game") if isinstance(given, str) else one_case(given)
    return as_position(case)
