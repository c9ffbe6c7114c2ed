"""A hand's splits, put together from the solver's splits of each suit."""

from functools import lru_cache
from itertools import chain, groupby, product

from models.mahjong.problem import Split
from models.mahjong.rules import Shape
from models.mahjong.tiles import TILES, Hand, Suit
from solvers.core.checksums import gives_way
from solvers.mahjong.engine.plain import plain_splits
from solvers.mahjong.engine.tables import code_of, suits_apart, table
from solvers.mahjong.engine.verdicts import shape_test

_SUIT_OF = [tile.suit for tile in TILES].__getitem__


def splits(hand: Hand, shape: Shape, plain: bool = False) -> list[Split]:
    if len(hand) not in shape.sizes:
        return []
    if plain or gives_way("mahjong") or not suits_apart(shape):
        return plain_splits(hand, shape)
    return tabled_splits(hand, shape) if shape_test(shape)(hand) else []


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
