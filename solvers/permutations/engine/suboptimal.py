"""Suboptimal solvers, which soon find some solution and prove nothing."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import Protocol

import numpy as np

from solvers.core.budget import Budget
from solvers.permutations.engine.beam_search import factorisations
from solvers.permutations.engine.goal_test import GoalTest
from solvers.permutations.engine.minkwitz import MAX_LEVELS, MinkwitzTable
from solvers.permutations.engine.schreier_sims import stabiliser_chain
from solvers.permutations.engine.states import (
    Array,
    Generators,
    IndexWord,
    as_moves,
    is_closed_under_inverses,
)
from solvers.protocol import Watcher

_shared_table = lru_cache(maxsize=2)(MinkwitzTable)


class SuboptimalSolver(Protocol):
    """A search from one start for ever better solutions, which can be paused between batches."""

    is_near_optimal: bool  # its solutions are within a few moves of the shortest

    @property
    def starts(self) -> Array:
        """The states that it would take to the identity. With none, it cannot help."""

    def prepare(self) -> None:
        """Builds its tables."""

    def solutions(self, max_length: Callable[[], int], budget: Budget) -> Iterator[list[IndexWord]]:
        """In batches that may be empty. None over `max_length()` at the time is wanted."""


class MinkwitzSolver(SuboptimalSolver):
    """Minkwitz factorisation, which serves any puzzle if each generator's inverse is one too."""

    is_near_optimal = False

    def __init__(
        self, start: Array, goal: GoalTest, generators: Generators, watch: Watcher
    ) -> None:
        self._start = start
        self._goal = goal
        self._generators = generators
        self._watch = watch

    @cached_property
    def starts(self) -> Array:
        if not is_closed_under_inverses(as_moves(self._generators)) or self._is_too_large():
            return np.empty((0, len(self._start)))
        return self._goal.relative_starts(self._start, self._generators, self._watch)

    def _is_too_large(self) -> bool:
        if len(self._start) <= MAX_LEVELS:
            return False
        return len(stabiliser_chain(self._generators, (), self._watch).levels) > MAX_LEVELS

    def prepare(self) -> None:
        _shared_table(self._generators).fill(self._watch)

    def solutions(self, max_length: Callable[[], int], budget: Budget) -> Iterator[list[IndexWord]]:
        """Of any length: it has no way to aim for one."""
        return factorisations(_shared_table(self._generators), self.starts, budget)
