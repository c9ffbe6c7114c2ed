"""The cards of the boxed game, Ravensburger's Labyrinth, and a like set for any other size."""

from models.maze.board import Square, slides, squares
from models.maze.cards import SIDES, Card

STRAIGHT = Card("NS")
CORNER = Card("NE")
TEE = Card("NES")
LOOSE_IN_THE_BOX = {STRAIGHT: 12, CORNER: 16, TEE: 6}


def fixed_card(square: Square, size: int) -> Card:
    """It is closed towards the nearest edge. Inside the board, ties go round like a pinwheel."""
    row, column = square
    gaps = {"N": row - 1, "E": size - column, "S": size - row, "W": column - 1}
    closed = [side for side in SIDES if gaps[side] == min(gaps.values())]
    if len(closed) > 1 and gaps[closed[0]] > 0:
        closed = [side for side in closed if Card(side).turned() in closed][:1]
    return Card("".join(side for side in SIDES if side not in closed))


def loose_cards(size: int) -> list[Card]:
    """One for each square that slides, and the spare, in the box's proportions."""
    count = sum(map(slides, squares(size))) + 1
    in_all = sum(LOOSE_IN_THE_BOX.values())
    straights = round(count * LOOSE_IN_THE_BOX[STRAIGHT] / in_all)
    tees = round(count * LOOSE_IN_THE_BOX[TEE] / in_all)
    return [STRAIGHT] * straights + [TEE] * tees + [CORNER] * (count - straights - tees)
