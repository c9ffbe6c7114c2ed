"""A game in the contest's format: four coordinates, seven rows of cards and the spare."""

import re
from collections.abc import Iterator

from models.maze.board import CONTEST_SIZE as SIZE
from models.maze.board import Board, Game, Square, squares
from models.maze.cards import CARDS, Card
from models.notation.errors import quote
from models.notation.maze import card_lines
from solvers.core.source import Source, words
from solvers.display.words import counted, listed

_COORDINATE = {str(number): number for number in range(1, SIZE + 1)}
PLACES = "four numbers (the piece's row and column, then the target's)"


class _Line:
    """One of the 24 lines that draw a game's cards: a third of each of `count` cards."""

    def __init__(self, third: int, count: int, row: str) -> None:
        self.count, self.name = count, f"the {('top', 'middle', 'bottom')[third]} line of {row}"
        self.allowed = sorted({card_lines(card)[third] for card in CARDS})
        columns = (re.escape("".join(set(marks))) for marks in zip(*self.allowed, strict=True))
        self.is_tidy = re.compile(" ".join(["[{}][{}][{}]".format(*columns)] * count)).fullmatch

    def tidied(self, line: str, source: Source) -> str:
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


def read_game(line: str, source: Source) -> Game:
    """`line` is its first."""
    piece, target = _read_places(line.replace(",", " ").split(), line, source)
    *cards, spare = _read_cards(source)
    return Game(Board(zip(squares(SIZE), cards, strict=True)), spare, piece, target)


def _read_places(numbers: list[str], line: str, source: Source) -> tuple[Square, Square]:
    if len(numbers) != 4:
        raise source.error(PLACES, quote(line.strip()))
    try:
        a, b, c, d = map(_COORDINATE.__getitem__, numbers)
    except KeyError:
        bad = next(word for word in words(line) if word[0] not in _COORDINATE)
        raise source.error(f"a coordinate from 1 to {SIZE}", quote(bad[0]), bad.start()) from None
    return (a, b), (c, d)


def _read_cards(source: Source) -> Iterator[Card]:
    lines = [
        line if wanted.is_tidy(line) else wanted.tidied(line, source)
        for wanted, line in zip(_LINES, source, strict=False)
    ]
    if len(lines) < len(_LINES):
        raise source.cut_short(_LINES[len(lines)].name)
    one_long_row = [" ".join(lines[third::3]) for third in range(3)]
    return map(_CARD_MARKED.__getitem__, _marks(*one_long_row))
