"""The optimal solver: every solution of a given length, for any goal and any generators."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from solvers.core.budget import Budget
from solvers.permutations.engine.goal_test import GoalTest
from solvers.permutations.engine.ida_star import (
    DepthLimitedSearch,
    Heuristic,
    Nodes,
    move_pruning_table,
)
from solvers.permutations.engine.pattern_databases import PatternDatabaseHeuristic
from solvers.permutations.engine.perimeter import Perimeter
from solvers.permutations.engine.states import (
    Array,
    Generators,
    IndexWord,
    apply_words,
    as_moves,
    batches,
    is_closed_under_inverses,
)
from solvers.protocol import Watcher

_CHECKED_AT_ONCE = 256  # solutions


@lru_cache(maxsize=1)
def _roots(
    heuristic: Heuristic, states: bytes, dtype: Any, shape: tuple[int, ...]
) -> tuple[Nodes, int]:
    """The start's nodes and their least estimate, which each bound in turn asks for."""
    nodes = heuristic.encode(np.frombuffer(states, dtype).reshape(shape))
    return nodes, int(heuristic.estimate(nodes).min())


class OptimalSolver:
    """The iterations of IDA* with a perimeter, and the tables that they share.

    Pattern databases prune the outer part of a word, from the start to the perimeter. The
    perimeter's own distances then lead the inner part to the goal.
    """

    def __init__(
        self, goal: GoalTest, generators: Generators, max_successors: int | None = None
    ) -> None:
        """`max_successors` makes the perimeter smaller than usual."""
        self._goal = goal
        self._moves = as_moves(generators)
        self._may_follow = move_pruning_table(generators)
        self._max_successors = max_successors
        self._heuristics: dict[int, PatternDatabaseHeuristic] = {}
        self._perimeter: Perimeter | None = None

    def perimeter(self, watch: Watcher) -> Perimeter:
        if self._perimeter is None:
            goal_states = self._goal.goal_states
            self._perimeter = Perimeter(goal_states, self._moves, watch, self._max_successors)
        return self._perimeter

    def heuristic(self, max_entries: int, watch: Watcher) -> PatternDatabaseHeuristic:
        """From pattern databases of at most that size, which need an inverse for each move."""
        if max_entries not in self._heuristics:
            databases = []
            if max_entries and is_closed_under_inverses(self._moves):
                databases = self._goal.pattern_databases(self._moves, max_entries, watch)
            self._heuristics[max_entries] = PatternDatabaseHeuristic(databases)
        return self._heuristics[max_entries]

    def solutions(
        self, start: Array, length: int, max_entries: int, budget: Budget, watch: Watcher
    ) -> Iterator[list[IndexWord]]:
        """Those of this length that have no move to spare, in batches that may be empty."""
        perimeter = self.perimeter(watch)
        starts = self._goal.abstractions[:, start]
        inner_length = min(length, perimeter.radius)
        outer_length = length - inner_length
        if not outer_length and perimeter.estimate(perimeter.encode(starts)).min() > length:
            return
        heuristic = self.heuristic(max_entries if outer_length else 0, watch)
        nodes, estimate = _roots(heuristic, starts.tobytes(), starts.dtype, starts.shape)
        if estimate > length:
            return
        outer = DepthLimitedSearch(heuristic, self._may_follow, budget)
        allowed = outer.all_moves(len(starts))
        for roots, prefixes in outer.leaves(nodes, allowed, outer_length, inner_length):
            yield []
            if not len(prefixes):
                continue
            budget.count(prefixes.size)
            for part in batches(len(prefixes), 2 * start.nbytes):
                states = apply_words(starts[roots[part]], prefixes[part], self._moves)
                completed = self._completions(
                    perimeter, states, prefixes[part], inner_length, budget
                )
                for words in completed:
                    if len(words):
                        budget.count(words.size)
                        # An abstract goal state may be only a part of the goal.
                        words = words[self._goal.is_solution(start, words, self._moves)]
                        yield from self.without_spare_moves(start, words, budget)
                    yield []

    def _completions(
        self, perimeter: Perimeter, states: Array, prefixes: Array, length: int, budget: Budget
    ) -> Iterator[Array]:
        """The prefixes, each with every `length` more moves that take its state to a goal state."""
        [inside] = np.nonzero(perimeter.estimate(perimeter.encode(states)) <= length)
        if not len(inside):
            return
        inner = DepthLimitedSearch(perimeter, self._may_follow, budget)
        prefixes = prefixes[inside]
        allowed = (
            self._may_follow[prefixes[:, -1]] if prefixes.size else inner.all_moves(len(inside))
        )
        for roots, suffixes in inner.leaves(perimeter.encode(states[inside]), allowed, length):
            yield np.hstack([prefixes[roots], suffixes]) if len(roots) else suffixes

    def without_spare_moves(
        self, start: Array, words: Array, budget: Budget
    ) -> Iterator[list[IndexWord]]:
        """Less those that reach the goal early, or would reach it with one move dropped."""
        for first in range(0, len(words), _CHECKED_AT_ONCE):
            batch = words[first : first + _CHECKED_AT_ONCE]
            for at in reversed(range(words.shape[1])):
                budget.count(2 * batch.size)
                is_early = self._goal.is_solution(start, batch[:, :at], self._moves)
                is_spare = self._goal.is_solution(start, np.delete(batch, at, axis=1), self._moves)
                batch = batch[~(is_early | is_spare)]
            yield list(map(tuple, batch.tolist()))

    def trimmed(self, start: Array, word: IndexWord) -> IndexWord | None:
        """The word up to where it first reaches the goal, if it does."""
        states = [start]
        for part in batches(len(word), 4 * start.nbytes):
            states = states[-1:]
            for index in word[part]:
                states.append(states[-1][self._moves[index]])
            [lengths] = self._goal.is_goal(np.array(states)).nonzero()
            if len(lengths):
                return word[: part.start + lengths[0]]
        return None


shared_optimal_solver = lru_cache(maxsize=4)(OptimalSolver)
