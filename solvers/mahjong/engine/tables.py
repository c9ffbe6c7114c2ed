"""The suit tables: every complete holding of one suit, from the solutions of `suit_problem`.

holding  the tiles that a hand has of one suit
code     a holding's tally read as one number, a byte for each rank, so adding codes adds tiles

The tables assume what `suits_apart` checks.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from math import comb

from models.mahjong.problem import Split, slot_names, suit_problem
from models.mahjong.rules import Shape
from models.mahjong.tiles import SPAN, SUITS, TILES, Group, Hand, Suit, Tally

BASE = 256  # of a code, whose digits are the copies of each rank
_MOST_CHOICES = 100_000  # more would take the solver longer than a search for each hand


def _in_suit(groups: tuple[Group, ...], suit: Suit) -> list[Group]:
    return [group for group in groups if group[0].suit == suit]


def _ranks(groups: tuple[Group, ...], suit: Suit) -> list[list[int]]:
    return [[tile.rank for tile in group] for group in _in_suit(groups, suit)]


@lru_cache(maxsize=64)
def suits_apart(shape: Shape) -> bool:
    """Whether the shape splits into a small problem for each suit.

    Each group must keep to one suit, all melds must be of one size, and so must all pairs.
    """
    most = max(len(_ranks(shape.melds, suit)) for suit in SUITS)
    choices = comb(most, most // 2) if shape.distinct else comb(most + shape.count, shape.count)
    return (
        all(group[0].suit == group[-1].suit for group in shape.melds + shape.pairs)
        and len(set(map(len, shape.melds))) == len(set(map(len, shape.pairs))) == 1
        and choices <= _MOST_CHOICES
        and max(shape.sizes) < BASE - 1
    )


@lru_cache(maxsize=256)
def stand_in(suit: Suit, shape: Shape) -> Suit:
    """The first suit with the same ranks and groups as this one, whose tables it shares."""

    def rules_in(each: Suit) -> object:
        return len(TILES[SPAN[each]]), _ranks(shape.melds, each), _ranks(shape.pairs, each)

    return next(other for other in SUITS if rules_in(other) == rules_in(suit))


@lru_cache(maxsize=4096)
def code_of(tiles: Hand) -> int:
    """The code of some tiles of one suit."""
    return sum(BASE ** (tile.rank - 1) for tile in tiles)


@lru_cache(maxsize=256)
def table(suit: Suit, count: int, with_pair: bool, shape: Shape) -> Mapping[int, list[Split]]:
    """The solutions of `suit_problem`, by the code of the holding that each makes."""
    slots = slot_names(count, with_pair)
    if not slots:  # python-constraint gives a problem without variables no solution
        return {0: [()]}
    if (other := stand_in(suit, shape)) != suit:
        theirs, ours = (_in_suit(shape.melds + shape.pairs, each) for each in (other, suit))
        twin = dict(zip(theirs, ours, strict=True)).__getitem__
        shared = table(other, count, with_pair, shape)
        return {code: [tuple(map(twin, split)) for split in shared[code]] for code in shared}
    found: dict[int, list[Split]] = {}
    for solution in suit_problem(suit, count, with_pair, shape).getSolutionIter():
        split = tuple(map(solution.__getitem__, slots))
        found.setdefault(sum(map(code_of, split)), []).append(split)
    return found


@lru_cache(maxsize=256)
def codes(suit: Suit, count: int, with_pair: bool, shape: Shape) -> Collection[int]:
    """The code of each holding that is `count` melds, and perhaps the pair."""
    if (other := stand_in(suit, shape)) != suit:
        return codes(other, count, with_pair, shape)
    if shape.distinct or not (count and with_pair):
        return table(suit, count, with_pair, shape)
    # The pair does not limit the melds. Adding it afterwards spares a search nine times as large.
    melds, pairs = codes(suit, count, False, shape), codes(suit, 0, True, shape)
    return {rest + pair for pair in pairs for rest in melds}


def holdings(suit: Suit, count: int, with_pair: bool, shape: Shape) -> list[Tally]:
    """The same holdings, each as the suit's part of a tally."""
    ranks = len(TILES[SPAN[suit]])
    return [code.to_bytes(ranks, "little") for code in codes(suit, count, with_pair, shape)]


def codes_of_size(suit: Suit, size: int, with_pair: bool, shape: Shape) -> Collection[int]:
    """The codes of the complete holdings that have `size` tiles."""
    in_melds = size - len(shape.pairs[0]) if with_pair else size
    count, left_over = divmod(in_melds, len(shape.melds[0]))
    if left_over or not 0 <= count <= shape.count:
        return ()
    return codes(suit, count, with_pair, shape)
