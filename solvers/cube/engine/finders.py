"""The searches that soon find some solution, and prove nothing."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Protocol

import numpy as np

from models.cube.algorithms import Algorithm, simplified
from models.cube.cosets import TURNS
from models.cube.turns import Move, permutation
from solvers.cube.engine.two_phase import TwoPhase
from solvers.permutations.engine.aim import Aim
from solvers.permutations.engine.descent import Meter
from solvers.permutations.engine.rows import Array, Steps, Walk, inverses, is_symmetric, shuffles
from solvers.permutations.engine.words import Words
from solvers.protocol import Watcher

_words = lru_cache(maxsize=2)(Words)


class Finder(Protocol):
    is_short: bool  # its solutions are within a few moves of the shortest

    @property
    def starts(self) -> Array:
        """The rows that it would solve. With none, it cannot help."""

    def prepare(self) -> None:
        """Builds its tables."""

    def solutions(self, longest: Callable[[], int], meter: Meter) -> Iterator[list[Walk]]: ...


class Speller:
    """From a cube's moves to the numbers of those that are allowed. R2 may be R and R."""

    def __init__(self, moves: Sequence[Algorithm]) -> None:
        singles = [(n, each[0]) for n, each in enumerate(moves) if len(each) == 1][::-1]
        self.known: dict[Move, Walk] = {
            move: (number,) * times
            for times in (3, 2, 1)
            for number, turn in singles
            for move in simplified((turn,) * times)
        }

    def spelt(self, found: Sequence[Algorithm]) -> list[Walk]:
        spellable = (moves for moves in found if self.known.keys() >= set(moves))
        return [tuple(n for move in moves for n in self.known[move]) for moves in spellable]


speller_for = lru_cache(maxsize=16)(Speller)


class InTwoPhases(Finder):
    """For a 3x3, if the moves can make every face turn."""

    is_short = True

    def __init__(
        self, cube: Array, aim: Aim, speller: Speller, is_usual: bool, watch: Watcher
    ) -> None:
        self._cube, self._aim, self._speller, self._watch = cube, aim, speller, watch
        self._is_usual = is_usual

    @cached_property
    def starts(self) -> Array:
        if self._aim.is_whole and self._is_usual and len(self._aim.needs) == 1:
            ending = np.array([min(stickers) for stickers in self._aim.needs[0].values()], np.uint8)
            return np.asarray(inverses(ending)[self._cube][None])
        return self._aim.starts(self._cube, tuple(map(permutation, TURNS)), self._watch)

    def prepare(self) -> None:
        TwoPhase.shared(self._watch)

    def solutions(self, longest: Callable[[], int], meter: Meter) -> Iterator[list[Walk]]:
        batches = TwoPhase.shared(self._watch).solutions(self.starts, longest, meter)
        return map(self._speller.spelt, batches)


class ByTheChain(Finder):
    """For any puzzle, if one of the steps undoes each."""

    is_short = False

    def __init__(self, cube: Array, aim: Aim, steps: Steps, watch: Watcher) -> None:
        self._cube, self._aim, self._steps, self._watch = cube, aim, steps, watch

    @cached_property
    def starts(self) -> Array:
        if not is_symmetric(shuffles(self._steps)):
            return np.empty((0, len(self._cube)))
        return self._aim.starts(self._cube, self._steps, self._watch)

    def prepare(self) -> None:
        _words(self._steps).train(self._watch)

    def solutions(self, longest: Callable[[], int], meter: Meter) -> Iterator[list[Walk]]:
        return _words(self._steps).solutions(self.starts, meter)
