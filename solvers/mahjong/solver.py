"""Mahjong behind the Solver protocol."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import TYPE_CHECKING

from models.mahjong.rules import JUDGE, Rules
from models.mahjong.tiles import Hand
from solvers.core.source import Source
from solvers.mahjong.questions.solve import MahjongAnswer, solve, solver_for
from solvers.mahjong.reader.files import Given, given_rules, read_hands
from solvers.protocol import Solver

if TYPE_CHECKING:
    from models.mahjong.riichi.position import Position


class MahjongSolver(Solver["Hand | Position", MahjongAnswer]):
    """Reads hands, and says whether each wins under one rule set."""

    def __init__(
        self, rules: Rules | str = JUDGE, plain: bool = False, trace: bool = False
    ) -> None:
        self._rules = given_rules(rules)
        self._plain = plain
        self._trace = trace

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
