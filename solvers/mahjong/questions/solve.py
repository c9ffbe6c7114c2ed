"""Whether a hand wins, and how."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from models.mahjong.problem import Split
from models.mahjong.rules import JUDGE, Rules, Shape
from models.mahjong.tiles import Hand, Tile
from models.notation.mahjong import as_tiles
from solvers.core.answers import Shown, Unpacks
from solvers.mahjong.reader.files import Given, given_rules
from solvers.mahjong.shortcuts import plain_splits, shape_test, winning_test

if TYPE_CHECKING:  # the contest's hands need neither
    from models.mahjong.riichi.position import Meld
    from solvers.constraints.questions.trace import Backtracking


@dataclass(frozen=True, eq=False, init=False)
class MahjongAnswer(Shown, Unpacks):
    """Whether a hand wins. Its splits are found when they are asked for."""

    view = "solvers.mahjong.views.solve:SolveView"

    hand: Hand  # less the declared melds
    solved: bool
    rules: Rules = JUDGE
    melds: tuple[Meld, ...] = ()
    trace: Backtracking | None = None

    _fields = "hand", "solved"

    def __init__(
        self,
        hand: Hand,
        solved: bool,
        rules: Rules = JUDGE,
        melds: tuple[Meld, ...] = (),
        trace: Backtracking | None = None,
    ) -> None:
        # A frozen dataclass's own `__init__` takes half as long as the verdict does.
        fields = self.__dict__
        fields["hand"] = hand
        fields["solved"] = solved
        fields["rules"] = rules
        fields["melds"] = melds
        fields["trace"] = trace

    @property
    def verdict(self) -> str:
        return "Blessing of Heaven" if self.solved else "Bad luck"

    def ways(self) -> dict[Shape, list[Split]]:
        """The shapes that the hand has, each with the model's splits of the concealed tiles."""
        fitting = self.rules.shapes_for(len(self.hand), len(self.melds)) if self.solved else ()
        return {shape: found for shape in fitting if (found := plain_splits(self.hand, shape))}

    def shapes(self) -> list[Shape]:
        return list(self.ways())

    def splits(self) -> list[Split]:
        return [split for found in self.ways().values() for split in found]


def solve(
    hand: Given, rules: Rules | str = JUDGE, *, plain: bool = False, trace: bool = False
) -> MahjongAnswer:
    """Does the hand win?"""
    if isinstance(hand, tuple):
        hand = as_tiles(hand)
    answer = solver_for(given_rules(rules), plain)(hand)
    return _with_trace(answer) if trace else answer


@lru_cache(maxsize=64)
def solver_for(rules: Rules, plain: bool) -> Callable[[Given], MahjongAnswer]:
    """What depends on the rules alone is done once, and not for each of a judge's hands."""
    tests = {size: winning_test(rules, size, plain) for size in rules.sizes}

    def answer(hand: Given) -> MahjongAnswer:
        if isinstance(hand, tuple) and len(hand) in tests and isinstance(hand[0], Tile):
            return MahjongAnswer(hand, tests[len(hand)](hand), rules)
        return _checked_answer(hand, rules, plain)

    return answer


def _checked_answer(given: Given, rules: Rules, plain: bool) -> MahjongAnswer:
    """For text, a position, or anything else but bare tiles of a winning size."""
    from solvers.mahjong.reader.hands import whole_hand

    position = whole_hand(given, rules)
    tests = (shape_test(shape, rules, plain) for shape in position.shapes(rules))
    solved = not position.excess(rules) and any(test(position.hand) for test in tests)
    return MahjongAnswer(position.hand, solved, rules, position.melds)


def _with_trace(answer: MahjongAnswer) -> MahjongAnswer:
    from models.mahjong.riichi.position import Position
    from solvers.mahjong.questions.trace import trace

    return replace(answer, trace=trace(Position(answer.hand, answer.melds), answer.rules))
