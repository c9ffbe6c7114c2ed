"""One suit's holding measured against all the complete holdings at once."""

from collections.abc import Iterator
from functools import lru_cache

from models.mahjong.rules import Shape
from models.mahjong.tiles import SPAN, TILES, Suit, Tally
from solvers.mahjong.engine.tables import holdings

# A suit's share of a winning hand: twice its number of melds, plus one if it has the pair.
Share = int
# For each share, the fewest tiles that a holding lacks.
Gaps = tuple[int, ...]

IMPOSSIBLE = 999


class Goals:
    """The solver's complete holdings for a suit. A set of them is an integer, a bit for each."""

    def __init__(self, suit: Suit, shape: Shape, limit: int | None) -> None:
        goals: list[Tally] = []
        self._shares = []  # the number of tiles in each share, and the set of its goals
        for share in range(2 * shape.count + 2):
            found = holdings(suit, share // 2, bool(share % 2), shape)
            allowed = [goal for goal in found if limit is None or max(goal) <= limit]
            size = sum(allowed[0]) if allowed else 0
            self._shares.append((size, (1 << len(allowed)) - 1 << len(goals)))
            goals += allowed
        self._all, self._limit = (1 << len(goals)) - 1, limit
        table, ranks = b"".join(reversed(goals)), len(TILES[SPAN[suit]])
        most = limit or max(shape.sizes)
        one_if_more_than = [(b"0" * (n + 1)).ljust(256, b"1")[:256] for n in range(most + 1)]
        # _more_than[rank][n] is the set of goals with more than n copies of the rank.
        self._more_than = [
            [int(table[rank::ranks].translate(digits), 2) for digits in one_if_more_than]
            for rank in range(ranks)
        ]

    def _using(self, holding: Tally, declared: Tally) -> list[int]:
        """Item n is the set of goals that use at least n of the holding's tiles."""
        using = [self._all]
        if self._limit and any(declared):  # tiles in declared melds are not there to be drawn
            for more_than, gone in zip(self._more_than, declared, strict=True):
                using[0] &= ~more_than[self._limit - gone]
        for more_than, copies in zip(self._more_than, holding, strict=True):
            for use_this_tile in more_than[:copies]:
                using.append(0)
                for n in range(len(using) - 1, 0, -1):
                    using[n] |= using[n - 1] & use_this_tile
        return using

    def _nearest(self, holding: Tally, declared: Tally) -> Iterator[tuple[int, int]]:
        """For each share: its gap, and the set of its goals that are so near."""
        using = self._using(holding, declared)
        for size, goals in self._shares:
            used = min(size, len(using) - 1)
            while not (nearest := using[used] & goals) and used:
                used -= 1
            yield size - used if nearest else IMPOSSIBLE, nearest

    def gaps(self, holding: Tally, declared: Tally) -> Gaps:
        return tuple([gap for gap, _ in self._nearest(holding, declared)])

    def helpful(self, holding: Tally, declared: Tally, shares: tuple[Share, ...]) -> list[int]:
        """The ranks, from 0, that one of the nearest goals of these shares has more of."""
        found, nearest = list(self._nearest(holding, declared)), 0
        for share in shares:
            nearest |= found[share][1]
        return [rank for rank, n in enumerate(holding) if nearest & self._more_than[rank][n]]

    def gaps_around(self, holding: Tally, declared: Tally, change: int) -> list[int]:
        """For each share: its gap with one more, or one fewer, of each rank; and as it stands.

        A tile closes a gap if some nearest goal wants it. It is missed if all of them use it.
        """
        at_stake = [
            more_than[n if change > 0 else n - 1] if n + change >= 0 else 0
            for more_than, n in zip(self._more_than, holding, strict=True)
        ]
        gaps = []
        for gap, nearest in self._nearest(holding, declared):
            if change > 0:
                gaps += [gap - 1 if nearest & goals else gap for goals in at_stake]
            else:
                gaps += [gap + 1 if nearest & goals == nearest else gap for goals in at_stake]
            gaps.append(gap)
        return gaps


goals_for = lru_cache(maxsize=64)(Goals)
