"""Whether a hand wins, and how."""

from collections.abc import Iterator, Set
from functools import cache
from typing import NamedTuple

from models.mahjong.problem import hand_problem, slot_names
from models.mahjong.rules import REGULAR, Shape
from models.mahjong.tiles import HAND_SIZE, SUITS, TILES, Group, Hand, Suit
from solvers.mahjong.reader import read_hands
from solvers.mahjong.tables import ALIKE, code, codes
from solvers.protocol import Solver
from solvers.source import Source

Split = tuple[Group, ...]  # the melds in order, then the pair

_SUITS = [ALIKE[suit] for suit in SUITS]
# The four suits' codes stand side by side in one number.
_code_in_hand = [code([tile]) << 36 * SUITS.index(tile.suit) for tile in TILES].__getitem__


def splits(hand: Hand, shape: Shape = REGULAR) -> list[Split]:
    """Every solution of the plain model."""
    slots = slot_names(shape.count)
    solutions = hand_problem(hand, shape).getSolutions()
    return sorted(tuple(solution[slot] for slot in slots) for solution in solutions)


@cache
def complete_holdings(suit: Suit, size: int) -> Set[int]:
    """The codes of what `size` tiles of one suit can be in a winning hand."""
    count, rest = divmod(size, 3)
    return set() if rest == 1 else codes(suit, count, rest == 2, REGULAR)


def wins(hand: Hand) -> bool:
    """No group spans two suits, so each suit must be complete, and just one hold the pair."""
    rest, pairs = sum(map(_code_in_hand, hand)), 0
    for suit in _SUITS:
        rest, holding = rest >> 36, rest & 0xFFFFFFFFF  # the next nine digits
        size = holding % 15  # the sum of the digits, as in casting out nines
        if holding not in complete_holdings(suit, size):
            return False
        pairs += size % 3 == 2
    return pairs == 1


class MahjongAnswer(NamedTuple):
    hand: Hand
    solved: bool

    def splits(self) -> list[Split]:
        return splits(self.hand) if self.solved else []


class MahjongSolver(Solver[Hand, MahjongAnswer]):
    def read(self, source: Source) -> Iterator[Hand]:
        return read_hands(source)

    def solve(self, case: Hand) -> MahjongAnswer:
        if len(case) != HAND_SIZE:
            raise ValueError(f"expected {HAND_SIZE} tiles, found {len(case)}")
        return MahjongAnswer(case, wins(case))

    def verdict(self, answer: MahjongAnswer) -> str:
        return "Blessing of Heaven" if answer.solved else "Bad luck"


SOLVER = MahjongSolver()
