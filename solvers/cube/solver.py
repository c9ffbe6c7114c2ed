"""The cube behind the Solver protocol."""

from collections.abc import Iterator

from models.cube.moves import CubeCase
from solvers.core.source import Source
from solvers.cube.questions.solve import CubeAnswer, solve
from solvers.cube.reader.contest import read_cubes
from solvers.protocol import Solver


class CubeSolver(Solver[CubeCase, CubeAnswer]):
    """The contest's question: is the cube solved after these turns?"""

    def __init__(self, plain: bool = False) -> None:
        """The cube's verdict has no shortcut, so it is always plain."""

    def read(self, source: Source | str) -> Iterator[CubeCase]:
        return read_cubes(Source.of(source))

    def solve(self, case: CubeCase) -> CubeAnswer:
        return solve(case)

    def verdict(self, answer: CubeAnswer) -> str:
        return answer.verdict


SOLVER = CubeSolver()
