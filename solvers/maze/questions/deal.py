"""Games set up as the box says."""

from collections.abc import Iterator
from itertools import product
from random import Random

from models.maze.board import CONTEST_SIZE, Game, slides, squares
from models.maze.boxed import fixed_card, loose_cards
from models.maze.cards import turnings
from models.maze.pushes import Position
from models.notation.maze import write_position
from solvers.core.answers import Dealt, first_cases


class Deal(Dealt[Position]):
    """Positions to play from."""

    noun = "game"
    key = "positions"
    drawing = "solvers.maze.views.drawing:draw_dealt"

    @staticmethod
    def line(case: Position) -> str:
        return write_position(case)


def deal(seed: int | None = None, count: int = 1, size: int = CONTEST_SIZE) -> Deal:
    """The piece starts in a corner, and its target is on any other card of the board."""
    return Deal(tuple(first_cases(dealt_games(seed, size), count)))


def dealt_games(seed: int | None, size: int) -> Iterator[Position]:
    """Without end. The loose cards are turned and shuffled, and the one left over is the spare."""
    random = Random(seed)
    corners = list(product([1, size], [1, size]))
    fixed = {square: fixed_card(square, size) for square in squares(size) if not slides(square)}
    ways = [turnings(card) for card in loose_cards(size)]
    while True:
        loose = list(map(random.choice, ways))
        random.shuffle(loose)
        board = {square: fixed.get(square) or loose.pop() for square in squares(size)}
        target = random.choice([square for square in board if square not in corners])
        yield Position(Game(board, loose.pop(), random.choice(corners), target))
