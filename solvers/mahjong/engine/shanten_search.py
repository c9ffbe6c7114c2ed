"""The nearest winning hands of any shape, by branch and bound over the model's own slots.

This is for shapes that break the tables' assumptions. It is exact, and far slower.
"""

from collections.abc import Iterable, Iterator

from models.mahjong.rules import Shape
from models.mahjong.tiles import TILES, Group, Tally, Tile
from solvers.mahjong.engine.shanten_suit import IMPOSSIBLE

_MOST_STEPS = 3_000_000


class Nearest:
    def __init__(
        self, counts: Tally, shape: Shape, size: int, copies: int | None, declared: Tally
    ) -> None:
        self._counts, self._shape, self._size, self._steps = counts, shape, size, 0
        self._room = [size if copies is None else copies - gone for gone in declared]
        self.lacking = IMPOSSIBLE
        while self.lacking and (goal := self._goal_within(counts, min(size, self.lacking - 1))):
            self.lacking = sum(max(0, need - have) for need, have in zip(goal, counts, strict=True))

    def helpful(self) -> Iterable[Tile]:
        """The kinds that some nearest winning hand has more of."""
        kinds: set[Tile] = set()
        for tile in TILES if self.lacking else ():
            drawn = bytes(n + (kind == tile) for kind, n in enumerate(self._counts))
            if tile not in kinds and (goal := self._goal_within(drawn, self.lacking - 1)):
                kinds.update(kind for kind in TILES if goal[kind] > self._counts[kind])
        return kinds

    def _goal_within(self, counts: Tally, most: int) -> list[int] | None:
        """A winning hand that lacks at most so many tiles."""
        shape, used = self._shape, [0] * len(TILES)

        def cheapest_first(groups: Iterable[Group]) -> list[tuple[int, Group]]:
            """With the tiles that each lacks alone. Beside other groups it can only lack more."""
            return sorted((sum(max(0, g.count(t) - counts[t]) for t in set(g)), g) for g in groups)

        def place(group: Group, spare: int, slots: int, size: int, at: int) -> Iterator[list[int]]:
            """Put the group in, and fill the remaining slots with melds from index `at` on."""
            self._steps += 1
            if self._steps > _MOST_STEPS:
                raise ValueError(f"{shape.name} has too many hands near this one to measure")
            if shape.distinct and any(used[tile] for tile in group):
                return
            for tile in group:
                used[tile] += 1
                spare -= used[tile] > counts[tile]
            size -= len(group)
            if spare >= 0 and size >= 0 and all(used[t] <= self._room[t] for t in group):
                if not slots and not size:
                    yield used
                for index in range(at, len(melds)) if slots else ():
                    if melds[index][0] * slots > spare:
                        break
                    yield from place(melds[index][1], spare, slots - 1, size, index)
            for tile in group:
                used[tile] -= 1

        melds, pairs = cheapest_first(shape.melds), cheapest_first(shape.pairs)
        goals = (
            goal for _, pair in pairs for goal in place(pair, most, shape.count, self._size, 0)
        )
        return next(goals, None)
