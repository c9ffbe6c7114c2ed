"""A hand's splits, put together from the solver's splits of each suit."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from models.mahjong import problem
from models.mahjong.problem import Split, suit_problem
from models.mahjong.rules import Shape
from models.mahjong.tiles import Group, Hand, Suit, by_suit
from solvers.mahjong.engine.tables import suits_apart
from solvers.mahjong.engine.verdicts import shape_test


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
    suits = by_suit(hand)
    whole = {suit: _into_melds(suit, held, shape) for suit, held in suits.items()}
    found = []
    for suit, held in suits.items():
        others = [ways for other, ways in whole.items() if other != suit]
        for pair, rest in _pairs_in(held, shape) if all(others) else ():
            for parts in product(_into_melds(suit, rest, shape), *others):
                melds = sorted(meld for part in parts for meld in part)
                if _may_join(melds, pair, shape):
                    found.append((*melds, pair))
    return sorted(found)
