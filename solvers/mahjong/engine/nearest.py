"""The nearest winning hands of any shape, by branch and bound over the model's own slots.

This is for shapes that break the tables' assumptions. It is exact, and far slower.
"""

from collections.abc import Iterable

from models.mahjong.rules import Shape
from models.mahjong.tiles import TILES, Group, Tally, Tile
from solvers.mahjong.engine.goals import IMPOSSIBLE

_MOST_STEPS = 3_000_000


class Nearest:
    def __init__(
        self, counts: Tally, shape: Shape, size: int, copies: int | None, declared: Tally
    ) -> None:
        self._counts, self._shape = counts, shape
        self._room = [size if copies is None else copies - gone for gone in declared]
        self._used, self._steps = [0] * len(TILES), 0
        self._melds = self._cheapest_first(shape.melds)
        self.lacking, self._kinds = IMPOSSIBLE, set[Tile]()
        for cost, pair in self._cheapest_first(shape.pairs):
            self._place(pair, cost, 0, shape.count, size, 0)

    def helpful(self) -> Iterable[Tile]:
        return self._kinds

    def _cheapest_first(self, groups: Iterable[Group]) -> list[tuple[int, Group]]:
        """With the tiles that each lacks alone. Beside other groups it can only lack more."""
        return sorted(
            (sum(max(0, group.count(tile) - self._counts[tile]) for tile in set(group)), group)
            for group in groups
        )

    def _place(self, group: Group, least: int, cost: int, slots: int, size: int, at: int) -> None:
        """Put the group in, and fill the remaining slots with melds from index `at` on."""
        used, self._steps = self._used, self._steps + 1
        if self._steps > _MOST_STEPS:
            raise ValueError(f"{self._shape.name} has too many hands near this one to measure")
        if cost + least > self.lacking or (self._shape.distinct and any(used[t] for t in group)):
            return
        for tile in group:
            used[tile] += 1
            cost += used[tile] > self._counts[tile]
        size -= len(group)
        if cost <= self.lacking and size >= 0 and all(used[t] <= self._room[t] for t in group):
            if slots:
                for index in range(at, len(self._melds)):
                    alone, meld = self._melds[index]
                    if cost + alone * slots > self.lacking:
                        break
                    self._place(meld, alone, cost, slots - 1, size, index)
            elif not size:
                self._record(cost)
        for tile in group:
            used[tile] -= 1

    def _record(self, cost: int) -> None:
        if cost < self.lacking:
            self.lacking, self._kinds = cost, set()
        self._kinds.update(tile for tile in TILES if self._used[tile] > self._counts[tile])
