"""Two searches for one position, which share the best solutions so far.

The exhaustive search proves. A finder soon finds something. Each solution found lowers the length
that both look for. schedule.py says when each of them runs.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from time import monotonic

from sympy.combinatorics import Permutation

from models.permutations import Puzzle
from solvers.permutations.engine.goal_test import Aim, solved_aim
from solvers.permutations.engine.ida_star import Meter
from solvers.permutations.engine.optimal import exhaustive_for
from solvers.permutations.engine.schreier_sims import chain_of
from solvers.permutations.engine.states import Array, Generators, IndexWord, as_row
from solvers.permutations.engine.suboptimal import ByTheChain, Finder
from solvers.permutations.engine.tables import LARGE, SMALL
from solvers.protocol import Watcher

PROVEN = 10  # a whole cube this near to its goal always gets a shortest solution
GODS_NUMBER = 20  # no cube needs more face turns
LONGEST = 60  # that a proof is tried for, unless it is told otherwise
_PROVABLE = 10**12  # a group with no more elements is worth a long search for a proof
# Once one length has cost so much, in a Meter's units, the next gets the small or the large tables.
_WORTH_SMALL, _WORTH_LARGE = 50_000, 30_000

Batches = Iterator[list[IndexWord]]


class AnytimeSearch:
    def __init__(
        self,
        cube: Array,
        aim: Aim,
        steps: Generators,
        finder: Finder,
        count: int,
        watch: Watcher,
        longest: int = LONGEST,
    ) -> None:
        """For `count` solutions, from a cube that is not at its goal yet."""
        self.solutions: list[IndexWord] = []  # the shortest first
        self.searched = 0  # every solution up to this length has been met
        self.is_whole, self.is_patient = aim.is_whole, False
        self._cube, self._aim, self._steps, self._finder = cube, aim, steps, finder
        self._count, self._watch, self._longest = count, watch, longest
        self._exhaustive = exhaustive_for(aim, steps)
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
        """Whether the finder gives short solutions here."""
        return self._finder.is_short and len(self._finder.starts) > 0

    @property
    def is_quick(self) -> bool:
        """Whether it can take the cube as it is."""
        return self.is_whole and self._finder.is_short

    @property
    def is_provable(self) -> bool:
        return self.is_close(15) or chain_of(self._steps, (), self._watch).order <= _PROVABLE

    def _longest_wanted(self) -> int:
        return self._longest if self.lacks_some else len(self.solutions[-1]) - 1

    @property
    def is_done(self) -> bool:
        return self.searched >= self._longest_wanted()

    def is_close(self, length: int) -> bool:
        return self.is_half_done or self._longest_wanted() < length

    @cached_property
    def is_half_done(self) -> bool:
        needs, cube = self._aim.needs[0], self._cube.tolist()
        wrong = sum(cube[place] not in stickers for place, stickers in needs.items())
        return 2 * wrong <= len(needs)

    def offer(self, found: Iterable[IndexWord]) -> None:
        """Those that reach the goal count."""
        trimmed = (self._exhaustive.trimmed(self._cube, walk) for walk in found)
        distinct = dict.fromkeys([*self.solutions, *filter(None, trimmed)])
        self.solutions = sorted(distinct, key=len)[: self._count]

    def _best(self) -> str:
        return f"Best so far: {len(self.solutions[0])} moves. " if self.solutions else ""

    def _prove(self) -> Batches:
        # Tables cost more than a short search, unless the two-phase search will want them anyway.
        patience = 0 if self.is_quick else _WORTH_SMALL
        most, last, growth = 0, 1, 1.0
        for length in range(1, self._longest + 1):
            if not most and last > patience and length > self._exhaustive.near(self._watch).radius:
                most = SMALL
            elif most and last > _WORTH_LARGE and length > PROVEN:
                is_worth_it = self._finder.is_short or self.is_patient or self.is_half_done
                most = LARGE if is_worth_it else most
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
            self.searched, last, growth = length, spent + 1, max(spent / last, len(self._steps) / 2)
            yield []

    def _find(self, length: int) -> Batches:
        def longest() -> int:
            return min(length, self._longest_wanted())

        if len(self._finder.starts):
            with self._off_the_clock():
                self._finder.prepare()
            for batch in self._finder.solutions(longest, self._meter):
                if not self._finder.is_short:
                    self._task = f"{self._best()}Shortening a word", None
                elif self.searched <= PROVEN:
                    self._task = f"{self._best()}Looking for {longest()} moves or fewer", None
                yield batch

    @contextmanager
    def _off_the_clock(self) -> Iterator[None]:
        start = monotonic()
        yield
        self._waited += monotonic() - start


def puzzle_search(
    puzzle: Puzzle, powers: Iterable[Permutation], element: Permutation, count: int, watch: Watcher
) -> AnytimeSearch:
    row, aim, steps = as_row(element), solved_aim(puzzle), tuple(powers)
    return AnytimeSearch(row, aim, steps, ByTheChain(row, aim, steps, watch), count, watch, 250)
