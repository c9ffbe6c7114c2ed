"""Whether a hand wins, and how."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from models.mahjong.problem import Split
from models.mahjong.riichi.position import Meld, Position
from models.mahjong.rules import JUDGE, Rules, Shape
from models.mahjong.tiles import Hand, Tile, tally
from models.notation.mahjong import as_tiles
from solvers.core.answers import Shown, Unpacks, one_case
from solvers.core.source import only_case
from solvers.display.words import listed
from solvers.mahjong.reader.files import Given, given_rules
from solvers.mahjong.reader.hands import read_hands
from solvers.mahjong.shortcuts import plain_splits, shape_test, winning_test

if TYPE_CHECKING:
    from solvers.mahjong.questions.trace import Backtracking


@dataclass(frozen=True, eq=False)
class MahjongAnswer(Shown, Unpacks):
    view = "solvers.mahjong.views.solve:SolveView"

    hand: Hand  # less the declared melds
    solved: bool
    rules: Rules = JUDGE
    melds: tuple[Meld, ...] = ()
    trace: "Backtracking | None" = None

    _fields = "hand", "solved"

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
    answer = solver_for(given_rules(rules), plain)(
        as_tiles(hand) if isinstance(hand, tuple) else hand
    )
    if not trace:
        return answer
    from solvers.mahjong.questions.trace import trace as traced

    return replace(answer, trace=traced(Position(answer.hand, answer.melds), answer.rules))


@lru_cache(maxsize=64)
def solver_for(rules: Rules, plain: bool) -> Callable[[Given], MahjongAnswer]:
    """What depends on the rules alone is done once, and not for each of a judge's hands."""
    tests = {size: winning_test(rules, size, plain) for size in rules.sizes}

    def answer(hand: Given) -> MahjongAnswer:
        if isinstance(hand, tuple) and len(hand) in tests and isinstance(hand[0], Tile):
            return MahjongAnswer(hand, tests[len(hand)](hand), rules)
        return _answer(one_case(hand), rules, plain)

    return answer


def _answer(given: Hand | Position | str, rules: Rules, plain: bool) -> MahjongAnswer:
    if isinstance(given, str):
        given = only_case(partial(read_hands, rules=rules), given, "hand")
    position = given.taken() if isinstance(given, Position) else Position(given)
    hand, melds = position.hand, position.melds
    if len(hand) not in (sizes := rules.sizes_beside(len(melds))):
        raise ValueError(f"expected {listed(sizes or [0], 'or')} tiles, found {len(hand)}")
    position.check(replace(rules, copies=None))  # too many copies is a loss, not an error
    exists = max(tally(hand + position.declared)) <= (rules.copies or 255)
    solved = exists and any(
        shape_test(shape, rules, plain)(hand) for shape in position.shapes(rules)
    )
    return MahjongAnswer(hand, solved, rules, melds)
