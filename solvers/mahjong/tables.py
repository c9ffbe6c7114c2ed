"""Every complete holding of one suit, enumerated once by the constraint solver."""

from functools import cache
from itertools import repeat

from models.mahjong.problem import suit_problem
from models.mahjong.rules import REGULAR, Shape
from models.mahjong.tiles import SPAN, TILES, Suit, Tally, tally

# The three numbered suits follow the same rules, so one of them stands for all.
ALIKE = {suit: Suit.ZI if suit == Suit.ZI else Suit.WAN for suit in Suit}


def holdings(suit: Suit, count: int, with_pair: bool, shape: Shape = REGULAR) -> frozenset[Tally]:
    """The suit's part of the tally, for each way to make `count` melds and perhaps the pair."""
    kinds = len(TILES[SPAN[suit]])
    return frozenset(map(int.to_bytes, _sums(suit, count, with_pair, shape), repeat(kinds)))


@cache
def _sums(suit: Suit, count: int, with_pair: bool, shape: Shape) -> set[int]:
    """The same tallies as numbers in base 256, so that adding numbers adds tiles."""
    if not count and not with_pair:
        return {0}  # python-constraint gives a problem without variables no solution
    if count and with_pair and not shape.distinct:
        # No constraint joins the pair to the melds, so the two are solved apart.
        pairs = _sums(suit, 0, True, shape)
        return {melds + pair for melds in _sums(suit, count, False, shape) for pair in pairs}
    value = {group: int.from_bytes(tally(group)[SPAN[suit]]) for group in shape.melds + shape.pairs}
    solutions = suit_problem(suit, count, with_pair, shape).getSolutionIter()
    return {sum(map(value.__getitem__, solution.values())) for solution in solutions}
