"""The searches that soon find some solution, and prove nothing."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache

import numpy as np
from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm, simplified
from models.cube.cosets import TURNS
from models.cube.goals import Goal
from models.cube.turns import Move, permutation
from solvers.cube.engine.encoding import aim_of, generators_of
from solvers.cube.engine.two_phase import TwoPhase
from solvers.permutations.engine.goal_test import Aim
from solvers.permutations.engine.ida_star import Meter
from solvers.permutations.engine.search import AnytimeSearch
from solvers.permutations.engine.states import (
    Array,
    IndexWord,
    as_row,
    inverses,
)
from solvers.permutations.engine.suboptimal import ByTheChain, Finder
from solvers.protocol import Watcher


class Speller:
    """From a cube's moves to the numbers of those that are allowed. R2 may be R and R."""

    def __init__(self, moves: Sequence[Algorithm]) -> None:
        singles = [(n, each[0]) for n, each in enumerate(moves) if len(each) == 1][::-1]
        self.known: dict[Move, IndexWord] = {
            move: (number,) * times
            for times in (3, 2, 1)
            for number, turn in singles
            for move in simplified((turn,) * times)
        }

    def spelt(self, found: Sequence[Algorithm]) -> list[IndexWord]:
        spellable = (moves for moves in found if self.known.keys() >= set(moves))
        return [tuple(n for move in moves for n in self.known[move]) for moves in spellable]


_speller = lru_cache(maxsize=16)(Speller)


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

    def solutions(self, longest: Callable[[], int], meter: Meter) -> Iterator[list[IndexWord]]:
        batches = TwoPhase.shared(self._watch).solutions(self.starts, longest, meter)
        return map(self._speller.spelt, batches)


def cube_search(
    element: Permutation,
    ways: tuple[Goal, ...],
    moves: tuple[Algorithm, ...],
    count: int,
    watch: Watcher,
) -> AnytimeSearch:
    cube, aim, steps = as_row(element), aim_of(ways), generators_of(moves, size := ways[0].size)
    finder: Finder = ByTheChain(cube, aim, steps, watch)
    if size == 3 and (speller := _speller(moves)).known.keys() >= set(TURNS):
        finder = InTwoPhases(cube, aim, speller, moves == tuple(zip(TURNS)), watch)
    return AnytimeSearch(cube, aim, steps, finder, count, watch)


def as_index_words(
    algorithms: Sequence[Algorithm], moves: tuple[Algorithm, ...]
) -> list[IndexWord]:
    """Those of the algorithms that can be written in the moves."""
    return _speller(moves).spelt(algorithms)
