"""Two searches for one cube, which share the best solutions so far.

The exhaustive search proves. The two-phase search, where it applies, soon finds something. Each
solution found lowers the length that both look for. schedule.py says when each of them runs.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, lru_cache
from random import Random
from time import monotonic

import numpy as np
from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm, simplified
from models.cube.goals import Goal
from models.cube.turns import Turns
from solvers.cube.engine.aim import needs_of, painting
from solvers.cube.engine.descent import Meter
from solvers.cube.engine.exhaustive import LARGE, SMALL, Exhaustive
from solvers.cube.engine.reach import Reach, UndecidedError
from solvers.cube.engine.rows import Array, as_row
from solvers.cube.engine.subgroup import TURNS
from solvers.cube.engine.two_phase import TwoPhase
from solvers.protocol import Watcher

PROVEN = 10  # a whole cube this near to its goal always gets a shortest solution
GODS_NUMBER = 20  # no cube needs more face turns
LONGEST = 60
_ENDINGS = 200  # tried for a goal that leaves some pieces free
# Once one length has cost so much, in a Meter's units, the next gets the small or the large tables.
_WORTH_SMALL, _WORTH_LARGE = 50_000, 30_000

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
        self.is_whole = len(set(painting(self._goal)[1]) - {0}) == len(self._cube)
        repeats = ((turn,) * times for times in (3, 2, 1) for turn in reversed(turns))
        self._spelling = {move: same for same in repeats for move in simplified(same)}
        self._exhaustive = _exhaustive(ways, turns)
        self._meter, self._waited = Meter(), 0.0
        self._task: tuple[str, float | None] = "", None
        self._proving = self._prove()
        self._finding = self._find(GODS_NUMBER)

    def prove(self, effort: float, goes_on: Callable[[], bool]) -> None:
        self._run(self._proving, effort, goes_on)

    def find(self, effort: float, goes_on: Callable[[], bool], length: int | None) -> None:
        """Look for solutions of up to that length, or else carry on from the last time."""
        if not self.is_done and goes_on():
            self._finding = self._find(length) if length else self._finding
            self._run(self._finding, effort, goes_on)

    def clock(self) -> float:
        """Seconds, apart from those spent on building tables."""
        return monotonic() - self._waited

    def close(self) -> None:
        """Lets go of the frontiers now: they refer back to this search, so would outlive it."""
        self._proving = self._finding = iter(())

    def _run(self, batches: Batches, effort: float, goes_on: Callable[[], bool]) -> None:
        limit = self._meter.spent + effort
        while self._meter.spent < limit and not self.is_done and goes_on():
            if (batch := next(batches, None)) is None:
                return
            if batch:
                self.offer(batch)
            self._watch(*self._task)

    @property
    def lacks_some(self) -> bool:
        return len(self.solutions) < self._count

    @property
    def can_find(self) -> bool:
        return len(self._starts) > 0

    @property
    def is_quick(self) -> bool:
        """Whether the two-phase search can take the cube as it is."""
        return self.is_whole and self._may_find

    def _longest_wanted(self) -> int:
        return LONGEST if self.lacks_some else len(self.solutions[-1]) - 1

    @property
    def is_done(self) -> bool:
        return self.searched >= self._longest_wanted()

    def is_close(self, length: int) -> bool:
        return self.is_half_done or self._longest_wanted() < length

    @cached_property
    def is_half_done(self) -> bool:
        needs, cube = needs_of(self._goal), self._cube.tolist()
        wrong = sum(cube[place] not in stickers for place, stickers in needs.items())
        return 2 * wrong <= len(needs)

    def offer(self, found: Iterable[Algorithm]) -> None:
        """Those that reach the goal count, if the allowed turns can spell them."""
        spellable = (moves for moves in found if self._spelling.keys() >= set(moves))
        spelt = (tuple(t for move in moves for t in self._spelling[move]) for moves in spellable)
        trimmed = (self._exhaustive.trimmed(self._cube, moves) for moves in spelt)
        distinct = dict.fromkeys([*self.solutions, *filter(None, trimmed)])
        self.solutions = sorted(distinct, key=len)[: self._count]

    def _best(self) -> str:
        return f"Best so far: {len(self.solutions[0])} moves. " if self.solutions else ""

    def _prove(self) -> Batches:
        # Tables cost more than a short search, unless the two-phase search will want them anyway.
        patience = 0 if self.is_quick else _WORTH_SMALL
        most, last, growth = 0, 1, 1.0
        for length in range(1, LONGEST + 1):
            if not most and last > patience and length > self._exhaustive.near(self._watch).radius:
                most = SMALL
            elif most and last > _WORTH_LARGE and length > PROVEN:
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
        return self._goal.size == 3 and self._spelling.keys() >= set(TURNS)

    @cached_property
    def _starts(self) -> Array:
        """Cubes whose solutions in face turns are solutions here: one for each way to end."""
        endings, random = [], Random(0)
        for way in self._ways if self._may_find else ():
            needs = needs_of(way)
            if self.is_whole and self._turns == TURNS:
                endings.append([min(stickers) for stickers in needs.values()])
                continue
            reach, cube = Reach(needs, TURNS, 3), self._cube.tolist()
            with suppress(UndecidedError):
                for _ in range(1 if self.is_whole else _ENDINGS):
                    if not (ending := reach.ending(cube, random)):
                        break
                    endings.append(list(ending))
        return np.array([np.argsort(ending)[self._cube] for ending in endings], np.uint8)

    @contextmanager
    def _off_the_clock(self) -> Iterator[None]:
        start = monotonic()
        yield
        self._waited += monotonic() - start
