"""Every complete holding of one suit, enumerated once by the constraint solver.

A holding's code is its tally as a number in base 16, so adding codes adds tiles. 11123 is
0x311000000. No digit overflows, since a hand has 14 tiles.
"""

from collections.abc import Iterable, Set
from functools import cache

from models.mahjong.problem import suit_problem
from models.mahjong.rules import REGULAR, Shape
from models.mahjong.tiles import SPAN, TILES, Suit, Tally, Tile

# The three numbered suits follow the same rules, so one of them stands for all.
ALIKE = {suit: Suit.ZI if suit == Suit.ZI else Suit.WAN for suit in Suit}

_DIGIT_VALUES = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))


def code(tiles: Iterable[Tile]) -> int:
    """For tiles of one suit."""
    return sum(16 ** (9 - tile.rank) for tile in tiles)


@cache
def codes(suit: Suit, count: int, with_pair: bool, shape: Shape = REGULAR) -> Set[int]:
    """One for each way to make `count` melds, and perhaps the pair."""
    if not count and not with_pair:
        return {0}  # python-constraint gives a problem without variables no solution
    if count and with_pair and not shape.distinct:
        # No constraint joins the pair to the melds, so the two are solved apart.
        pairs = codes(suit, 0, True, shape)
        return {melds + pair for melds in codes(suit, count, False, shape) for pair in pairs}
    solutions = suit_problem(suit, count, with_pair, shape).getSolutionIter()
    group_code = cache(code)
    return {sum(map(group_code, solution.values())) for solution in solutions}


def holdings(suit: Suit, count: int, with_pair: bool, shape: Shape = REGULAR) -> frozenset[Tally]:
    """The same, as the suit's part of a tally."""
    kinds, found = len(TILES[SPAN[suit]]), codes(suit, count, with_pair, shape)
    return frozenset((b"%09x" % each).translate(_DIGIT_VALUES)[:kinds] for each in found)
