"""Mahjong behind the Solver protocol."""

from collections.abc import Iterator

from models.mahjong.position import Position
from models.mahjong.rules import JUDGE, Rules, as_rules
from models.mahjong.tiles import Hand
from solvers.mahjong.questions.solve import MahjongAnswer, solver_for
from solvers.mahjong.reader.files import read_hands
from solvers.protocol import Solver
from solvers.source import Source


class MahjongSolver(Solver[Hand | Position, MahjongAnswer]):
    def __init__(self, rules: Rules | str = JUDGE) -> None:
        self._rules = as_rules(rules)
        self._solve = solver_for(self._rules)

    def read(self, source: Source | str) -> Iterator[Hand | Position]:
        return read_hands(Source.of(source), self._rules)

    def solve(self, case: Hand | Position) -> MahjongAnswer:
        return self._solve(case)

    def verdict(self, answer: MahjongAnswer) -> str:
        return answer.verdict


SOLVER = MahjongSolver()
