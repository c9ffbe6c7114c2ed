"""How far a hand is from the nearest winning hand of the model.

The distance to one winning hand is the number of its tiles that we lack. That is a sum over the
suits, so we measure each suit alone, and then share out the melds and the pair in the cheapest way.
"""

from collections.abc import Iterator
from functools import lru_cache
from operator import add

from models.mahjong.rules import Rules, Shape
from models.mahjong.tiles import SPAN, TILES, Tally, Tile
from solvers.mahjong.goals import Gaps, Goals, goals_for
from solvers.mahjong.tables import ALIKE

_gaps = lru_cache(maxsize=32768)(Goals.gaps)


@lru_cache(maxsize=32768)
def together(first: Gaps, second: Gaps) -> Gaps:
    """The gaps of two suits taken as one. Odd shares hold the pair, which only one suit can."""
    return tuple(
        min(first[own] + second[total - own] for own in range(0, total + 1, 2 - total % 2))
        for total in range(len(first))
    )


class Distance:
    """From a hand to one shape."""

    def __init__(self, counts: Tally, shape: Shape, limit: int | None) -> None:
        self._suits = [
            (goals_for(ALIKE[suit], shape, limit), counts[span]) for suit, span in SPAN.items()
        ]
        self._gaps = [_gaps(goals, holding) for goals, holding in self._suits]
        a, b, c, d = self._gaps
        self._halves = together(a, b), together(c, d)
        self.lacking = min(_totals(*self._halves))

    def helpful(self) -> Iterator[Tile]:
        """The kinds that some nearest winning hand has more of."""
        for index, ((goals, holding), own) in enumerate(zip(self._suits, self._gaps, strict=True)):
            others = together(self._gaps[index ^ 1], self._halves[index < 2])
            best = [share for share, n in enumerate(_totals(own, others)) if n == self.lacking]
            yield from (TILES[9 * index + rank] for rank in goals.helpful(holding, own, best))


def _totals(own: Gaps, others: Gaps) -> Iterator[int]:
    """The tiles lacking in all, for each share that one part takes; the others take the rest."""
    return map(add, own, reversed(others))


def shanten(counts: Tally, rules: Rules) -> tuple[int, list[Tile]]:
    """One less than the distance, and the kinds that would shorten it."""
    shapes = [Distance(counts, shape, rules.copies) for shape in rules.shapes_for(sum(counts))]
    least = min(shape.lacking for shape in shapes)
    kinds = {kind for shape in shapes if shape.lacking == least for kind in shape.helpful()}
    return least - 1, sorted(kinds)
