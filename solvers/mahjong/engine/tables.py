"""Every complete holding of one suit, enumerated once by the constraint solver.

The tables assume what `suits_apart` checks. A holding's code is its tally read as one number, a
byte for each rank, so that adding codes adds tiles.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from math import comb

from models.mahjong.problem import Split, slot_names, suit_problem
from models.mahjong.rules import Shape
from models.mahjong.tiles import SPAN, SUITS, TILES, Group, Hand, Suit, Tally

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


@lru_cache(maxsize=4096)
def code_of(tiles: Hand) -> int:
    return sum(256 ** (tile.rank - 1) for tile in tiles)


@lru_cache(maxsize=256)
def table(suit: Suit, count: int, with_pair: bool, shape: Shape) -> Mapping[int, list[Split]]:
    """The solutions of `suit_problem`, by the code of the holding that each makes."""
    found: dict[int, list[Split]] = {}
    slots = slot_names(count, with_pair)
    # python-constraint gives a problem without variables no solution.
    for solution in (
        suit_problem(suit, count, with_pair, shape).getSolutionIter() if slots else [{}]
    ):
        split = tuple(map(solution.__getitem__, slots))
        found.setdefault(sum(map(code_of, split)), []).append(split)
    return found


@lru_cache(maxsize=256)
def codes(suit: Suit, count: int, with_pair: bool, shape: Shape) -> Collection[int]:
    """One for each holding that is `count` melds, and perhaps the pair."""
    if (other := stand_in(suit, shape)) != suit:
        return codes(other, count, with_pair, shape)
    if count and with_pair and not shape.distinct:  # solved apart, the two take far less time
        melds, pairs = codes(suit, count, False, shape), codes(suit, 0, True, shape)
        return {some + pair for some in melds for pair in pairs}
    return table(suit, count, with_pair, shape)


def holdings(suit: Suit, count: int, with_pair: bool, shape: Shape) -> list[Tally]:
    """The same, as the suit's part of a tally."""
    ranks = len(TILES[SPAN[suit]])
    return [code.to_bytes(ranks, "little") for code in codes(suit, count, with_pair, shape)]


def codes_of_size(suit: Suit, size: int, with_pair: bool, shape: Shape) -> Collection[int]:
    count, rest = divmod(size - len(shape.pairs[0]) if with_pair else size, len(shape.melds[0]))
    return codes(suit, count, with_pair, shape) if 0 <= count <= shape.count and not rest else ()
