"""The cards of the boxed game, Ravensburger's Labyrinth, and a like set for any other size."""

from models.maze.board import Square, slides, squares
from models.maze.cards import SIDES, Card

# The box has 34 loose cards: 12 straights, 16 corners and 6 Ts.
STRAIGHT, CORNER, TEE = Card("NS"), Card("NE"), Card("NES")


def fixed_card(square: Square, size: int) -> Card:
    """It is closed towards the nearest edge. Inside the board, ties go round like a pinwheel."""
    row, column = square
    gaps = dict(zip(SIDES, [row - 1, size - column, size - row, column - 1], strict=True))
    closed = [side for side in SIDES if gaps[side] == min(gaps.values())]
    if len(closed) > 1 and gaps[closed[0]] > 0:
        closed = [side for side in closed if Card(side).turned() in closed][:1]
    return Card("".join(side for side in SIDES if side not in closed))


def loose_cards(size: int) -> list[Card]:
    """One for each square that slides, and the spare."""
    count = sum(map(slides, squares(size))) + 1
    straights, tees = round(count * 12 / 34), round(count * 6 / 34)
    return [STRAIGHT] * straights + [TEE] * tees + [CORNER] * (count - straights - tees)
