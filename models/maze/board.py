"""The board, and what is on it.

square  (row, column), from (1, 1) at the top left
board   a card for each square; it has an odd number of rows, and as many columns
game    a board, the spare card, and the squares of the piece and its target
"""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product
from math import isqrt
from typing import Any, NamedTuple, NoReturn, Self

from models.maze.cards import Card

Square = tuple[int, int]
Cards = Mapping[Square, Card]

SIZES = range(3, 32, 2)
CONTEST_SIZE = 7


@cache
def squares(size: int) -> tuple[Square, ...]:
    """In reading order."""
    if size not in SIZES:
        raise ValueError(f"expected an odd size from {SIZES[0]} to {SIZES[-1]}, found {size!r}")
    return tuple(product(range(1, size + 1), range(1, size + 1)))


def slides(square: Square) -> bool:
    """The even rows and columns slide. The other squares hold the fixed cards."""
    return square[0] % 2 == 0 or square[1] % 2 == 0


def distance(here: Square, there: Square) -> int:
    """In rows plus columns: the Manhattan distance."""
    return abs(here[0] - there[0]) + abs(here[1] - there[1])


class Board(dict[Square, Card]):
    """A dictionary that cannot be changed. `board | {square: card}` gives a changed copy."""

    def __init__(self, cards: Mapping[Square, str] | Iterable[tuple[Square, Card]]) -> None:
        super().__init__(cards)  # type: ignore[arg-type]
        if self.size**2 != len(self) or not all(map(self.__contains__, squares(self.size))):
            raise ValueError(
                "expected a card for each (row, column) of a square board, from (1, 1)"
            )
        if set(map(type, self.values())) != {Card}:
            dict.update(self, {square: Card(card) for square, card in self.items()})

    @property
    def size(self) -> int:
        return isqrt(len(self))

    # No rule is in the rest of this class. It keeps a board unchanged, so that it can be a key.

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return Board, (dict(self),)

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("a board cannot be changed; `board | {square: card}` gives a changed copy")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse


def as_board(cards: Mapping[Square, str]) -> Board:
    return cards if isinstance(cards, Board) else Board(cards)


class _Game(NamedTuple):
    """Game's fields. They stand apart because a NamedTuple cannot check its own."""

    board: Board
    spare: Card
    piece: Square
    target: Square | None


class Game(_Game):
    """The target is None while its card is off the board, as the spare."""

    __slots__ = ()

    def __new__(
        cls, board: Mapping[Square, str], spare: str, piece: Square, target: Square | None
    ) -> Self:
        board = as_board(board)
        for square in [piece] if target is None else [piece, target]:
            if not isinstance(square, tuple) or square not in board:
                raise ValueError(f"expected (row, column) from 1 to {board.size}, found {square!r}")
        return super().__new__(cls, board, Card(spare), piece, target)

    @classmethod
    def _make(cls, fields: Iterable[Any]) -> Self:  # type: ignore[override]
        return cls(*fields)  # so that `_replace` checks too
