"""Every solution of each length in turn, for any goal and any turns."""

from collections.abc import Iterator
from functools import cache
from itertools import islice, zip_longest

import numpy as np
from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.goals import Goal
from models.cube.stickers import size_of
from models.cube.turns import Turns
from solvers.cube.engine import tables
from solvers.cube.engine.aim import needs_of, painting
from solvers.cube.engine.descent import Descent, Meter, followers
from solvers.cube.engine.guides import Lens, NearGuide, PairGuide, axes
from solvers.cube.engine.rows import Array, keys, play, shuffles
from solvers.protocol import Watcher

SMALL, LARGE = 5_000_000, 90_000_000  # entries in one table

Pair = tuple[Lens, Lens]
_CORNERS = [("corners", "twist")]
# The strongest first. Each axis gets the first three that are small.
_PAIRS = [
    ("twist", "order"),
    ("flip", "order"),
    ("twist", "flip"),
    ("twist", "slice"),
    ("flip", "slice"),
]


class Exhaustive:
    """Walks out from the cube to the list of those near the goal, and on through that list."""

    def __init__(self, ways: tuple[Goal, ...], turns: Turns) -> None:
        """Any of the `ways` will do. They paint the cube differently, and want the same look."""
        self._turns, self._shuffles = turns, shuffles(turns, ways[0].size)
        self._follows = followers(turns, ways[0].size)
        self._paints = np.array([painting(way)[0] for way in ways], np.uint8)
        self._home = np.array(painting(ways[0])[1], np.uint8)
        stickers = range(len(self._home))
        self._fits = np.ones((len(stickers), len(stickers), len(ways)), bool)  # place, sticker, way
        for number, way in enumerate(ways):
            for place, needed in needs_of(way).items():
                self._fits[place, :, number] = [sticker in needed for sticker in stickers]
        self._guides: dict[int, PairGuide] = {}
        self._near: tables.Near | None = None

    def near(self, watch: Watcher) -> tables.Near:
        self._near = self._near or tables.near(self._home[None], self._shuffles, watch)
        return self._near

    def guide(self, most: int, watch: Watcher) -> PairGuide:
        """With tables of at most so many entries."""

        @cache
        def lens(name: str, grip: Permutation) -> Lens:
            return Lens(name, grip, self._home, self._turns, watch)

        def pairs(names: list[tuple[str, str]], grip: Permutation, limit: int) -> Iterator[Pair]:
            for a, b in ((lens(first, grip), lens(second, grip)) for first, second in names):
                if max(len(a), len(b)) < len(a) * len(b) <= limit:
                    yield a, b

        if most not in self._guides:
            grips = axes(size_of(len(self._home))) if most else ()
            # These two tell all there is to know of the corners, so one axis will do.
            corners = [each for grip in grips[:1] for each in pairs(_CORNERS, grip, most)]
            by_axis = [islice(pairs(_PAIRS, grip, SMALL), 3) for grip in grips]
            others = [pair for rank in zip_longest(*by_axis) for pair in rank if pair]
            self._guides[most] = PairGuide(corners + others, watch)
        return self._guides[most]

    def solutions(
        self, cube: Array, length: int, most: int, meter: Meter, watch: Watcher
    ) -> Iterator[list[Algorithm]]:
        """Those of this length that have no move to spare, in batches that may be empty."""
        near, looks = self.near(watch), self._paints[:, cube]
        last = min(length, int(near.radius))
        if length == last and near.distance(keys(looks)).min() > length:
            return
        guide = self.guide(most if length > last else 0, watch)
        outward = Descent(guide, self._follows, meter)
        inward = Descent(NearGuide(near, self._shuffles), self._follows, meter)
        state, any_turn = guide.look(looks), outward.any_turn(len(looks))
        if guide.estimate(state).min() > length:
            return
        for ways, firsts in outward.walks(state, any_turn, length - last, last):
            yield []
            if not len(firsts):
                continue
            meter.spent += firsts.size
            rows = play(looks[ways], firsts, self._shuffles)
            [hits] = np.nonzero(near.distance(keys(rows)) <= last)
            if not len(hits):
                continue
            allowed = outward.follows[firsts[hits, -1]] if length > last else any_turn[hits]
            for which, lasts in inward.walks([rows[hits]], allowed, last):
                if len(which):
                    walks = np.hstack([firsts[hits[which]], lasts])
                    meter.spent += walks.size
                    yield from self._without_spare_moves(
                        cube, walks[self.reach(cube, walks)], meter
                    )
                yield []

    def _without_spare_moves(
        self, cube: Array, walks: Array, meter: Meter
    ) -> Iterator[list[Algorithm]]:
        for start in range(0, len(walks), 256):
            some = walks[start : start + 256]
            for step in reversed(range(walks.shape[1])):
                meter.spent += 2 * some.size
                is_there = self.reach(cube, some[:, :step])
                some = some[~(is_there | self.reach(cube, np.delete(some, step, axis=1)))]
            yield [tuple(self._turns[turn] for turn in walk) for walk in some]

    def trimmed(self, cube: Array, moves: Algorithm) -> Algorithm | None:
        """The moves up to where they first reach the goal, if they do."""
        rows = [cube]
        for move in moves:
            rows.append(rows[-1][self._shuffles[self._turns.index(move)]])
        [there] = self._is_goal(np.array(rows)).nonzero()
        return moves[: there[0]] if len(there) else None

    def reach(self, cube: Array, walks: Array) -> Array:
        """Whether each walk ends at the goal."""
        return self._is_goal(play(cube[None].repeat(len(walks), axis=0), walks, self._shuffles))

    def _is_goal(self, rows: Array) -> Array:
        fits = np.asarray(self._fits[np.arange(rows.shape[1]), rows].all(axis=1))
        return np.asarray(fits.any(axis=1))
