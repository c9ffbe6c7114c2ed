"""A hand's splits, put together from the solver's splits of each suit."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, groupby, product
from typing import Any

from models.mahjong import problem
from models.mahjong.problem import Split, suit_problem
from models.mahjong.rules import Shape
from models.mahjong.tiles import TILES, Group, Hand, Suit
from solvers.mahjong.engine.tables import suits_apart
from solvers.mahjong.engine.verdicts import shape_test

_SUIT_OF = [tile.suit for tile in TILES].__getitem__


@lru_cache(maxsize=256)
def _ways(suit: Suit, count: int, shape: Shape) -> dict[Hand, list[list[Group]]]:
    """Each holding that is `count` melds, with the ways in which it is."""
    found = defaultdict(list)
    for solution in suit_problem(suit, count, False, shape).getSolutionIter() if count else [{}]:
        found[tuple(sorted(sum(solution.values(), ())))].append(list(solution.values()))
    return found


def _into_melds(suit: Suit, held: Hand, shape: Shape) -> list[list[Group]]:
    count, rest = divmod(len(held), len(shape.melds[0]))
    return [] if rest else _ways(suit, count, shape).get(held, [])


def _pairs_in(held: Hand, shape: Shape) -> Iterator[tuple[Group, Hand]]:
    """Each with the tiles that it leaves."""
    for pair in shape.pairs:
        if pair[0] in held and all(pair.count(tile) <= held.count(tile) for tile in pair):
            rest = list(held)
            for tile in pair:
                rest.remove(tile)
            yield pair, tuple(rest)


def _may_join(melds: list[Group], pair: Group, shape: Shape) -> bool:
    """The two constraints of `slot_problem` that reach from the melds to the pair."""
    in_order = not melds or melds[-1] <= pair or shape.pairs != shape.melds
    return in_order and (not shape.distinct or all(map(set(pair).isdisjoint, melds)))


def splits(hand: Hand, shape: Shape) -> list[Split]:
    """The same as the plain model's."""
    if len(hand) not in shape.sizes or not shape_test(shape)(hand):
        return []
    if not suits_apart(shape):
        return problem.splits(hand, shape)
    suits = [_in_one_suit(tuple(held), shape) for _, held in groupby(sorted(hand), _SUIT_OF)]
    found = []
    for index, (_, with_pair) in enumerate(suits):
        others = [without for without, _ in suits[:index] + suits[index + 1 :]]
        for (own, pair), *parts in product(with_pair, *others):
            melds = sorted(chain(own, *parts))
            if _may_join(melds, pair, shape):
                found.append((*melds, pair))
    return sorted(found)


@lru_cache(maxsize=16384)
def _in_one_suit(held: Hand, shape: Shape) -> tuple[list[Any], list[Any]]:
    """The ways into melds alone, and the ways into melds and a pair."""
    suit, pairs = held[0].suit, _pairs_in(held, shape)
    with_pair = [(way, pair) for pair, rest in pairs for way in _into_melds(suit, rest, shape)]
    return _into_melds(suit, held, shape), with_pair
