"""The maze file: for each game four coordinates, seven rows of cards and the spare."""

import re
from collections.abc import Iterator
from types import MappingProxyType

from models.errors import quote
from models.maze.board import SIZE, SQUARES, Game, Square
from models.maze.cards import CARDS, Card
from models.maze.notation import END, card_lines
from models.words import counted, listed
from solvers.errors import InputError
from solvers.source import Source, words

_DATA = re.compile(r"\b\d[\s,]+\d\b|[.-]O[.-]|\.[.|]\. \.", re.IGNORECASE)
_CARD_DRAWN = {card_lines(card): card for card in CARDS}
# The 24 lines of a game's cards: which third of a row each is, its length in cards, and its name.
_LINES = [
    (third, count, f"the {name} line of {row}")
    for count, row in [*((SIZE, f"row {row + 1}") for row in range(SIZE)), (1, "the spare")]
    for third, name in enumerate(["top", "middle", "bottom"])
]
_ALLOWED = [{lines[third] for lines in _CARD_DRAWN} for third in range(3)]
_COORDINATE = {str(number): number for number in range(1, SIZE + 1)}
_PLACES = "four numbers (the piece's row and column, then the target's)"


def read_games(source: Source) -> Iterator[Game]:
    line = source.after_headings(_DATA)
    if line is None:
        raise source.cut_short(_PLACES)
    while line is not None:
        if line.replace(",", " ").split() == END.split():
            for extra in source:
                raise source.error(f"nothing after {END}", quote(extra.strip()))
            return
        piece, target = _read_places(line, source)
        *cards, spare = _read_cards(source)
        yield Game(MappingProxyType(dict(zip(SQUARES, cards, strict=True))), spare, piece, target)
        line = source.after_headings(_DATA)


def _read_places(line: str, source: Source) -> tuple[Square, Square]:
    numbers = words(line)
    if len(numbers) != 4:
        raise source.error(_PLACES, quote(line.strip()))
    for number in numbers:
        if number[0] not in _COORDINATE:
            raise source.error(f"a coordinate from 1 to {SIZE}", quote(number[0]), number.start())
    a, b, c, d = (_COORDINATE[number[0]] for number in numbers)
    return (a, b), (c, d)


def _read_cards(source: Source) -> Iterator[Card]:
    thirds: list[list[str]] = [[], [], []]
    lines = iter(source)
    for third, count, name in _LINES:
        line = next(lines, None) or source.next(name)
        parts = line.upper().split()
        if len(parts) != count or not _ALLOWED[third].issuperset(parts):
            raise _fault(line, count, name, _ALLOWED[third], source)
        thirds[third] += parts
    return map(_CARD_DRAWN.__getitem__, zip(*thirds, strict=True))


def _fault(line: str, count: int, where: str, allowed: set[str], source: Source) -> InputError:
    parts = list(re.finditer(r"\S+", line))
    for part in parts[:count]:
        if part[0].upper() not in allowed:
            choices = listed(map(repr, sorted(allowed)), "or")
            return source.error(f"{choices} in {where}", quote(part[0]), part.start())
    index = parts[count].start() if len(parts) > count else len(line)
    return source.error(f"{counted(count, 'card')} in {where}", str(len(parts)), index)
