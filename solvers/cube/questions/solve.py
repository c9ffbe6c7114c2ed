"""Whether the moves leave the cube solved."""

from dataclasses import dataclass

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.moves import Colouring, CubeCase, apply, compose, is_solved
from models.cube.stickers import size_of
from solvers.core.answers import Shown, Unpacks
from solvers.cube.reader.arguments import given_case, given_moves


@dataclass(frozen=True, eq=False)
class CubeAnswer(Shown, Unpacks):
    """A cube and its moves, their product, and the colours that it leaves."""

    view = "solvers.cube.views.solve:SolveView"

    case: CubeCase
    element: Permutation
    after: Colouring

    _fields = "case", "element", "after"

    @property
    def solved(self) -> bool:
        return is_solved(self.after)

    @property
    def verdict(self) -> str:
        return "Solved!" if self.solved else "Boo!"


def solve(
    cube: CubeCase | str,
    moves: Algorithm | str = (),
    size: int | None = None,
    *,
    plain: bool = False,
) -> CubeAnswer:
    """Is the cube solved after its own moves, and then these? The answer is always `plain`."""
    colouring, first = given_case(cube, size)
    size = size_of(len(colouring))
    case = CubeCase(colouring, first + given_moves(moves, size) if moves else first)
    element = compose(case.moves, size)
    return CubeAnswer(case, element, apply(element, colouring))
