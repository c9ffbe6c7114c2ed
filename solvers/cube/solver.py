"""Whether the moves leave the cube solved."""

from collections.abc import Iterator
from typing import NamedTuple

from sympy.combinatorics import Permutation

from models.cube.moves import Colouring, apply, compose, is_solved
from solvers.cube.reader import CubeCase, read_cubes
from solvers.protocol import Solver
from solvers.source import Source


class CubeAnswer(NamedTuple):
    case: CubeCase
    element: Permutation
    after: Colouring

    @property
    def solved(self) -> bool:
        return is_solved(self.after)


class CubeSolver(Solver[CubeCase, CubeAnswer]):
    def read(self, source: Source) -> Iterator[CubeCase]:
        return read_cubes(source)

    def solve(self, case: CubeCase) -> CubeAnswer:
        element = compose(case.moves)
        return CubeAnswer(case, element, apply(element, case.colouring))

    def verdict(self, answer: CubeAnswer) -> str:
        return "Solved!" if answer.solved else "Boo!"


SOLVER = CubeSolver()
