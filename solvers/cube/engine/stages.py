"""Solving by a method: its stages in order, each taking the easiest of its goals first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.goals import Goal, goals
from models.cube.methods import Stage
from models.cube.moves import compose
from solvers.core.budget import Budget
from solvers.core.errors import printable
from solvers.cube.engine.encoding import (
    allowed_stickers,
    cube_goal_test,
    generators_of,
    reachable_ways,
    usual_moves,
)
from solvers.cube.engine.obstacles import obstacles
from solvers.cube.engine.search import CUBE_LENGTHS, cube_search
from solvers.cube.shortcuts import require_searchable
from solvers.permutations.engine.goal_test import GoalTest
from solvers.permutations.engine.ida_star import iterative_deepening
from solvers.permutations.engine.optimal import OptimalSolver
from solvers.permutations.engine.results import Interrupted, SearchOptions
from solvers.permutations.engine.schedule import run_schedule
from solvers.permutations.engine.states import Array, Generators, IndexWord, as_state
from solvers.protocol import Watcher

# A method has dozens of goals, so each starts with a perimeter that is built at once.
_SMALL_PERIMETER = 100_000  # successors of its last layer
_COSTLY_BOUND_STEPS = 40_000  # a goal that takes more for one bound gets the full perimeter
_STAGE_STEPS = 12_000_000  # after which the anytime search takes over
_ENOUGH_SOLUTIONS = 200  # to choose among

_optimal_solver = lru_cache(maxsize=16)(OptimalSolver)


class SolvedStage(NamedTuple):
    """The moves that reach one goal of a method's stage."""

    name: str
    goal: Goal  # with all that was reached before
    steps: tuple[Algorithm, ...]
    optimal: bool  # no fewer of the stage's moves reach it
    part: str = ""  # how its name ends, if the stage has several goals: with this one's

    @property
    def moves(self) -> Algorithm:
        return sum(self.steps, ())


class _Candidate(NamedTuple):
    """A word that reaches one of a stage's goals."""

    goal_index: int
    word: IndexWord


def solve_stages(
    element: Permutation, stages: Sequence[Stage], auf: bool, watch: Watcher
) -> Iterator[SolvedStage]:
    """Greedily: each goal is reached in the fewest moves that keep the earlier ones."""
    kept: Goal | None = None
    for number, stage in enumerate(stages, 1):
        left = list(stage.goals)
        while left:
            is_last = number == len(stages) and len(left) == 1
            wanted = [replace(_combined(kept, goal), auf=auf and is_last) for goal in left]
            index, solved = _solve_easiest(element, stage, wanted, watch)
            reached = left.pop(index)
            kept = solved.goal
            element *= compose(solved.moves, kept.size)
            if not kept.is_reached(element):
                raise AssertionError(f"the search's answer does not reach {kept.name}")
            if len(stage.goals) > 1:
                solved = solved._replace(name=f"{stage.name} {reached.name}", part=reached.name)
            yield solved


@lru_cache(maxsize=512)
def _combined(kept: Goal | None, goal: Goal) -> Goal:
    """A named goal has better tables, so it stands alone if it keeps the earlier ones anyway."""
    if not kept or goal == goals(goal.size)["solved"]:
        return goal
    both = kept + goal
    return goal if allowed_stickers(both) == allowed_stickers(goal) and not kept.within else both


def _solve_easiest(
    element: Permutation, stage: Stage, wanted: list[Goal], watch: Watcher
) -> tuple[int, SolvedStage]:
    """Which of the wanted goals is nearest, and the moves to it."""
    size = wanted[0].size
    moves = stage.moves or usual_moves(wanted[0])
    require_searchable(moves, size)
    generators = generators_of(moves, size)
    reachable = {}  # by goal, its ways
    for index, goal in enumerate(wanted):
        if ways := reachable_ways(element, goal, moves):
            reachable[index] = ways
    refusal = printable(f"the stage {stage.name!r} cannot reach its goal on this cube")
    if not reachable:
        raise ValueError(" ".join([f"{refusal}.", *obstacles(element, wanted[:1], generators)]))

    # One more algorithm may save many turns, as a turn of the top layer does before the right one.
    slack = 1 if any(len(each) > 1 for each in moves) else 0
    goal_tests = {index: cube_goal_test(ways) for index, ways in reachable.items()}
    found = _NearestGoalSearch(as_state(element), goal_tests, generators, watch).run(slack)
    is_proven = bool(found)
    if not found:
        first = min(reachable)
        search = cube_search(element, reachable[first], moves, 1, watch)
        try:
            run_schedule(search, (), SearchOptions(), lambda: None)
        except Interrupted:
            raise KeyboardInterrupt from None  # part of a method is no answer to show
        if not search.solutions:
            raise ValueError(f"{refusal} within the search's budget. Split it, or add moves.")
        found = [_Candidate(first, search.solutions[0])]
        is_proven = len(reachable) == 1 and search.is_done

    best = min(found, key=lambda candidate: sum(len(moves[index]) for index in candidate.word))
    steps = tuple(moves[index] for index in best.word)
    is_optimal = is_proven and len(best.word) == len(found[0].word)
    return best.goal_index, SolvedStage(stage.name, wanted[best.goal_index], steps, is_optimal)


class _NearestGoalSearch:
    """IDA* towards several goals at once, with their perimeters but no pattern databases."""

    def __init__(
        self, start: Array, goal_tests: dict[int, GoalTest], generators: Generators, watch: Watcher
    ) -> None:
        self._start = start
        self._goal_tests = goal_tests
        self._generators = generators
        self._watch = watch
        self._budget = Budget(_STAGE_STEPS)
        self._perimeter_sizes: dict[int, int | None] = dict.fromkeys(goal_tests, _SMALL_PERIMETER)
        self._spent_before = 0  # the current goal and bound

    def run(self, slack: int) -> list[_Candidate]:
        """The shortest words and those up to `slack` longer; none if every goal is far."""
        found = [
            _Candidate(index, ())
            for index, goal in self._goal_tests.items()
            if goal.is_goal(self._start[None])[0]
        ]
        if found:
            return found
        for batch in iterative_deepening(self._search_to, 1, CUBE_LENGTHS.max_bound, slack):
            found += batch
            has_enough = len(found) > _ENOUGH_SOLUTIONS or (found and self._is_costly())
            if has_enough or self._budget.is_spent:
                break
        return found

    def _is_costly(self) -> bool:
        return self._budget.spent - self._spent_before > _COSTLY_BOUND_STEPS

    def _search_to(self, bound: int) -> Iterator[list[_Candidate]]:
        for index, goal in self._goal_tests.items():
            solver = _optimal_solver(goal, self._generators, self._perimeter_sizes[index])
            self._spent_before = self._budget.spent
            for words in solver.solutions(self._start, bound, 0, self._budget, self._watch):
                yield [_Candidate(index, word) for word in words]
                self._watch(f"Trying all of {bound} moves", None)
            if self._is_costly():
                self._perimeter_sizes[index] = None
