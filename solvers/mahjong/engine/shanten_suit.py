"""One suit's distance from each part that it could play in a winning hand.

share     what one suit supplies: twice its number of melds, plus one if it has the pair
target    a suit's tiles that make exactly a share, as a tally of its ranks
distance  how many tiles of the nearest target are missing

A set of targets is a bitset, held in an integer, so a suit is compared with all of them at once.
"""

from collections.abc import Iterator
from functools import lru_cache

from models.mahjong.rules import Shape
from models.mahjong.tiles import SPAN, TILES, Suit, Tally
from solvers.mahjong.engine.tables import holdings

Share = int
Distances = tuple[int, ...]  # by share
Bitset = int

IMPOSSIBLE = 999  # the distance where there is no target


def _above(counts: bytes, floor: int) -> Bitset:
    """Which of the counts are above the floor. The first count is the lowest bit."""
    as_digit = (b"0" * (floor + 1)).ljust(256, b"1")[:256]
    return int(counts[::-1].translate(as_digit), 2)


class SuitTargets:
    """A bitset index of one suit's targets, which the constraint solver has enumerated."""

    def __init__(self, suit: Suit, shape: Shape, copies: int | None) -> None:
        targets: list[Tally] = []
        self._shares: list[tuple[int, Bitset]] = []  # each one's number of tiles, and its targets
        for share in range(2 * shape.count + 2):
            melds, pairs = divmod(share, 2)
            found = holdings(suit, melds, bool(pairs), shape)
            allowed = [target for target in found if copies is None or max(target) <= copies]
            size = sum(allowed[0]) if allowed else 0
            self._shares.append((size, ((1 << len(allowed)) - 1) << len(targets)))
            targets += allowed
        self._all: Bitset = (1 << len(targets)) - 1
        self._copies = copies
        table = b"".join(targets)
        ranks = len(TILES[SPAN[suit]])
        most = copies or max(shape.sizes)
        # _more_than[rank][n] is the set of targets with more than n copies of the rank.
        self._more_than = [
            [_above(table[rank::ranks], n) for n in range(most + 1)] for rank in range(ranks)
        ]

    def distances(self, held: Tally, declared: Tally) -> Distances:
        return tuple([distance for distance, _ in self._nearest(held, declared)])

    def accepted(self, held: Tally, declared: Tally, shares: tuple[Share, ...]) -> list[int]:
        """The ranks, from 0, that one of the nearest targets of these shares has more of."""
        by_share = [targets for _, targets in self._nearest(held, declared)]
        nearest = 0
        for share in shares:
            nearest |= by_share[share]
        return [rank for rank, n in enumerate(held) if nearest & self._more_than[rank][n]]

    def distances_after(self, held: Tally, declared: Tally, change: int) -> list[int]:
        """For each share: the distance with one more (+1) or fewer (-1) of each rank, then as held.

        A draw is a gain if some nearest target uses it. A discard is a loss if they all do.
        """
        users = [
            more_than[n if change > 0 else n - 1] if n + change >= 0 else 0
            for more_than, n in zip(self._more_than, held, strict=True)
        ]
        found = []
        for distance, nearest in self._nearest(held, declared):
            if change > 0:
                found += [distance - 1 if nearest & each else distance for each in users]
            else:
                found += [distance + 1 if nearest & each == nearest else distance for each in users]
            found.append(distance)
        return found

    def _nearest(self, held: Tally, declared: Tally) -> Iterator[tuple[int, Bitset]]:
        """For each share: its distance, and its targets at that distance."""
        using = self._using(held, declared)
        for size, targets in self._shares:
            used = min(size, len(using) - 1)
            while not (nearest := using[used] & targets) and used:
                used -= 1
            yield size - used if nearest else IMPOSSIBLE, nearest

    def _using(self, held: Tally, declared: Tally) -> list[Bitset]:
        """Item n is the set of targets that use at least n of the tiles held."""
        using = [self._all]
        if self._copies and any(declared):  # tiles in declared melds are not there to be drawn
            for more_than, gone in zip(self._more_than, declared, strict=True):
                using[0] &= ~more_than[self._copies - gone]
        for more_than, count in zip(self._more_than, held, strict=True):
            for use_this_tile in more_than[:count]:
                using.append(0)
                for n in range(len(using) - 1, 0, -1):
                    using[n] |= using[n - 1] & use_this_tile
        return using


suit_targets = lru_cache(maxsize=64)(SuitTargets)
