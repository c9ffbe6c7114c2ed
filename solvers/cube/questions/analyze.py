"""What an algorithm does."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, overload

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.grips import around_the_core, rotations, without_rotations
from models.cube.moves import Colouring, apply, compose, is_solved, solved
from solvers.cube.questions import cube_or_puzzle, unless_usual
from solvers.cube.reader.arguments import given_moves
from solvers.cube.shortcuts import require_rewritable
from solvers.permutations.questions import analyze as general
from solvers.permutations.questions.analyze import Analysis, PuzzleAnalysis
from solvers.permutations.reader.puzzles import GivenPuzzle


@dataclass(frozen=True)
class CubeAnalysis(Analysis[Algorithm]):
    """What an algorithm does to a cube, and what it does once the cube is held as before."""

    view = "solvers.cube.views.analyze:CubeAnalysisView"

    size: int

    @property
    def after(self) -> Colouring:
        return apply(self.element, solved(self.size))

    @property
    def solved(self) -> bool:
        return is_solved(self.after)

    @cached_property
    def regrip(self) -> Algorithm:
        """The rotation that brings the centres home, or without centres undoes the rotations."""
        rewrite = around_the_core if self.size % 2 else without_rotations
        _, rotation = rewrite(self.moves, self.size)
        return rotations(self.size)[~rotation]

    @property
    def upright(self) -> Permutation:
        """The effect with that done."""
        return self.element * compose(self.regrip, self.size)


@overload
def analyze(algorithm: Any, *, puzzle: GivenPuzzle) -> PuzzleAnalysis: ...
@overload
def analyze(algorithm: Algorithm | str, size: int = 3, *, niss: bool = False) -> CubeAnalysis: ...
def analyze(
    algorithm: Any, size: int = 3, *, niss: bool = False, puzzle: GivenPuzzle | None = None
) -> CubeAnalysis | PuzzleAnalysis:
    """What do these moves do to a solved cube?"""
    return cube_or_puzzle(
        puzzle, _analyze_cube, general.analyze, algorithm, size=unless_usual(size), niss=niss
    )


def _analyze_cube(algorithm: Algorithm | str, size: int = 3, niss: bool = False) -> CubeAnalysis:
    moves = given_moves(algorithm, size, niss=niss)
    require_rewritable(moves, size)
    return CubeAnalysis(moves, compose(moves, size), size)
