"""The searches that soon find some solution, and prove nothing."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import Protocol

import numpy as np

from solvers.permutations.engine.goal_test import Aim
from solvers.permutations.engine.ida_star import Meter
from solvers.permutations.engine.minkwitz import Words
from solvers.permutations.engine.states import Array, Generators, IndexWord, is_symmetric, shuffles
from solvers.protocol import Watcher

_words = lru_cache(maxsize=2)(Words)


class Finder(Protocol):
    is_short: bool  # its solutions are within a few moves of the shortest

    @property
    def starts(self) -> Array:
        """The rows that it would solve. With none, it cannot help."""

    def prepare(self) -> None:
        """Builds its tables."""

    def solutions(self, longest: Callable[[], int], meter: Meter) -> Iterator[list[IndexWord]]: ...


class ByTheChain(Finder):
    """For any puzzle, if one of the steps undoes each."""

    is_short = False

    def __init__(self, cube: Array, aim: Aim, steps: Generators, watch: Watcher) -> None:
        self._cube, self._aim, self._steps, self._watch = cube, aim, steps, watch

    @cached_property
    def starts(self) -> Array:
        if not is_symmetric(shuffles(self._steps)):
            return np.empty((0, len(self._cube)))
        return self._aim.starts(self._cube, self._steps, self._watch)

    def prepare(self) -> None:
        _words(self._steps).train(self._watch)

    def solutions(self, longest: Callable[[], int], meter: Meter) -> Iterator[list[IndexWord]]:
        return _words(self._steps).solutions(self.starts, meter)
