"""Whether a hand wins, and how."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from models.mahjong.notation import as_tiles
from models.mahjong.problem import Split, splits
from models.mahjong.rules import JUDGE, Rules, Shape, as_rules
from models.mahjong.tiles import Hand, Tile
from solvers.answers import Shown, Unpacks
from solvers.display.words import listed
from solvers.mahjong.engine.verdicts import shape_test, winning_test
from solvers.mahjong.reader import read_hands
from solvers.source import only_case


@dataclass(frozen=True)
class MahjongAnswer(Shown, Unpacks):
    hand: Hand
    solved: bool
    rules: Rules = JUDGE

    _fields = "hand", "solved"

    @property
    def verdict(self) -> str:
        return "Blessing of Heaven" if self.solved else "Bad luck"

    def shapes(self) -> list[Shape]:
        """Those that the hand has."""
        fitting = [shape for shape in self.rules.shapes if len(self.hand) in shape.sizes]
        return [shape for shape in fitting if self.solved and shape_test(shape)(self.hand)]

    def splits(self) -> list[Split]:
        return [split for shape in self.shapes() for split in splits(self.hand, shape)]


def solve(hand: Hand | str, rules: Rules | str = JUDGE) -> MahjongAnswer:
    """Does the hand win?"""
    return solver_for(as_rules(rules))(hand if isinstance(hand, str) else as_tiles(hand))


@lru_cache(maxsize=64)
def solver_for(rules: Rules) -> Callable[[Hand | str], MahjongAnswer]:
    """What depends on the rules alone is done once, and not for each of a judge's hands."""
    tests = {size: winning_test(rules, size) for size in rules.sizes}
    read = partial(read_hands, rules=rules)

    def answer(hand: Hand | str) -> MahjongAnswer:
        if not isinstance(hand, tuple) or not hand or not isinstance(hand[0], Tile):
            hand = only_case(read, hand, "hand") if isinstance(hand, str) else as_tiles(hand)
        if len(hand) not in tests:
            raise ValueError(f"expected {listed(sorted(tests), 'or')} tiles, found {len(hand)}")
        return MahjongAnswer(hand, tests[len(hand)](hand), rules)

    return answer
