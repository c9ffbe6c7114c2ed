"""The anytime search for a cube: IDA*, with the two-phase algorithm wherever that applies."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache

import numpy as np
from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm, simplified
from models.cube.cosets import TURNS
from models.cube.goals import Goal
from models.cube.turns import Move
from solvers.core.budget import Budget
from solvers.cube.engine.encoding import cube_goal_test, generators_of
from solvers.cube.engine.two_phase import FACE_TURNS, TwoPhase
from solvers.permutations.engine.goal_test import GoalTest
from solvers.permutations.engine.search import AnytimeSearch, Lengths
from solvers.permutations.engine.states import Array, IndexWord, as_state, inverses
from solvers.permutations.engine.suboptimal import MinkwitzSolver, SuboptimalSolver
from solvers.protocol import Watcher

GODS_NUMBER = 20  # no cube needs more face turns
CUBE_LENGTHS = Lengths(
    always_proven=10, quick_proof=13, feasible_proof=15, good_enough=GODS_NUMBER, max_bound=60
)


@lru_cache(maxsize=16)
def _words_for_turns(moves: tuple[Algorithm, ...]) -> dict[Move, IndexWord]:
    """Each turn that one of the moves makes, repeated if need be: R2 may be R and R."""
    words: dict[Move, IndexWord] = {}
    for times in 1, 2, 3:
        for index, move in enumerate(moves):
            if len(move) == 1:
                for turn in simplified(move * times):
                    words.setdefault(turn, (index,) * times)
    return words


def as_index_words(
    algorithms: Sequence[Algorithm], moves: tuple[Algorithm, ...]
) -> list[IndexWord]:
    """Those of the algorithms that can be written in the moves, so written."""
    return _translated(algorithms, _words_for_turns(moves))


def _translated(algorithms: Sequence[Algorithm], words: dict[Move, IndexWord]) -> list[IndexWord]:
    return [
        sum((words[turn] for turn in algorithm), ())
        for algorithm in algorithms
        if words.keys() >= set(algorithm)
    ]


class TwoPhaseSolver(SuboptimalSolver):
    """The two-phase algorithm for any goal of a 3x3, if the moves can make every face turn."""

    is_near_optimal = True

    def __init__(
        self, start: Array, goal: GoalTest, moves: tuple[Algorithm, ...], watch: Watcher
    ) -> None:
        self._start = start
        self._goal = goal
        self._moves = moves
        self._watch = watch

    @cached_property
    def starts(self) -> Array:
        goal = self._goal
        are_face_turns = self._moves == tuple((turn,) for turn in TURNS)
        if are_face_turns and goal.fixes_every_sticker and len(goal.alternatives) == 1:
            # The one goal state is known to be within reach, so no stabiliser chain is needed.
            goal_state = [min(stickers) for stickers in goal.alternatives[0].values()]
            return np.asarray(inverses(np.array(goal_state, np.uint8))[self._start][None])
        return goal.relative_starts(self._start, FACE_TURNS, self._watch)

    def prepare(self) -> None:
        TwoPhase.shared(self._watch)

    def solutions(self, max_length: Callable[[], int], budget: Budget) -> Iterator[list[IndexWord]]:
        words = _words_for_turns(self._moves)
        for batch in TwoPhase.shared(self._watch).solutions(self.starts, max_length, budget):
            yield _translated(batch, words)


def cube_search(
    element: Permutation,
    ways: tuple[Goal, ...],
    moves: tuple[Algorithm, ...],
    count: int,
    watch: Watcher,
) -> AnytimeSearch:
    """IDA* with the two-phase algorithm, or failing that with Minkwitz factorisation."""
    size = ways[0].size
    start = as_state(element)
    goal = cube_goal_test(ways)
    generators = generators_of(moves, size)
    suboptimal: SuboptimalSolver
    if size == 3 and _words_for_turns(moves).keys() >= set(TURNS):
        suboptimal = TwoPhaseSolver(start, goal, moves, watch)
    else:
        suboptimal = MinkwitzSolver(start, goal, generators, watch)
    return AnytimeSearch(start, goal, generators, suboptimal, count, watch, CUBE_LENGTHS)
