"""What an algorithm does."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, overload

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.grips import around_the_core, rotations, without_rotations
from models.cube.moves import Colouring, apply, compose, is_solved, solved
from solvers.core.answers import Shown
from solvers.cube.questions.puzzles import refuse_beside
from solvers.cube.questions.puzzles.analyze import Effect, effect_on
from solvers.cube.reader.arguments import given_moves
from solvers.cube.shortcuts import require_rewritable
from solvers.permutations.reader.puzzles import GivenPuzzle


@dataclass(frozen=True)
class Analysis(Shown):
    view = "solvers.cube.views.analyze:AnalyzeView"

    moves: Algorithm
    element: Permutation
    size: int

    @property
    def order(self) -> int:
        return int(self.element.order())

    @property
    def after(self) -> Colouring:
        return apply(self.element, solved(self.size))

    @property
    def solved(self) -> bool:
        return is_solved(self.after)

    @cached_property
    def regrip(self) -> Algorithm:
        """The rotation that brings the centres home, or without centres undoes the rotations."""
        way = around_the_core if self.size % 2 else without_rotations
        return rotations(self.size)[~way(self.moves, self.size)[1]]

    @property
    def upright(self) -> Permutation:
        """The effect with that done."""
        return self.element * compose(self.regrip, self.size)


@overload
def analyze(algorithm: Any, *, puzzle: GivenPuzzle) -> Effect: ...
@overload
def analyze(algorithm: Algorithm | str, size: int = 3, *, niss: bool = False) -> Analysis: ...
def analyze(
    algorithm: Any, size: int = 3, *, niss: bool = False, puzzle: GivenPuzzle | None = None
) -> Analysis | Effect:
    """What do these moves do to a solved cube?"""
    if puzzle is not None:
        refuse_beside("puzzle", size=size != 3, niss=niss)
        return effect_on(puzzle, algorithm)
    moves = given_moves(algorithm, size, niss=niss)
    require_rewritable(moves, size)
    return Analysis(moves, compose(moves, size), size)
