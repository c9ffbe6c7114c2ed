"""Shanten for any shape, by branch and bound over its melds and pairs.

This is for shapes that cannot be measured a suit at a time. It is exact, and far slower.
"""

from collections.abc import Iterable

from models.mahjong.rules import Shape
from models.mahjong.tiles import TILES, Group, Tally, Tile
from solvers.core.budget import Budget, OutOfBudgetError
from solvers.mahjong.engine.shanten_suit import IMPOSSIBLE

_MOST_STEPS = 3_000_000  # groups tried, for one hand and shape


def _cheapest_first(groups: Iterable[Group], counts: Tally) -> list[tuple[int, Group]]:
    """With the tiles that each lacks alone: a lower bound on what it lacks beside others."""

    def missing(group: Group) -> int:
        return sum(max(0, group.count(tile) - counts[tile]) for tile in set(group))

    return sorted((missing(group), group) for group in groups)


class DistanceBySearch:
    """A hand's distance from one shape, by depth-first branch and bound."""

    def __init__(
        self, counts: Tally, shape: Shape, size: int, copies: int | None, declared: Tally
    ) -> None:
        self._counts = counts
        self._shape = shape
        self._size = size
        self._available = [size if copies is None else copies - gone for gone in declared]
        self._budget = Budget(_MOST_STEPS)
        self.distance = IMPOSSIBLE
        while self.distance and (target := self._within(counts, min(size, self.distance - 1))):
            self.distance = sum(max(0, target[kind] - counts[kind]) for kind in TILES)

    def accepted(self) -> Iterable[Tile]:
        """The kinds that some nearest winning hand has more of."""
        if not self.distance:
            return ()
        kinds: set[Tile] = set()
        for tile in TILES:
            drawn = bytearray(self._counts)
            drawn[tile] += 1
            if tile not in kinds and (target := self._within(bytes(drawn), self.distance - 1)):
                kinds.update(kind for kind in TILES if target[kind] > self._counts[kind])
        return kinds

    def _within(self, counts: Tally, bound: int) -> list[int] | None:
        """The tally of a winning hand that is at most so far away."""
        shape, available, budget = self._shape, self._available, self._budget
        melds = _cheapest_first(shape.melds, counts)
        target = [0] * len(TILES)

        def completes(group: Group, slack: int, slots: int, size: int, start: int) -> bool:
            """Adds the group, then `slots` melds from index `start` on, for `size` tiles in all."""
            budget.spend()
            if shape.distinct and any(target[tile] for tile in group):
                return False
            for tile in group:
                target[tile] += 1
                if target[tile] > counts[tile]:
                    slack -= 1
            size -= len(group)
            if slack >= 0 and size >= 0 and all(target[t] <= available[t] for t in group):
                if not slots and not size:
                    return True
                for index in range(start, len(melds)) if slots else ():
                    missing, meld = melds[index]
                    if missing * slots > slack:  # the bound: no later meld is cheaper
                        break
                    if completes(meld, slack, slots - 1, size, index):
                        return True
            for tile in group:
                target[tile] -= 1
            return False

        try:
            for _, pair in _cheapest_first(shape.pairs, counts):
                if completes(pair, bound, shape.count, self._size, 0):
                    return target
        except OutOfBudgetError:
            raise ValueError(f"{shape.name} has too many hands near this one to measure") from None
        return None
