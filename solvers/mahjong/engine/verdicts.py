"""Whether a hand has a shape: from the solver's tables if they apply, or else from the solver."""

from collections.abc import Callable, Collection
from functools import cache, lru_cache

from models.mahjong.rules import JUDGE, Rules, Shape
from models.mahjong.tiles import SPAN, TILES, Hand, Suit, tally
from solvers.core.checksums import gives_way
from solvers.mahjong.engine.plain import plain_splits
from solvers.mahjong.engine.tables import codes, codes_of_size, stand_in, suits_apart

_one_of_kind = [256**tile for tile in TILES].__getitem__
_ONE_SUIT = 256**9 - 1
# Some suits can be complete without the pair, with it, in both ways or in neither.
_NO_PAIR, _PAIR = 1, 2
_TOGETHER = [
    [(b if a & _NO_PAIR else 0) | (a if b & _NO_PAIR else 0) for b in range(4)] for a in range(4)
]


def wins(hand: Hand, rules: Rules = JUDGE) -> bool:
    return winning_test(rules, len(hand))(hand)


@lru_cache(maxsize=64)
def winning_test(rules: Rules, size: int, plain: bool = False) -> Callable[[Hand], bool]:
    tests = [shape_test(each, plain) for each in rules.shapes if size in each.sizes]
    copies = rules.copies
    if len(tests) == 1 and copies is None:
        return tests[0]
    return lambda hand: max(tally(hand)) <= (copies or size) and any(test(hand) for test in tests)


@lru_cache(maxsize=64)
def shape_test(shape: Shape, plain: bool = False) -> Callable[[Hand], bool]:
    """For hands of one of the shape's sizes."""
    if plain or gives_way("mahjong") or not suits_apart(shape):
        return lambda hand: bool(plain_splits(hand, shape))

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
