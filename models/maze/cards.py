"""Cards: squares with a path from the middle to some of the sides."""

from functools import cache
from itertools import combinations

SIDES = "NESW"  # clockwise
STEP = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
SIDE = {step: side for side, step in STEP.items()}
OPPOSITE = {side: SIDES[index - 2] for index, side in enumerate(SIDES)}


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
        return Card("".join(SIDES[SIDES.index(side) - 3] for side in self))


CARDS = tuple(Card("".join(sides)) for n in range(5) for sides in combinations(SIDES, n))
BLANK, FOUR_WAY = CARDS[0], CARDS[-1]


@cache
def turnings(card: str) -> tuple[Card, ...]:
    """The distinct ways to lay the card down, starting with the way it lies."""
    ways = [Card(card)]
    while (following := ways[-1].turned()) != ways[0]:
        ways.append(following)
    return tuple(ways)
