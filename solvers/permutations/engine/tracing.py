"""Recording IDA* node by node, under any heuristic, or under named pattern databases."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple

import numpy as np

from solvers.core.budget import Budget, OutOfBudgetError
from solvers.core.source import T
from solvers.core.traces import Recorder
from solvers.permutations.engine.goal_test import GoalTest
from solvers.permutations.engine.ida_star import (
    Children,
    DepthLimitedSearch,
    Heuristic,
    Nodes,
    iterative_deepening,
    move_pruning_table,
)
from solvers.permutations.engine.pattern_databases import PatternDatabase, PatternDatabaseHeuristic
from solvers.permutations.engine.states import Array, Generators, IndexWord, apply_word, as_moves
from solvers.protocol import Watcher, unwatched

_COUNTED_AT_ONCE = 2048  # nodes, once steps are no longer kept


class Visit(NamedTuple):
    """What IDA* did at one node."""

    kind: str  # bound, try, cut, dead end or solution
    bound: int
    word: IndexWord
    state: Array  # the abstract state that the word leads to


class Step(NamedTuple):
    """One node of IDA*, in a puzzle's own moves. A view is what one pattern database sees."""

    kind: str  # bound, try, cut, dead end or solution
    bound: int
    moves: tuple[Any, ...] = ()
    distances: tuple[int, ...] = ()  # in each view's pattern database
    view: str = ""  # the one that cut the branch
    look: Any = ""  # and how the puzzle looks in it


class _Tracer(Heuristic, Generic[T]):
    """A heuristic that asks the real one, and records what it prunes.

    The search is the solver's own, with one node in a batch so that it goes strictly depth first.
    Each node also carries the index of its root, and its word.
    """

    steps_per_node = 0

    def __init__(
        self,
        start: Array,
        goal: GoalTest,
        generators: Generators,
        heuristic: Heuristic,
        describe: Callable[[Visit], T],
        watch: Watcher,
    ) -> None:
        self.recorder = Recorder[T]("bounds", "tried", "cut", "solutions")
        self._start = start
        self._goal = goal
        self._moves = as_moves(generators)
        self._heuristic = heuristic
        self._describe = describe
        self._watch = watch
        self._search = DepthLimitedSearch(self, move_pruning_table(generators), Budget())
        self._starts = goal.abstractions[:, start]
        self._roots = self.encode(self._starts)
        self._bound = 0

    def encode(self, states: Array) -> Nodes:
        empty_words = np.empty((len(states), 0), np.intp)
        return [*self._heuristic.encode(states), np.arange(len(states)), empty_words]

    def estimate(self, nodes: Nodes) -> Array:
        *own, _, _ = nodes
        return self._heuristic.estimate(own)

    def expand(self, nodes: Nodes, allowed: Array, moves_left: int) -> Children:
        *own, roots, words = nodes
        if words.shape[1]:
            self._record("try", roots, words, tried=1)
        parents, moves, children = self._heuristic.expand(own, allowed, moves_left)
        is_cut = allowed.copy()
        is_cut[parents, moves] = False
        cut_parents, cut_moves = is_cut.nonzero()
        cut_words = np.c_[words[cut_parents], cut_moves]
        self._record("cut", roots[cut_parents], cut_words, tried=1, cut=1)
        return parents, moves, [*children, roots[parents], np.c_[words[parents], moves]]

    def run(self, max_bound: int) -> None:
        """The last bound is searched to its end, so no total depends on the order of the moves."""
        first = int(self.estimate(self._roots).min())
        for _ in iterative_deepening(self._search_to, first, max(first, max_bound), slack=0):
            pass

    def _search_to(self, bound: int) -> Iterator[list[Array]]:
        self._bound = bound
        nearest = np.array([self.estimate(self._roots).argmin()])
        self._record("bound", nearest, np.empty((1, 0), np.intp), bounds=1)
        tried = 1 if bound else 0  # the root is reached by no move
        allowed = self._search.all_moves(len(self._starts))
        for roots, words in self._search.leaves(self._roots, allowed, bound):
            if len(words):
                solves = self._goal.is_solution(self._start, words, self._moves)
                self._record("dead end", roots[~solves], words[~solves], tried=tried)
                self._record("solution", roots[solves], words[solves], tried=tried, solutions=1)
                yield list(words[solves])

    def _record(self, kind: str, roots: Array, words: Array, **amounts: int) -> None:
        """A step for each word, which adds the `amounts` to the totals."""
        self._watch(f"Tracing all of {self._bound} moves", None)
        kept = 0
        while kept < len(words) and not self.recorder.is_full:
            word = tuple(words[kept].tolist())
            state = apply_word(self._starts[roots[kept]], word, self._moves)
            self.recorder.add(self._describe(Visit(kind, self._bound, word, state)), **amounts)
            kept += 1
        rest = len(words) - kept
        self.recorder.count(rest, **{name: rest * amount for name, amount in amounts.items()})
        self._search.batch_size = _COUNTED_AT_ONCE if self.recorder.is_full else 1


def record_ida_star(
    start: Array,
    goal: GoalTest,
    generators: Generators,
    heuristic: Heuristic,
    describe: Callable[[Visit], T],
    max_bound: int,
    watch: Watcher = unwatched,
) -> Recorder[T]:
    """The steps of plain IDA* to every shortest solution, or until the recorder's budget is spent.

    `describe` makes the step that is kept for a visit.
    """
    tracer = _Tracer(start, goal, generators, heuristic, describe, watch)
    with suppress(OutOfBudgetError):
        tracer.run(max_bound)
    return tracer.recorder


def record_views(
    start: Array,
    goal: GoalTest,
    generators: Generators,
    *,
    moves: Sequence[Any],
    views: Mapping[str, PatternDatabase],
    look_in: Callable[[PatternDatabase, Array], Any],
    max_bound: int,
    watch: Watcher,
) -> Recorder[Step]:
    """The steps of IDA* with those pattern databases. `moves` has one for each generator.

    `look_in` says how a batch of one state looks to a database.
    """
    heuristic = PatternDatabaseHeuristic(views.values())

    def describe(visit: Visit) -> Step:
        states = visit.state[None]
        distances = tuple(int(each[0]) for each in heuristic.distances(heuristic.encode(states)))
        step = Step(visit.kind, visit.bound, tuple(moves[index] for index in visit.word), distances)
        if visit.kind != "cut":
            return step
        view = list(views)[distances.index(max(distances))]
        return step._replace(view=view, look=look_in(views[view], states))

    return record_ida_star(start, goal, generators, heuristic, describe, max_bound, watch)
