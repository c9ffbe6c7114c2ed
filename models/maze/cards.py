"""The cards, and how they turn.

card     a square tile with a path from its middle to some of its sides
turning  one of the ways to lay a card down
"""

from functools import cache
from itertools import combinations

SIDES = "NESW"  # clockwise
STEP = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}  # in rows and columns
SIDE = {step: side for side, step in STEP.items()}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}
CLOCKWISE = {"N": "E", "E": "S", "S": "W", "W": "N"}


class Card(str):
    """The sides on which a card is open, in NESW order: Card("NE") is a corner."""

    def __new__(cls, openings: str = "") -> "Card":
        if type(openings) is cls:
            return openings
        if not set(openings) <= set(SIDES):
            raise ValueError(f"expected open sides out of {SIDES}, found {openings!r:.40}")
        return super().__new__(cls, "".join(side for side in SIDES if side in openings))

    def turned(self) -> "Card":
        """The card after a quarter turn clockwise."""
        return Card("".join(CLOCKWISE[side] for side in self))


CARDS = tuple(Card("".join(sides)) for n in range(5) for sides in combinations(SIDES, n))
BLANK = Card("")
FOUR_WAY = Card("NESW")


@cache
def turnings(card: str) -> tuple[Card, ...]:
    """The distinct ways to lay the card down, starting with the way it lies."""
    ways = [Card(card)]
    while (following := ways[-1].turned()) != ways[0]:
        ways.append(following)
    return tuple(ways)
