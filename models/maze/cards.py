"""Cards: squares with a path from the middle to some of the sides."""

from functools import cache
from itertools import combinations

SIDES = "NESW"  # clockwise
STEP = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
OPPOSITE = {side: SIDES[index - 2] for index, side in enumerate(SIDES)}


class Card(str):
    """The sides on which a card is open, in NESW order: Card("NE") is a corner."""

    def __new__(cls, openings: str = "") -> "Card":
        return super().__new__(cls, "".join(sorted(set(openings), key=SIDES.index)))

    def turned(self) -> "Card":
        """The card after a quarter turn clockwise."""
        return Card("".join(SIDES[SIDES.index(side) - 3] for side in self))


CARDS = tuple(Card("".join(sides)) for n in range(5) for sides in combinations(SIDES, n))
BLANK, FOUR_WAY = CARDS[0], CARDS[-1]


@cache
def turnings(card: Card) -> tuple[Card, ...]:
    """The distinct ways to lay the card down, starting with the way it lies."""
    ways = [card]
    while (following := ways[-1].turned()) != card:
        ways.append(following)
    return tuple(ways)
