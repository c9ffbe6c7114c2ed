"""The best solutions that a given effort finds, and what it proves.

The exhaustive search proves; the two-phase search, where it applies, soon finds something. They
take turns, and each solution found lowers the length that both look for.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, lru_cache
from math import inf
from random import Random
from time import monotonic

import numpy as np
from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.cosets import TURNS, Turns
from models.cube.goals import Goal
from solvers.cube.engine.aim import needs_of, painting
from solvers.cube.engine.descent import Meter
from solvers.cube.engine.exhaustive import LARGE, SMALL, Exhaustive
from solvers.cube.engine.reach import Reach, UndecidedError
from solvers.cube.engine.rows import Array, as_row
from solvers.cube.engine.two_phase import TwoPhase
from solvers.protocol import Watcher

PROVEN = 10  # a whole cube this near to its goal always gets a shortest solution
LONGEST = 60

# Effort is in a Meter's units, of which a second holds two or three million.
# Each length, and the effort before settling for more. Every cube has a solution of 20.
ATTEMPTS = ((20, 16e6), (21, 8e6), (22, 2e6), (24, inf))
FIRST_PROOF = 3e6
POLISH = 1e6
CLOSE_PROOF = 12e6  # for a cube that is mostly solved, or has a short solution already
ONLY_PROOF = 40e6  # when there is no other way to a solution
_SLICE = 50_000
_ENDINGS = 200  # of a goal that leaves some pieces free

Batches = Iterator[list[Algorithm]]

_exhaustive = lru_cache(maxsize=4)(Exhaustive)


class Search:
    def __init__(
        self,
        element: Permutation,
        ways: tuple[Goal, ...],
        turns: Turns,
        count: int,
        watch: Watcher,
    ) -> None:
        """For `count` solutions, from a cube that is not at its goal yet."""
        self.solutions: list[Algorithm] = []  # the shortest first
        self.searched = 0  # every solution up to this length has been met
        self._cube, self._goal, self._ways, self._turns = as_row(element), ways[0], ways, turns
        self._count, self._watch = count, watch
        self._is_whole = len(set(painting(self._goal)[1]) - {0}) == len(self._cube)
        self._exhaustive = _exhaustive(ways, turns)
        self._meter, self._waited = Meter(), 0.0
        self._task: tuple[str, float | None] = "", None
        self._proving, self._finding = self._prove(), self._find(ATTEMPTS[0][0])

    def begin(self, known: Iterable[Algorithm]) -> None:
        """Some solution, soon. `known` are moves that may be one."""
        is_quick = self._is_whole and self._may_find
        self._run(self._proving, FIRST_PROOF, lambda: is_quick and self.searched >= PROVEN)
        for length, effort in ATTEMPTS:
            if len(self.solutions) < self._count and not self._is_done():
                self._finding = self._find(length)
                self._run(self._finding, effort, lambda: len(self.solutions) >= self._count)
        self._offer(moves for moves in known if set(moves) <= set(self._turns))

    def improve(self) -> None:
        """A fixed effort, where it is likely to pay."""
        if self._is_done():
            return
        if not len(self._starts):
            self._run(self._proving, ONLY_PROOF)
        elif self._is_close(13):
            self._run(self._proving, CLOSE_PROOF)
        if not self._is_whole or self._is_half_done:
            self._run(self._finding, POLISH)

    def persist(self, seconds: float, for_proof: bool) -> None:
        """Until all is proven or the time is up. Building tables is not on the clock."""
        end = monotonic() - self._waited + seconds

        def is_late() -> bool:
            return monotonic() - self._waited >= end

        while not is_late() and not self._is_done():
            is_hopeful = not len(self._starts) or self._is_close(15)
            if is_hopeful or for_proof:
                self._run(self._proving, (3 if is_hopeful else 1) * _SLICE, is_late)
            self._run(self._finding, _SLICE, is_late)

    def close(self) -> None:
        """Lets go of the frontiers now: they refer back to this search, so would outlive it."""
        self._proving = self._finding = iter(())

    def _run(self, batches: Batches, effort: float, stop: Callable[[], bool] = bool) -> None:
        limit = self._meter.spent + effort
        while self._meter.spent < limit and not stop() and not self._is_done():
            if (batch := next(batches, None)) is None:
                return
            if batch:
                self._offer(batch)
            self._watch(*self._task)

    def _longest_wanted(self) -> int:
        return len(self.solutions[-1]) - 1 if len(self.solutions) == self._count else LONGEST

    def _is_done(self) -> bool:
        return self.searched >= self._longest_wanted()

    def _is_close(self, length: int) -> bool:
        return self._is_half_done or self._longest_wanted() < length

    @cached_property
    def _is_half_done(self) -> bool:
        needs, cube = needs_of(self._goal), self._cube.tolist()
        wrong = sum(cube[place] not in stickers for place, stickers in needs.items())
        return 2 * wrong <= len(needs)

    def _offer(self, found: Iterable[Algorithm]) -> None:
        trimmed = (self._exhaustive.trimmed(self._cube, moves) for moves in found)
        distinct = dict.fromkeys([*self.solutions, *filter(None, trimmed)])
        self.solutions = sorted(distinct, key=len)[: self._count]

    def _best(self) -> str:
        return f"Best so far: {len(self.solutions[0])} moves. " if self.solutions else ""

    def _prove(self) -> Batches:
        # Tables cost more than a short search, unless the two-phase search will want them anyway.
        patience = 0 if self._is_whole and self._may_find else 50_000
        most, last, growth = 0, 1, 1.0
        for length in range(1, LONGEST + 1):
            if not most and last > patience and length > self._exhaustive.near(self._watch).radius:
                most = SMALL
            elif most and last > 30_000 and length > PROVEN:
                most = LARGE
            with self._off_the_clock():
                self._exhaustive.near(self._watch)
                self._exhaustive.guide(most, self._watch)
            spent, mark = 0, self._meter.spent
            for batch in self._exhaustive.solutions(
                self._cube, length, most, self._meter, self._watch
            ):
                spent += self._meter.spent - mark
                share = min(0.99, spent / last / growth)
                self._task = f"{self._best()}Trying all of {length} moves", share
                yield batch
                mark = self._meter.spent
            self.searched, last, growth = length, spent + 1, max(spent / last, len(self._turns) / 2)
            yield []

    def _find(self, length: int) -> Batches:
        def longest() -> int:
            return min(length, self._longest_wanted())

        if len(self._starts):
            with self._off_the_clock():
                finder = TwoPhase.shared(self._watch)
            for batch in finder.solutions(self._starts, longest, self._meter):
                if self.searched <= PROVEN:
                    self._task = f"{self._best()}Looking for {longest()} moves or fewer", None
                yield batch

    @property
    def _may_find(self) -> bool:
        return self._goal.size == 3 and set(TURNS) <= set(self._turns)

    @cached_property
    def _starts(self) -> Array:
        """Cubes whose solutions in face turns are solutions here: one for each way to end."""
        endings, random = [], Random(0)
        for way in self._ways if self._may_find else ():
            needs = needs_of(way)
            if self._is_whole and self._turns == TURNS:
                endings.append([min(stickers) for stickers in needs.values()])
                continue
            reach, cube = Reach(needs, TURNS, 3), self._cube.tolist()
            with suppress(UndecidedError):
                for _ in range(1 if self._is_whole else _ENDINGS):
                    if not (ending := reach.ending(cube, random)):
                        break
                    endings.append(list(ending))
        return np.array([np.argsort(ending)[self._cube] for ending in endings], np.uint8)

    @contextmanager
    def _off_the_clock(self) -> Iterator[None]:
        start = monotonic()
        yield
        self._waited += monotonic() - start
