"""Every solution of each length in turn, for any goal and any moves."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from solvers.permutations.engine import tables
from solvers.permutations.engine.goal_test import Aim
from solvers.permutations.engine.ida_star import Descent, Meter, State, followers
from solvers.permutations.engine.pattern_databases import NearGuide, PairGuide
from solvers.permutations.engine.states import (
    Array,
    Generators,
    IndexWord,
    is_symmetric,
    keys,
    play,
    shuffles,
)
from solvers.protocol import Watcher


@lru_cache(maxsize=1)
def _seen(guide: PairGuide, looks: bytes, kind: Any, shape: tuple[int, ...]) -> tuple[State, int]:
    """A position's state and its least distance, which each length in turn asks for."""
    state = guide.look(np.frombuffer(looks, kind).reshape(shape))
    return state, int(guide.estimate(state).min())


class Exhaustive:
    """Walks out from the cube to the list of those near the goal, and on through that list."""

    def __init__(self, aim: Aim, steps: Generators, most_tried: int | None = None) -> None:
        """`most_tried` makes that list shorter than usual."""
        self._aim, self._shuffles, self._follows = aim, shuffles(steps), followers(steps)
        self._most_tried = most_tried
        self._guides: dict[int, PairGuide] = {}
        self._near: tables.Near | None = None

    def near(self, watch: Watcher) -> tables.Near:
        if not self._near:
            self._near = tables.near(self._aim.homes, self._shuffles, watch, self._most_tried)
        return self._near

    def guide(self, most: int, watch: Watcher) -> PairGuide:
        """With tables of at most so many entries. Those are made only for steps that have undos."""
        if most not in self._guides:
            has_tables = most and is_symmetric(self._shuffles)
            pairs = self._aim.tables(self._shuffles, most, watch) if has_tables else []
            self._guides[most] = PairGuide(pairs, watch)
        return self._guides[most]

    def solutions(
        self, cube: Array, length: int, most: int, meter: Meter, watch: Watcher
    ) -> Iterator[list[IndexWord]]:
        """Those of this length that have no move to spare, in batches that may be empty."""
        near, looks = self.near(watch), self._aim.paints[:, cube]
        last = min(length, int(near.radius))
        if length == last and near.distance(keys(looks)).min() > length:
            return
        guide = self.guide(most if length > last else 0, watch)
        state, least = _seen(guide, looks.tobytes(), looks.dtype, looks.shape)
        if least > length:
            return
        outward = Descent(guide, self._follows, meter)
        inward = Descent(NearGuide(near, self._shuffles), self._follows, meter)
        any_turn = outward.any_turn(len(looks))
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
    ) -> Iterator[list[IndexWord]]:
        for start in range(0, len(walks), 256):
            some = walks[start : start + 256]
            for step in reversed(range(walks.shape[1])):
                meter.spent += 2 * some.size
                is_there = self.reach(cube, some[:, :step])
                some = some[~(is_there | self.reach(cube, np.delete(some, step, axis=1)))]
            yield list(map(tuple, some.tolist()))

    def trimmed(self, cube: Array, walk: IndexWord) -> IndexWord | None:
        """The walk up to where it first reaches the goal, if it does."""
        rows = [cube]
        for step in walk:
            rows.append(rows[-1][self._shuffles[step]])
        [there] = self._aim.is_met(np.array(rows)).nonzero()
        return walk[: there[0]] if len(there) else None

    def reach(self, cube: Array, walks: Array) -> Array:
        """Whether each walk ends at the goal."""
        return self._aim.is_met(play(cube[None].repeat(len(walks), axis=0), walks, self._shuffles))


exhaustive_for = lru_cache(maxsize=4)(Exhaustive)
