"""Whether a hand wins, and how."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from models.mahjong.notation import as_tiles
from models.mahjong.position import Meld, Position
from models.mahjong.problem import Split, splits
from models.mahjong.rules import JUDGE, Rules, Shape, as_rules
from models.mahjong.tiles import Hand, Tile, tally
from solvers.answers import Dealt, Shown, Unpacks, one_case
from solvers.display.words import listed
from solvers.mahjong.engine.verdicts import shape_test, winning_test
from solvers.mahjong.reader.files import read_hands
from solvers.source import only_case

Given = Hand | Position | str | Dealt[Hand]


@dataclass(frozen=True, eq=False)
class MahjongAnswer(Shown, Unpacks):
    hand: Hand  # less the declared melds
    solved: bool
    rules: Rules = JUDGE
    melds: tuple[Meld, ...] = ()

    _fields = "hand", "solved"

    @property
    def verdict(self) -> str:
        return "Blessing of Heaven" if self.solved else "Bad luck"

    def shapes(self) -> list[Shape]:
        """Those that the hand has."""
        fitting = self.rules.shapes_for(len(self.hand), len(self.melds))
        return [shape for shape in fitting if self.solved and shape_test(shape)(self.hand)]

    def splits(self) -> list[Split]:
        """Of the concealed tiles."""
        return [split for shape in self.shapes() for split in splits(self.hand, shape)]


def solve(hand: Given, rules: Rules | str = JUDGE) -> MahjongAnswer:
    """Does the hand win?"""
    return solver_for(as_rules(rules))(as_tiles(hand) if isinstance(hand, tuple) else hand)


@lru_cache(maxsize=64)
def solver_for(rules: Rules) -> Callable[[Given], MahjongAnswer]:
    """What depends on the rules alone is done once, and not for each of a judge's hands."""
    tests = {size: winning_test(rules, size) for size in rules.sizes}

    def answer(hand: Given) -> MahjongAnswer:
        if isinstance(hand, tuple) and len(hand) in tests and isinstance(hand[0], Tile):
            return MahjongAnswer(hand, tests[len(hand)](hand), rules)
        return _answer(one_case(hand), rules)

    return answer


def _answer(given: Hand | Position | str, rules: Rules) -> MahjongAnswer:
    if isinstance(given, str):
        given = only_case(partial(read_hands, rules=rules), given, "hand")
    position = given.taken() if isinstance(given, Position) else Position(given)
    hand, melds = position.hand, position.melds
    if len(hand) not in (sizes := rules.sizes_beside(len(melds))):
        raise ValueError(f"expected {listed(sizes or [0], 'or')} tiles, found {len(hand)}")
    position.check(Rules(rules.name, None, rules.shapes))  # too many copies is a loss, not an error
    exists = max(tally(hand + position.declared)) <= (rules.copies or 255)
    solved = exists and any(shape_test(shape)(hand) for shape in position.shapes(rules))
    return MahjongAnswer(hand, solved, rules, melds)
