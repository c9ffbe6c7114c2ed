"""Mahjong behind the Solver protocol."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from models.mahjong.riichi.position import Position
from models.mahjong.rules import JUDGE, Rules
from models.mahjong.tiles import Hand
from solvers.core.source import Source
from solvers.mahjong.questions.solve import MahjongAnswer, solve, solver_for
from solvers.mahjong.reader.files import Given, given_rules
from solvers.mahjong.reader.hands import read_hands
from solvers.protocol import Solver


class MahjongSolver(Solver[Hand | Position, MahjongAnswer]):
    def __init__(
        self, rules: Rules | str = JUDGE, plain: bool = False, trace: bool = False
    ) -> None:
        self._rules, self._plain, self._trace = given_rules(rules), plain, trace

    @cached_property
    def _solve(self) -> Callable[[Given], MahjongAnswer]:
        if self._trace:
            return partial(solve, rules=self._rules, plain=self._plain, trace=True)
        return solver_for(self._rules, self._plain)

    def read(self, source: Source | str) -> Iterator[Hand | Position]:
        return read_hands(Source.of(source), self._rules)

    def solve(self, case: Hand | Position) -> MahjongAnswer:
        return self._solve(case)

    def verdict(self, answer: MahjongAnswer) -> str:
        return answer.verdict


SOLVER = MahjongSolver()
