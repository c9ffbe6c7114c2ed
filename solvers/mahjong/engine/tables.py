"""Every complete holding of one suit, enumerated once by the constraint solver.

The tables assume what `suits_apart` checks. A holding's code is its tally read as one number, a
byte for each rank, so that adding codes adds tiles.
"""

from collections.abc import Set
from functools import cache, lru_cache
from math import comb

from models.mahjong.problem import suit_problem
from models.mahjong.rules import REGULAR, Shape
from models.mahjong.tiles import SPAN, SUITS, TILES, Group, Suit, Tally

_MOST_CHOICES = 100_000  # more would take the solver longer than a search for each hand


def _ranks(groups: tuple[Group, ...], suit: Suit) -> list[list[int]]:
    return [[tile.rank for tile in group] for group in groups if group[0].suit == suit]


@lru_cache(maxsize=64)
def suits_apart(shape: Shape) -> bool:
    """Each group keeps to one suit, all melds are of one size, and so are all pairs."""
    most = max(len(_ranks(shape.melds, suit)) for suit in SUITS)
    choices = comb(most, most // 2) if shape.distinct else comb(most + shape.count, shape.count)
    return (
        all(group[0].suit == group[-1].suit for group in shape.melds + shape.pairs)
        and len(set(map(len, shape.melds))) == len(set(map(len, shape.pairs))) == 1
        and choices <= _MOST_CHOICES
    )


@lru_cache(maxsize=256)
def stand_in(suit: Suit, shape: Shape) -> Suit:
    """Suits with the same ranks and the same groups share the tables of the first."""

    def rules_in(each: Suit) -> object:
        return len(TILES[SPAN[each]]), _ranks(shape.melds, each), _ranks(shape.pairs, each)

    return next(other for other in SUITS if rules_in(other) == rules_in(suit))


@cache
def _code(group: Group) -> int:
    return sum(256 ** (tile.rank - 1) for tile in group)


@lru_cache(maxsize=256)
def _codes(suit: Suit, count: int, with_pair: bool, shape: Shape) -> Set[int]:
    if not count and not with_pair:
        return {0}  # python-constraint gives a problem without variables no solution
    if count and with_pair and not shape.distinct:
        # No constraint joins the pair to the melds, so the two are solved apart.
        pairs = _codes(suit, 0, True, shape)
        return {melds + pair for melds in _codes(suit, count, False, shape) for pair in pairs}
    solutions = suit_problem(suit, count, with_pair, shape).getSolutionIter()
    return {sum(map(_code, solution.values())) for solution in solutions}


def codes(suit: Suit, count: int, with_pair: bool, shape: Shape = REGULAR) -> Set[int]:
    """One for each holding that is `count` melds, and perhaps the pair."""
    return _codes(stand_in(suit, shape), count, with_pair, shape)


def holdings(suit: Suit, count: int, with_pair: bool, shape: Shape = REGULAR) -> list[Tally]:
    """The same, as the suit's part of a tally."""
    ranks = len(TILES[SPAN[suit]])
    return [code.to_bytes(ranks, "little") for code in codes(suit, count, with_pair, shape)]


def codes_of_size(suit: Suit, size: int, with_pair: bool, shape: Shape) -> Set[int]:
    count, rest = divmod(size - len(shape.pairs[0]) if with_pair else size, len(shape.melds[0]))
    return codes(suit, count, with_pair, shape) if 0 <= count <= shape.count and not rest else set()
