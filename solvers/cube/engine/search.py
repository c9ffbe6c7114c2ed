"""From an element of the cube group to face turns that undo it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from math import inf
from typing import NamedTuple

import numpy as np
from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm, inverse
from models.cube.cosets import SUBGROUP_TURNS, TURNS
from models.cube.moves import compose, permutation
from models.cube.notation import parse_moves
from solvers.cube.engine.descent import Descent
from solvers.cube.engine.tables import (
    INNER,
    OUTER,
    RADIUS,
    UNREACHED,
    Array,
    Tables,
    as_row,
    keys,
    shuffles,
)
from solvers.protocol import Watcher, unwatched

PROVEN = 2 * RADIUS  # a cube this near to solved gets a shortest solution


class Attempt(NamedTuple):
    length: int
    inner_length: int  # long second phases are slow, and another first phase is cheaper
    effort: float  # in cubes handled, not in seconds, so that the answer never depends on the clock


ATTEMPTS = (
    Attempt(20, 12, 32e6),
    Attempt(21, 12, 10e6),
    Attempt(22, 14, 2e6),
    Attempt(23, 14, 1e6),
    Attempt(24, 14, inf),  # every cube has a solution of 20, so this ends too
)

_SPIN = compose(parse_moves("x y"))  # carries each axis to the next
_ENTERS = np.array([turn not in SUBGROUP_TURNS for turn in TURNS])


class _OutOfEffortError(Exception):
    pass


class Search:
    def __init__(self, tables: Tables, watch: Watcher = unwatched) -> None:
        self._tables, self._watch = tables, watch
        self._outer = Descent(OUTER, tables, self._spend)
        self._inner = Descent(INNER, tables, self._spend)
        self._after_outer = self._inner.followers(TURNS)
        self._begin(Attempt(PROVEN, 0, inf))

    def solve(self, element: Permutation) -> Algorithm:
        moves = self._meet_half_way(element)
        return self._descend(element) if moves is None else moves

    @staticmethod
    def is_shortest(moves: Algorithm) -> bool:
        """For moves no longer than those of `solve`, which has ruled out all up to PROVEN."""
        return len(moves) <= PROVEN + 1

    def _meet_half_way(self, element: Permutation) -> Algorithm | None:
        """A shortest walk to a listed cube, and on from there. None if that is over PROVEN."""
        self._begin(Attempt(PROVEN, 0, inf))
        cube = as_row(element)[None]
        looks, allowed = self._outer.look(cube), self._outer.any_turn(cube)
        for length in range(PROVEN - RADIUS + 1):
            for which, walks in self._outer.walks(looks, allowed, length, short_by=RADIUS):
                ends = self._outer.play(cube[which], walks)
                for hit in np.flatnonzero(self._nearness(ends) <= RADIUS):
                    return (*(TURNS[turn] for turn in walks[hit]), *self._downhill(ends[hit]))
        return None

    def _descend(self, element: Permutation) -> Algorithm:
        """The first solution of the first attempt that finds one."""
        # The same cube held on each axis, and its inverse: some are far easier than others.
        starts = {
            ~(_SPIN**spins) * element**sign * _SPIN**spins: (_SPIN**spins, sign)
            for sign in (1, -1)
            for spins in range(3)
        }
        for attempt in ATTEMPTS:
            with suppress(_OutOfEffortError):
                self._begin(attempt)
                which, turns = next(self._two_phases(np.array(list(map(as_row, starts)))))
                break
        spin, sign = list(starts.values())[which]
        held = {~spin * permutation(turn) * spin: turn for turn in TURNS}
        solution = tuple(held[permutation(turn)] for turn in turns)
        return solution if sign == 1 else inverse(solution)

    def _two_phases(self, cubes: Array) -> Iterator[tuple[int, Algorithm]]:
        """Solutions within the attempt's lengths, each after the index of its cube."""
        for outer_length in count():
            left = min(self._attempt.inner_length, self._attempt.length - outer_length)
            for which, walks, allowed in self._into_subgroup(cubes, outer_length):
                looks = self._inner.look(self._outer.play(cubes[which], walks))
                estimate = self._inner.estimate(looks)
                for length in range(estimate.min(initial=UNREACHED), left + 1):
                    [near] = np.nonzero(estimate <= length)
                    hopeful = {name: numbers[near] for name, numbers in looks.items()}
                    for solved, endings in self._inner.walks(hopeful, allowed[near], length):
                        for index, ending in zip(near[solved], endings, strict=True):
                            first = (TURNS[turn] for turn in walks[index])
                            yield which[index], (*first, *(SUBGROUP_TURNS[n] for n in ending))

    def _into_subgroup(self, cubes: Array, length: int) -> Iterator[tuple[Array, Array, Array]]:
        """Which cube, its walk, and the turns that may follow."""
        looks, allowed = self._outer.look(cubes), self._outer.any_turn(cubes)
        for which, walks in self._outer.walks(looks, allowed, length):
            if length == 0:
                yield which, walks, self._inner.any_turn(which)
            else:  # a walk that ends with a turn of the subgroup was there a turn earlier
                new = _ENTERS[walks[:, -1]]
                yield which[new], walks[new], self._after_outer[walks[new, -1]]

    def _nearness(self, cubes: Array) -> Array:
        known, wanted = self._tables["near keys"], keys(cubes)
        at = np.searchsorted(known, wanted) % len(known)
        return np.where(known[at] == wanted, self._tables["near distances"][at], UNREACHED)

    def _downhill(self, cube: Array) -> Algorithm:
        if self._nearness(cube[None]) == 0:
            return ()
        neighbours = cube[shuffles(TURNS)]
        best = self._nearness(neighbours).argmin()
        return TURNS[best], *self._downhill(neighbours[best])

    def _begin(self, attempt: Attempt) -> None:
        self._attempt, self._spent = attempt, 0

    def _spend(self, cubes: int) -> None:
        length, _, effort = self._attempt
        self._spent += cubes + 500  # what a step costs however few cubes it has
        self._watch(f"Looking for {length} moves or fewer", self._spent / effort or None)
        if self._spent > effort:
            raise _OutOfEffortError
