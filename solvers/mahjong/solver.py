"""Mahjong behind the Solver protocol."""

from collections.abc import Iterator

from models.mahjong.rules import JUDGE
from models.mahjong.tiles import Hand
from solvers.mahjong.questions.solve import MahjongAnswer, solver_for
from solvers.mahjong.reader import read_hands
from solvers.protocol import Solver
from solvers.source import Source

_solve = solver_for(JUDGE)


class MahjongSolver(Solver[Hand, MahjongAnswer]):
    def read(self, source: Source | str) -> Iterator[Hand]:
        return read_hands(Source.of(source))

    def solve(self, case: Hand) -> MahjongAnswer:
        return _solve(case)

    def verdict(self, answer: MahjongAnswer) -> str:
        return answer.verdict


SOLVER = MahjongSolver()
