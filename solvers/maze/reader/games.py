"""The games of a file, each in the contest's format or as a position.

The contest's format is four coordinates, seven rows of cards and the spare. positions.py reads
the other.
"""

import re
from collections.abc import Iterator

from models.maze.board import CONTEST_SIZE as SIZE
from models.maze.board import Board, Game, Square, squares
from models.maze.cards import CARDS, Card
from models.maze.pushes import Position, as_position
from models.notation.errors import quote
from models.notation.maze import END, card_lines
from solvers.core.answers import Dealt, one_case
from solvers.core.source import Source, only_case, words
from solvers.display.words import counted, listed
from solvers.maze.reader.positions import LATE_SETTING, STARTS_A_POSITION, read_position

Given = Game | Position | str | Dealt[Position]

_PLACES = "four numbers (the piece's row and column, then the target's)"
_COORDINATE = {str(number): number for number in range(1, SIZE + 1)}
# A line with any of these is no heading: two numbers, part of a card, or the start of a position.
_DATA = re.compile(
    rf"\b\d[\s,]+\d\b|[.-]O[.-]|\.[.|]\. \.|{STARTS_A_POSITION.pattern}", re.IGNORECASE
)


def read_games(source: Source) -> Iterator[Game | Position]:
    """Each as soon as it is read, up to the end of the file or the contest's closing line."""
    line = source.after_headings(_DATA)
    if line is None:
        raise source.cut_short(f"a position, or {_PLACES}")
    while line is not None:
        if " ".join(line.replace(",", " ").split()) == END:
            for extra in source:
                raise source.error(f"nothing after {END}", quote(extra.strip()))
            return
        is_position = STARTS_A_POSITION.search(line)
        yield read_position(line, source) if is_position else _read_contest_game(line, source)
        line = source.after_headings(_DATA)
        if line and LATE_SETTING.match(line):
            raise source.error("last= and then= on the line of their position", "them below it")


def given_position(given: Given) -> Position:
    """The one position that a question was given, in any of its forms."""
    case = only_case(read_games, given, "game") if isinstance(given, str) else one_case(given)
    return as_position(case)


class _Line:
    """One of the 24 lines that draw a game's cards: a third of each of `count` cards."""

    def __init__(self, third: int, count: int, row: str) -> None:
        self.count = count
        self.name = f"the {('top', 'middle', 'bottom')[third]} line of {row}"
        self.allowed = sorted({card_lines(card)[third] for card in CARDS})
        columns = (re.escape("".join(set(marks))) for marks in zip(*self.allowed, strict=True))
        one_card = "[{}][{}][{}]".format(*columns)
        self.is_tidy = re.compile(" ".join([one_card] * count)).fullmatch

    def tidied(self, line: str, source: Source) -> str:
        """The line in capitals and with single spaces, or an error at its first fault."""
        parts = list(re.finditer(r"\S+", line))
        for part in parts[: self.count]:
            if part[0].upper() not in self.allowed:
                choices = listed(map(repr, self.allowed), "or")
                raise source.error(f"{choices} in {self.name}", quote(part[0]), part.start())
        if len(parts) != self.count:
            index = parts[self.count].start() if len(parts) > self.count else len(line)
            expected = f"{counted(self.count, 'card')} in {self.name}"
            raise source.error(expected, str(len(parts)), index)
        return " ".join(line.upper().split())


def _marks(top: str, middle: str, bottom: str) -> Iterator[tuple[str, ...]]:
    """The four characters that matter, for each card in a tidy row."""
    return zip(top[1::4], middle[::4], middle[2::4], bottom[1::4], strict=True)


_CARD_MARKED = {next(_marks(*card_lines(card))): card for card in CARDS}
_LINES = [_Line(third, SIZE, f"row {row + 1}") for row in range(SIZE) for third in range(3)]
_LINES += [_Line(third, 1, "the spare") for third in range(3)]


def _read_contest_game(line: str, source: Source) -> Game:
    """`line` is its first."""
    piece, target = _read_places(line.replace(",", " ").split(), line, source)
    *cards, spare = _read_cards(source)
    return Game(Board(zip(squares(SIZE), cards, strict=True)), spare, piece, target)


def _read_places(numbers: list[str], line: str, source: Source) -> tuple[Square, Square]:
    if len(numbers) != 4:
        raise source.error(_PLACES, quote(line.strip()))
    try:
        piece_row, piece_column, target_row, target_column = map(_COORDINATE.__getitem__, numbers)
    except KeyError:
        bad = next(word for word in words(line) if word[0] not in _COORDINATE)
        raise source.error(f"a coordinate from 1 to {SIZE}", quote(bad[0]), bad.start()) from None
    return (piece_row, piece_column), (target_row, target_column)


def _read_cards(source: Source) -> Iterator[Card]:
    lines = [
        line if wanted.is_tidy(line) else wanted.tidied(line, source)
        for wanted, line in zip(_LINES, source, strict=False)
    ]
    if len(lines) < len(_LINES):
        raise source.cut_short(_LINES[len(lines)].name)
    one_long_row = [" ".join(lines[third::3]) for third in range(3)]
    return map(_CARD_MARKED.__getitem__, _marks(*one_long_row))
