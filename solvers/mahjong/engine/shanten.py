"""How far a hand is from the nearest winning hand of the model.

The distance to one winning hand is the number of its tiles that we lack. That is a sum over the
suits, so we measure each suit alone, and then share out the melds and the pair in the cheapest way.
"""

from collections.abc import Iterator
from functools import lru_cache
from operator import add
from typing import NamedTuple

from models.mahjong.rules import Shape
from models.mahjong.tiles import SPAN, TILES, Tally, Tile, tally
from solvers.mahjong.engine.shanten_search import Nearest
from solvers.mahjong.engine.shanten_suit import IMPOSSIBLE, Gaps, Goals, Share, goals_for
from solvers.mahjong.engine.tables import stand_in, suits_apart

_gaps_of = lru_cache(maxsize=65536)(Goals.gaps)
_helpful = lru_cache(maxsize=32768)(Goals.helpful)


class Aim(NamedTuple):
    """The winning hands to measure against: `size` concealed tiles in one of the shapes."""

    shapes: tuple[Shape, ...]
    size: int
    copies: int | None
    declared: Tally = tally([])


@lru_cache(maxsize=32768)
def together(first: Gaps, second: Gaps) -> Gaps:
    """The gaps of two suits taken as one. Odd shares hold the pair, which only one suit can."""
    return tuple(
        min(first[own] + second[total - own] for own in range(0, total + 1, 2 - total % 2))
        for total in range(len(first))
    )


@lru_cache(maxsize=256)
def suits_of(shape: Shape, copies: int | None, declared: Tally) -> list[tuple[Goals, slice, Tally]]:
    return [
        (goals_for(stand_in(suit, shape), shape, copies), span, declared[span])
        for suit, span in SPAN.items()
    ]


class Distance:
    """From a hand to one shape whose suits are apart."""

    def __init__(self, counts: Tally, shape: Shape, copies: int | None, declared: Tally) -> None:
        self._counts, self._suits = counts, suits_of(shape, copies, declared)
        self._gaps = [_gaps_of(goals, counts[span], gone) for goals, span, gone in self._suits]
        a, b, c, d = self._gaps
        self._halves = together(a, b), together(c, d)
        self.lacking = _cheapest(*self._halves)[0]

    def helpful(self) -> Iterator[Tile]:
        """The kinds that some nearest winning hand has more of."""
        for index, (goals, span, gone) in enumerate(self._suits):
            others = together(self._gaps[index ^ 1], self._halves[index < 2])
            _, best = _cheapest(self._gaps[index], others)
            for rank in _helpful(goals, self._counts[span], gone, best):
                yield TILES[span.start + rank]


@lru_cache(maxsize=32768)
def _cheapest(own: Gaps, others: Gaps) -> tuple[int, tuple[Share, ...]]:
    """The fewest tiles lacking in all, and one part's shares for it. The others take the rest."""
    totals = list(map(add, own, reversed(others)))
    least = min(totals)
    return least, tuple([share for share, total in enumerate(totals) if total == least])


def distances(counts: Tally, aim: Aim) -> list[Distance | Nearest]:
    """One for each shape."""
    return [
        Distance(counts, shape, aim.copies, aim.declared)
        if suits_apart(shape)
        else Nearest(counts, shape, aim.size, aim.copies, aim.declared)
        for shape in aim.shapes
    ]


def shanten(counts: Tally, aim: Aim, at_most: int = IMPOSSIBLE) -> tuple[int, list[Tile]]:
    """One less than the distance, and the kinds that would shorten it unless it is too far."""
    shapes = distances(counts, aim)
    least = min([shape.lacking for shape in shapes])
    if least >= IMPOSSIBLE:
        raise ValueError("no hand can win under these rules: there are too few tiles for any shape")
    if least - 1 > at_most:
        return least - 1, []
    kinds = {kind for shape in shapes if shape.lacking == least for kind in shape.helpful()}
    return least - 1, sorted(kinds)
