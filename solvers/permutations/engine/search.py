"""An anytime search: the optimal solver and a suboptimal one, sharing the best solutions so far.

IDA* raises the lower bound, and each solution that is found lowers the length that both look for.
schedule.py says when each of them runs.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from sympy.combinatorics import Permutation

from models.permutations import Puzzle
from solvers.core.budget import Budget
from solvers.permutations.engine.few_positions import FewPositions
from solvers.permutations.engine.goal_test import GoalTest, puzzle_goal_test
from solvers.permutations.engine.ida_star import iterative_deepening
from solvers.permutations.engine.optimal import shared_optimal_solver
from solvers.permutations.engine.pattern_databases import LARGE, SMALL
from solvers.permutations.engine.schreier_sims import StabiliserChain, stabiliser_chain
from solvers.permutations.engine.states import Array, Generators, IndexWord, as_state
from solvers.permutations.engine.suboptimal import MinkwitzSolver, SuboptimalSolver
from solvers.permutations.engine.words import word_simplifier
from solvers.protocol import Watcher

_MAX_PROVABLE_ORDER = 10**12  # a group with no more elements is worth a long search for a proof
# Once one bound has cost so many steps, the next gets the small or the large pattern databases.
_STEPS_WORTH_SMALL = 50_000
_STEPS_WORTH_LARGE = 30_000

Batches = Iterator[list[IndexWord]]


class Lengths(NamedTuple):
    """What is known of a puzzle's solution lengths, which says where effort will pay."""

    always_proven: int  # IDA* rules out so many moves in a moment, with small pattern databases
    quick_proof: int  # a solution this short takes seconds to prove shortest
    feasible_proof: int  # and one this short is still worth a long try
    good_enough: int  # the suboptimal solver aims for this: the group's diameter, if that is known
    max_bound: int  # IDA* goes no deeper


# Rules of thumb for a puzzle of which nothing is known, tuned on one with 18 generators. The last
# is about the greatest distance that a table can hold.
DEFAULT_LENGTHS = Lengths(
    always_proven=10, quick_proof=13, feasible_proof=15, good_enough=20, max_bound=250
)


class AnytimeSearch:
    """IDA* and a suboptimal solver for one start, either of which can run for some more steps."""

    def __init__(
        self,
        start: Array,
        goal: GoalTest,
        generators: Generators,
        suboptimal: SuboptimalSolver,
        count: int,
        watch: Watcher,
        lengths: Lengths = DEFAULT_LENGTHS,
    ) -> None:
        """For `count` solutions, from a start that is not a goal state."""
        self.solutions: list[IndexWord] = []  # the shortest first
        self.found: list[IndexWord] = []  # the same, without those that were only offered
        self.is_exhausted = False  # IDA* has met every solution, of any length
        self.searched = 0  # every solution up to this length has been met
        self.goal = goal
        self.lengths = lengths
        self.budget = Budget()  # both solvers count their steps here; tables are off its clock
        self.may_build_large_tables = False
        self.may_find = True  # or else only IDA* runs
        self._start = start
        self.generators = generators
        self._optimal = shared_optimal_solver(goal, generators)
        self._suboptimal = suboptimal
        self._count = count
        self._normal_form = lru_cache(maxsize=4 * count)(partial(_normal_form, generators))
        self._watch = watch
        self._progress: tuple[str, float | None] = ("", None)
        self._max_entries = 0  # of a pattern database; at first there are none
        self._last_bound_steps = 1
        self._branching_factor = 1.0
        self._proving = self._prove()
        self._finding = self._find(lengths.good_enough)

    def prove(self, steps: float, condition: Callable[[], bool] = lambda: True) -> None:
        """Carry on with IDA* for so many steps, while the condition holds."""
        self._run(self._proving, steps, condition)

    def find(
        self,
        steps: float,
        condition: Callable[[], bool] = lambda: True,
        max_length: int | None = None,
    ) -> None:
        """The same for the suboptimal solver. Given a `max_length`, it starts afresh."""
        if self.may_find and not self.is_done and condition():
            if max_length:
                self._finding = self._find(max_length)
            self._run(self._finding, steps, condition)

    def offer(self, words: Iterable[IndexWord]) -> None:
        """Those that reach the goal are kept, if they are among the shortest."""
        self.solutions = self._shortest([*self.solutions, *self._trimmed(words)])

    def _trimmed(self, words: Iterable[IndexWord]) -> list[IndexWord]:
        return list(filter(None, (self._optimal.trimmed(self._start, word) for word in words)))

    def _shortest(self, words: list[IndexWord]) -> list[IndexWord]:
        """Of those that differ only in the order of commuting turns, the first is kept."""
        if self._count == 1:
            return sorted(words, key=len)[:1]
        distinct: dict[IndexWord, IndexWord] = {}
        for word in sorted(words, key=len):
            distinct.setdefault(self._normal_form(word), word)
            if len(distinct) == self._count:
                break
        return list(distinct.values())

    def close(self) -> None:
        """Lets go of the frontiers now: they refer back to this search, so would outlive it."""
        self._proving = self._finding = iter(())

    @property
    def needs_more(self) -> bool:
        return len(self.solutions) < self._count

    @property
    def is_done(self) -> bool:
        """Whether IDA* has ruled out anything better."""
        return self.is_exhausted or self.searched >= self._longest_wanted()

    @property
    def can_find_short(self) -> bool:
        """Whether the suboptimal solver gives near-optimal solutions from this start."""
        return self._suboptimal.is_near_optimal and len(self._suboptimal.starts) > 0

    @property
    def suits_suboptimal(self) -> bool:
        """Whether the suboptimal solver is near-optimal, and need not guess at a goal state."""
        return self.goal.fixes_every_sticker and self._suboptimal.is_near_optimal

    @cached_property
    def is_half_solved(self) -> bool:
        """Whether half the stickers that matter are right, which hints at a short solution."""
        allowed = self.goal.alternatives[0]
        start = self._start.tolist()
        wrong = sum(start[point] not in stickers for point, stickers in allowed.items())
        return 2 * wrong <= len(allowed)

    def seems_within(self, length: int) -> bool:
        """Whether the solutions are known to be no longer than that, or the start hints at it."""
        return self.is_half_solved or self._longest_wanted() < length

    def has_found_within(self, length: int) -> bool:
        """The same, but going only by what the solvers have found themselves."""
        has_enough = len(self.found) == self._count
        return self.is_half_solved or (has_enough and len(self.found[-1]) <= length)

    @property
    def is_provable(self) -> bool:
        """Whether IDA* has a fair chance of finishing."""
        if self.seems_within(self.lengths.feasible_proof):
            return True
        return self.chain.order <= _MAX_PROVABLE_ORDER

    @property
    def chain(self) -> StabiliserChain:
        """That of the generators' group."""
        return stabiliser_chain(self.generators, (), self._watch)

    def _longest_wanted(self) -> int:
        return self.lengths.max_bound if self.needs_more else len(self.solutions[-1]) - 1

    def _run(self, batches: Batches, steps: float, condition: Callable[[], bool]) -> None:
        budget = self.budget
        end = budget.spent + steps
        while budget.spent < end and not budget.is_spent and not self.is_done and condition():
            if (batch := next(batches, None)) is None:
                return
            if words := self._trimmed(batch):
                self.solutions = self._shortest(self.solutions + words)
                self.found = self._shortest(self.found + words)
            self._watch(*self._progress)

    def _report(self, task: str, share: float | None = None) -> None:
        best = f"Best so far: {len(self.solutions[0])} moves. " if self.solutions else ""
        self._progress = (best + task, share)

    def _prove(self) -> Batches:
        """IDA*, with an exact heuristic if a list is wanted and the positions are few."""
        few = None
        if self._count > 1:
            few = FewPositions.around(self._start, self.goal, self.generators)
        search_to = partial(self._list_all, few) if few else self._search_to
        yield from iterative_deepening(search_to, 1, self.lengths.max_bound)

    def _list_all(self, few: FewPositions, bound: int) -> Batches:
        """One iteration of IDA* among few positions."""
        self._report(f"Trying all of {bound} moves")
        for words in few.words(bound, self.budget):
            if few.has_one_goal:
                for first in range(0, len(words), self._count):
                    yield list(map(tuple, words[first : first + self._count].tolist()))
            else:
                yield from self._optimal.without_spare_moves(self._start, words, self.budget)
        self.searched = bound
        self.is_exhausted = not few.has_longer(bound)
        yield []

    def _search_to(self, bound: int) -> Batches:
        """One iteration of IDA*."""
        self._max_entries = self._database_size(bound)
        with self.budget.off_the_clock():
            self._optimal.perimeter(self._watch)
            self._optimal.heuristic(self._max_entries, self._watch)
        steps = 0  # its own: the suboptimal solver may spend more between two batches
        resumed_at = self.budget.spent
        for batch in self._optimal.solutions(
            self._start, bound, self._max_entries, self.budget, self._watch
        ):
            steps += self.budget.spent - resumed_at
            share = min(0.99, steps / self._last_bound_steps / self._branching_factor)
            self._report(f"Trying all of {bound} moves", share)
            yield batch
            resumed_at = self.budget.spent
        self.searched = bound
        self._branching_factor = max(steps / self._last_bound_steps, len(self.generators) / 2)
        self._last_bound_steps = steps + 1
        yield []

    def _database_size(self, bound: int) -> int:
        """Pattern databases cost more than a short search, so they grow only as the search does."""
        if not self._max_entries:
            # A near-optimal solver will want the small ones anyway.
            threshold = 0 if self.suits_suboptimal else _STEPS_WORTH_SMALL
            is_costly = self._last_bound_steps > threshold
            return SMALL if is_costly and bound > self._optimal.perimeter(self._watch).radius else 0
        is_costly = self._last_bound_steps > _STEPS_WORTH_LARGE
        is_hopeful = (
            self._suboptimal.is_near_optimal or self.may_build_large_tables or self.is_half_solved
        )
        if is_costly and is_hopeful and bound > self.lengths.always_proven:
            return LARGE
        return self._max_entries

    def _find(self, max_length: int) -> Batches:
        def longest() -> int:
            return min(max_length, self._longest_wanted())

        if not len(self._suboptimal.starts):
            return
        with self.budget.off_the_clock():
            self._suboptimal.prepare()
        for batch in self._suboptimal.solutions(longest, self.budget):
            if not self._suboptimal.is_near_optimal:
                self._report("Shortening a word")
            elif self.searched <= self.lengths.always_proven:
                self._report(f"Looking for {longest()} moves or fewer")
            yield batch


def _normal_form(generators: Generators, word: IndexWord) -> IndexWord:
    return word_simplifier(generators).normal_form(word)


def puzzle_search(
    puzzle: Puzzle,
    generators: Iterable[Permutation],
    element: Permutation,
    count: int,
    watch: Watcher,
) -> AnytimeSearch:
    """IDA* with Minkwitz factorisation, for a puzzle that is known only by its moves and look."""
    start = as_state(element)
    goal = puzzle_goal_test(puzzle)
    generators = tuple(generators)
    suboptimal = MinkwitzSolver(start, goal, generators, watch)
    return AnytimeSearch(start, goal, generators, suboptimal, count, watch)
