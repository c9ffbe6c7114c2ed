"""The board, and what is on it.

square  (row, column), from (1, 1) at the top left
board   a card for each square; it has an odd number of rows, and as many columns
game    a board, the spare card, and the squares of the piece and its target
"""

from collections.abc import Mapping
from functools import cache
from itertools import product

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
