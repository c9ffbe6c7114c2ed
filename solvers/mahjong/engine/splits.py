"""A hand's splits, put together from the solver's splits of each suit."""

from collections.abc import Callable, Collection
from functools import cache, lru_cache
from itertools import chain, groupby, product

from models.mahjong.problem import Split
from models.mahjong.rules import Shape
from models.mahjong.tiles import SPAN, TILES, Hand, Suit
from solvers.mahjong.engine.tables import code_of, codes, codes_of_size, stand_in, table

_one_of_kind = [256**tile for tile in TILES].__getitem__
_ONE_SUIT = 256**9 - 1
# Some suits can be complete without the pair, with it, in both ways or in neither.
_NO_PAIR, _PAIR = 1, 2
_TOGETHER = [
    [(b if a & _NO_PAIR else 0) | (a if b & _NO_PAIR else 0) for b in range(4)] for a in range(4)
]


_SUIT_OF = [tile.suit for tile in TILES].__getitem__


def tabled_splits(hand: Hand, shape: Shape) -> list[Split]:
    suits = [_in_one_suit(tuple(held), shape) for _, held in groupby(sorted(hand), _SUIT_OF)]
    found = sorted(
        (*sorted(chain(own[:-1], *parts)), own[-1])
        for index, (_, with_pair) in enumerate(suits)
        for own, *parts in product(with_pair, *(m for m, _ in suits[:index] + suits[index + 1 :]))
    )
    # The tables have the pair apart from the melds, so they lack the constraints between the two.
    if shape.pairs == shape.melds:
        found = [split for split in found if split[-1] == max(split)]
    if shape.distinct:
        found = [split for split in found if set(split[-1]).isdisjoint(chain(*split[:-1]))]
    return found


@lru_cache(maxsize=16384)
def _in_one_suit(held: Hand, shape: Shape) -> tuple[list[Split], list[Split]]:
    """The ways into melds alone, and the ways into melds and a pair."""
    suit, code, rest = held[0].suit, code_of(held), len(held) - len(shape.pairs[0])
    with_pair = [
        (*melds, pair)
        for taken, [[pair]] in table(suit, 0, True, shape).items()
        for melds in _into_melds(suit, code - taken, rest, shape)
    ]
    return _into_melds(suit, code, len(held), shape), with_pair


def _into_melds(suit: Suit, code: int, size: int, shape: Shape) -> list[Split]:
    count, rest = divmod(size, len(shape.melds[0]))
    return [] if rest or count < 0 else table(suit, count, False, shape).get(code, [])


@lru_cache(maxsize=64)
def tabled_shape_test(shape: Shape) -> Callable[[Hand], bool]:
    """For hands of one of the shape's sizes."""
    suits = [(8 * span.start, *_table(stand_in(suit, shape), shape)) for suit, span in SPAN.items()]

    def has_shape(hand: Hand) -> bool:
        """Each suit must be complete by itself, and just one hold the pair."""
        counts, pairs = sum(map(_one_of_kind, hand)), _NO_PAIR
        for start, known, look_up in suits:
            code = counts >> start & _ONE_SUIT
            ways = known.get(code) or look_up(code)
            if not ways:
                return False
            pairs = _TOGETHER[pairs][ways]
        return pairs >= _PAIR

    return has_shape


@lru_cache(maxsize=64)
def _table(suit: Suit, shape: Shape) -> tuple[dict[int, int], Callable[[int], int]]:
    """The complete holdings met so far, each with its ways, and a look-up for any other."""
    known: dict[int, int] = {}

    @cache
    def for_size(size: int) -> list[tuple[int, Collection[int], set[int]]]:
        """Each way, with what to take from a holding, and the table that the rest must be in."""
        found: list[tuple[int, Collection[int], Collection[int]]]
        found = [(_NO_PAIR, {0}, codes_of_size(suit, size, False, shape))]
        if shape.distinct:
            found.append((_PAIR, {0}, codes_of_size(suit, size, True, shape)))
        else:  # this spares us a table nine times as large
            melds = codes_of_size(suit, size - len(shape.pairs[0]), False, shape)
            found.append((_PAIR, codes(suit, 0, True, shape), melds))
        return [(way, pairs, set(table)) for way, pairs, table in found if table]

    def look_up(code: int) -> int:
        ways = 0
        for way, pairs, table in for_size(sum(code.to_bytes(9, "little"))):
            if not table.isdisjoint(map(code.__sub__, pairs)):
                known[code] = ways = ways | way
        return ways

    return known, look_up
