"""Every walk of some length that a guide lets through, a whole frontier of cubes at a time."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np

from solvers.permutations.engine.states import Array, Generators, compact, keys, shuffles

# Larger batches fall out of the processor's cache; smaller ones spend their time in Python.
_BATCH = 8192
_OVERHEAD = 300  # what a step costs however few cubes it has

State = list[Array]  # whatever a guide knows of the cubes; each array has an entry for each cube
Trail = tuple[tuple[Array, Array], ...]  # for each step so far, each cube's parent and turn


class Guide(Protocol):
    cost: int  # of one cube's step, in the meter's units

    def step(self, state: State, allowed: Array, within: int) -> tuple[Array, Array, State]:
        """Give every cube every allowed turn, and keep what may be within so many of the goal."""


class Meter:
    """Effort, in cubes handled and not in seconds, so that no answer depends on the clock."""

    spent = 0


class Walks(NamedTuple):
    cubes: Array  # the index of the cube that each starts from
    turns: Array  # a row of turn numbers for each


_NONE = Walks(np.empty(0, np.intp), np.empty((0, 0), np.intp))


@lru_cache(maxsize=128)
def followers(steps: Generators) -> Array:
    """For each turn, which may come next in a solution that has no move to spare.

    Two that cancel, or that one turn can replace, may not. Of two that commute, one order will do.
    """
    rows, numbers = compact(shuffles(steps)), np.arange(len(steps))
    products = np.array([keys(row[rows]) for row in rows])
    singles = keys(compact(np.vstack([rows, np.arange(rows.shape[1])])))
    is_reordered = (products == products.T) & (numbers[:, None] > numbers)
    return np.asarray(~np.isin(products, singles) & ~is_reordered)


class Descent:
    def __init__(
        self,
        guide: Guide,
        follows: Array,
        meter: Meter,
        early: Callable[[State], Array] | None = None,
    ) -> None:
        """`early` picks the cubes whose walks are wanted though they are not of full length."""
        self._guide, self._meter, self._early = guide, meter, early
        self.follows = follows

    def batch(self) -> int:
        """How many cubes to take at once."""
        return _BATCH

    def any_turn(self, count: int) -> Array:
        return np.ones((count, len(self.follows)), bool)

    def walks(
        self, state: State, allowed: Array, length: int, short_by: int = 0, trail: Trail = ()
    ) -> Iterator[Walks]:
        """Those that may end within `short_by` turns of the goal, and start with an allowed turn.

        A dead end gives an empty batch, so that the caller is never kept waiting.
        """
        if length == 0:
            yield _traced(np.arange(len(allowed)), trail)
            return
        if self._early and len(cubes := self._early(state)):
            yield _traced(cubes, trail)
        for start in range(0, len(allowed), size := self.batch()):
            part = slice(start, start + size)
            self._meter.spent += len(allowed[part]) * self._guide.cost + _OVERHEAD
            batch = [numbers[part] for numbers in state]
            parents, turns, after = self._guide.step(batch, allowed[part], length - 1 + short_by)
            if len(turns):
                onward, longer = self.follows.take(turns, 0), (*trail, (start + parents, turns))
                yield from self.walks(after, onward, length - 1, short_by, longer)
            else:
                yield _NONE


def _traced(cubes: Array, trail: Trail) -> Walks:
    walks = np.empty((len(cubes), len(trail)), np.intp)
    for step, (parents, turns) in reversed(list(enumerate(trail))):
        walks[:, step], cubes = turns[cubes], parents[cubes]
    return Walks(cubes, walks)
