"""A hand's verdict and splits, by decomposition: each suit is looked up in its own tables.

A hand has a shape exactly when each of its holdings is complete, and just one has the pair.
"""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from itertools import chain, groupby, product
from typing import NamedTuple

from models.mahjong.problem import Split
from models.mahjong.rules import Shape
from models.mahjong.tiles import SPAN, TILES, Hand, Suit
from solvers.mahjong.engine.tables import BASE, code_of, codes_of_size, table

_suit_of = [tile.suit for tile in TILES].__getitem__
# The sum of these over a hand is the codes of its four holdings, side by side in one number.
_one_of_kind = [BASE**tile for tile in TILES].__getitem__
_BITS_PER_KIND = 8
_ONE_SUIT = BASE**9 - 1
_CASTING_OUT = BASE - 1  # as with nines: a code's remainder is the sum of its digits, its size


class _Complete(dict[int, tuple[Collection[int], Collection[int]]]):
    """For each size, a suit's complete holdings without the pair and with it. Filled on demand."""

    def __init__(self, suit: Suit, shape: Shape) -> None:
        self._suit = suit
        self._shape = shape

    def __missing__(self, size: int) -> tuple[Collection[int], Collection[int]]:
        without_pair = codes_of_size(self._suit, size, False, self._shape)
        with_pair = codes_of_size(self._suit, size, True, self._shape)
        self[size] = without_pair, with_pair
        return self[size]


@lru_cache(maxsize=64)
def tabled_shape_test(shape: Shape) -> Callable[[Hand], bool]:
    """A test of whether a hand has the shape. The hand must be of one of the shape's sizes."""
    suits = [(_BITS_PER_KIND * span.start, _Complete(suit, shape)) for suit, span in SPAN.items()]

    def has_shape(hand: Hand) -> bool:
        all_codes = sum(map(_one_of_kind, hand))
        # Whether the suits so far can all be complete with no pair among them, and with one.
        no_pair, one_pair = True, False
        for shift, complete in suits:
            code = all_codes >> shift & _ONE_SUIT
            without_pair, with_pair = complete[code % _CASTING_OUT]
            if code in without_pair:
                one_pair = one_pair or (no_pair and code in with_pair)
            elif no_pair and code in with_pair:
                no_pair, one_pair = False, True
            else:
                return False
        return one_pair

    return has_shape


class _SuitSplits(NamedTuple):
    """The ways to split one holding."""

    without_pair: list[Split]
    with_pair: list[Split]  # the pair is last


def tabled_splits(hand: Hand, shape: Shape) -> list[Split]:
    """Every split of a hand of the shape's size, in the order that the plain model gives them."""
    suits = [_split_holding(tuple(held), shape) for _, held in groupby(sorted(hand), _suit_of)]
    without_pair = [suit.without_pair for suit in suits]
    found = []
    for index, suit in enumerate(suits):  # the one that has the pair
        if not suit.with_pair:
            continue
        choices = without_pair[:index] + without_pair[index + 1 :]
        for with_pair, *others in product(suit.with_pair, *choices):
            found.append((*sorted(sum(others, with_pair[:-1])), with_pair[-1]))
    # The tables have the pair apart from the melds, so they lack the constraints between the two.
    if shape.pairs == shape.melds:
        found = [split for split in found if split[-1] == max(split)]
    if shape.distinct:
        found = [split for split in found if set(split[-1]).isdisjoint(chain(*split[:-1]))]
    return sorted(found)


@lru_cache(maxsize=16384)
def _split_holding(held: Hand, shape: Shape) -> _SuitSplits:
    suit = held[0].suit
    code = code_of(held)
    beside_pair = _melds_of_size(suit, len(held) - len(shape.pairs[0]), shape)
    pairs = table(suit, 0, True, shape) if beside_pair else {}
    with_pair = [
        (*melds, pair)
        for pair_code, [[pair]] in pairs.items()
        for melds in beside_pair.get(code - pair_code, ())
    ]
    return _SuitSplits(_melds_of_size(suit, len(held), shape).get(code, []), with_pair)


def _melds_of_size(suit: Suit, size: int, shape: Shape) -> Mapping[int, list[Split]]:
    """The ways to split each holding of that size into melds, by its code."""
    count, left_over = divmod(size, len(shape.melds[0]))
    if left_over or count < 0:
        return {}
    return table(suit, count, False, shape)
