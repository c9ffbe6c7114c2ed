"""Shanten and acceptance (ukeire), from the model's own winning hands.

The *distance* to a winning hand is the number of its tiles that we lack. *Shanten* is the least
distance, minus one. A kind is *accepted* if drawing it lowers the shanten.

Distance is a sum over the suits. So each suit is measured alone (shanten_suit.py), and a min-plus
convolution shares out the melds and the pair among them in the cheapest way.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import add
from typing import NamedTuple, TypeVar

from models.mahjong.rules import Shape
from models.mahjong.tiles import SPAN, TILES, Tally, Tile, tally
from solvers.mahjong.engine.shanten_search import DistanceBySearch
from solvers.mahjong.engine.shanten_suit import (
    IMPOSSIBLE,
    Distances,
    Share,
    SuitTargets,
    suit_targets,
)
from solvers.mahjong.engine.tables import stand_in, suits_apart

T = TypeVar("T")

_suit_distances = lru_cache(maxsize=65536)(SuitTargets.distances)
_accepted_ranks = lru_cache(maxsize=32768)(SuitTargets.accepted)


class Targets(NamedTuple):
    """The winning hands to measure against: `size` concealed tiles in one of the shapes."""

    shapes: tuple[Shape, ...]
    size: int
    copies: int | None
    declared: Tally = tally([])


def shanten_of(counts: Tally, targets: Targets) -> int:
    """0 for a hand that is ready, and -1 for one that has won."""
    return _least(by_shape(counts, targets)) - 1


def shanten_and_acceptance(
    counts: Tally, targets: Targets, at_most: int = IMPOSSIBLE
) -> tuple[int, list[Tile]]:
    """The shanten, and the kinds accepted. None are looked for if the shanten is over `at_most`."""
    shapes = by_shape(counts, targets)
    least = _least(shapes)
    if least - 1 > at_most:
        return least - 1, []
    kinds: set[Tile] = set()
    for shape in shapes:
        if shape.distance == least:
            kinds.update(shape.accepted())
    return least - 1, sorted(kinds)


class DistanceBySuits:
    """A hand's distance from a shape whose groups each keep to a suit, by min-plus convolution."""

    def __init__(self, counts: Tally, shape: Shape, copies: int | None, declared: Tally) -> None:
        self._counts = counts
        self._suits = suits_of(shape, copies, declared)
        self._by_suit = [
            _suit_distances(targets, counts[span], gone) for targets, span, gone in self._suits
        ]
        a, b, c, d = self._by_suit
        self.distance, _ = _cheapest(_min_plus(a, b), _min_plus(c, d))

    def accepted(self) -> Iterator[Tile]:
        """The kinds that some nearest winning hand has more of."""
        others = other_suits(self._by_suit, _min_plus)
        for index, (targets, span, gone) in enumerate(self._suits):
            _, shares = _cheapest(self._by_suit[index], others[index])
            for rank in _accepted_ranks(targets, self._counts[span], gone, shares):
                yield TILES[span.start + rank]


def by_shape(counts: Tally, targets: Targets) -> list[DistanceBySuits | DistanceBySearch]:
    """The hand measured against each of the shapes."""
    return [
        DistanceBySuits(counts, shape, targets.copies, targets.declared)
        if suits_apart(shape)
        else DistanceBySearch(counts, shape, targets.size, targets.copies, targets.declared)
        for shape in targets.shapes
    ]


def _least(shapes: list[DistanceBySuits | DistanceBySearch]) -> int:
    least = min([shape.distance for shape in shapes])
    if least >= IMPOSSIBLE:
        raise ValueError("no hand can win under these rules: there are too few tiles for any shape")
    return least


@lru_cache(maxsize=256)
def suits_of(
    shape: Shape, copies: int | None, declared: Tally
) -> list[tuple[SuitTargets, slice, Tally]]:
    """For each suit: its targets, where it lies in a tally, and its tiles in declared melds."""
    return [
        (suit_targets(stand_in(suit, shape), shape, copies), span, declared[span])
        for suit, span in SPAN.items()
    ]


def other_suits(by_suit: Sequence[T], min_plus: Callable[[T, T], T]) -> list[T]:
    """For each suit, the distances of the other three taken as one."""
    a, b, c, d = by_suit
    ab, cd = min_plus(a, b), min_plus(c, d)
    return [min_plus(b, cd), min_plus(a, cd), min_plus(d, ab), min_plus(c, ab)]


@lru_cache(maxsize=32768)
def _min_plus(first: Distances, second: Distances) -> Distances:
    """The distances of two parts of a hand, taken as one."""
    least = []
    for total in range(len(first)):
        step = 1 if total % 2 else 2  # if the whole has no pair, neither part has
        least.append(min(first[own] + second[total - own] for own in range(0, total + 1, step)))
    return tuple(least)


@lru_cache(maxsize=32768)
def _cheapest(own: Distances, others: Distances) -> tuple[int, tuple[Share, ...]]:
    """The whole hand's distance, and one part's shares that reach it. The others take the rest."""
    totals = list(map(add, own, reversed(others)))
    least = min(totals)
    return least, tuple([share for share, total in enumerate(totals) if total == least])
