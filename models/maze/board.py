"""The board, and what a push does to it.

square  (row, column), each from 1 to 7
board   a card for each square
push    one of the 12 ways to slide a line of cards along, by putting the spare in at its entry
"""

from itertools import pairwise, product
from types import MappingProxyType
from typing import NamedTuple

from models.maze.cards import STEP, Card

Square = tuple[int, int]
Board = dict[Square, Card] | MappingProxyType[Square, Card]

SIZE = 7
SQUARES: tuple[Square, ...] = tuple(product(range(1, SIZE + 1), range(1, SIZE + 1)))


class Game(NamedTuple):
    """A position. The target is None while its card is off the board, as the spare."""

    board: Board
    spare: Card
    piece: Square
    target: Square | None


class Push:
    """Sliding `line` one place away from its first square, the entry."""

    def __init__(self, line: list[Square]) -> None:
        self.line = tuple(line)
        self.entry, self.exit = line[0], line[-1]
        self.shift = dict(pairwise(line))
        step = line[1][0] - line[0][0], line[1][1] - line[0][1]
        [self.heading] = [side for side in STEP if STEP[side] == step]

    def __repr__(self) -> str:
        return f"<push at {self.entry}>"

    def slide(self, board: Board, card: Card) -> Board:
        """The board once `card` is in and the card at the exit is out."""
        after = board | {self.entry: card}
        for before, now in self.shift.items():
            after[now] = board[before]
        return after

    def carry_piece(self, square: Square) -> Square:
        """A piece rides its card; pushed off, it lands on the card that came in."""
        return self.entry if square == self.exit else self.shift.get(square, square)

    def carry_target(self, square: Square | None) -> Square | None:
        """A target never leaves its card: it falls off with it, and comes back in with it."""
        if square is None:
            return self.entry
        return None if square == self.exit else self.shift.get(square, square)

    def undoes(self, earlier: "Push") -> bool:
        return self.entry == earlier.exit


def _pushes() -> dict[Square, Push]:
    # Only the even rows and columns slide, each in both directions.
    rows = [[square for square in SQUARES if square[0] == n] for n in range(2, SIZE, 2)]
    columns = [[(column, row) for row, column in line] for line in rows]
    lines = [way for line in rows + columns for way in (line, line[::-1])]
    return {line[0]: Push(line) for line in sorted(lines)}


PUSHES = _pushes()


def play(game: Game, push: Push, card: Card) -> Game:
    """The position after the spare, turned to be `card`, is pushed in."""
    return Game(
        push.slide(game.board, card),
        game.board[push.exit],
        push.carry_piece(game.piece),
        push.carry_target(game.target),
    )
