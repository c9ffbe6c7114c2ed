"""Discards in order: by shanten, the tiles left, the next draw, and what is worth keeping."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from models.mahjong.riichi.points import dora
from models.mahjong.riichi.wins import can_score
from models.mahjong.rules import Shape
from models.mahjong.tiles import DRAGONS, Tile
from solvers.mahjong.engine.acceptance import Outlook, Outlooks
from solvers.mahjong.engine.tables import suits_apart

LOOK_AHEAD = 2  # the highest shanten at which ties are worth the time of looking at the next draw


class Worth(NamedTuple):
    """Reasons to keep a tile, the strongest first."""

    dora: int  # a red five counts too
    is_valuable: bool  # a triplet of it is a yaku
    runs: int  # how many it could be part of


def worth(hand: Outlooks, tile: Tile) -> Worth:
    s, rules = hand.position.situation, hand.rules
    has_yaku = rules.copies is not None and can_score(rules)
    return Worth(
        dora(s.indicators, rules.without).count(tile) + (1 if hand.is_red(tile) else 0),
        has_yaku and tile in (*DRAGONS, s.seat, s.round),
        _role(tile, rules.shapes).runs,
    )


class _Role(NamedTuple):
    runs: int
    alone: frozenset[tuple[Shape, bool, int]]  # its groups of one kind: as the pair or not, by size


@lru_cache(maxsize=1024)
def _role(tile: Tile, shapes: tuple[Shape, ...]) -> _Role:
    groups = [
        (shape, is_pair, group)
        for shape in shapes
        for is_pair, some in ((False, shape.melds), (True, shape.pairs))
        for group in some
        if tile in group
    ]
    runs = {group for _, _, group in groups if len(set(group)) > 1}
    return _Role(len(runs), frozenset((s, p, len(g)) for s, p, g in groups if g not in runs))


def look_aheads(hand: Outlooks, steps: int) -> list[Callable[[Tile], int]]:
    """The measures that part discards whose shanten and tiles left are the same."""
    is_quick = steps <= LOOK_AHEAD and all(map(suits_apart, hand.aim.shapes))
    return [hand.after_a_good_draw, hand.after_another_draw] if is_quick else []


def ranked(hand: Outlooks, tiles: Iterable[Tile]) -> list[tuple[Tile, Outlook]]:
    after = {tile: hand.outlook(tile) for tile in sorted(sorted(tiles), key=partial(worth, hand))}
    best, order = min(outlook.shanten for outlook in after.values()), list[Tile]()
    by_width = sorted(after, key=lambda tile: after[tile].sort_key)
    for (steps, _), group in groupby(by_width, lambda tile: after[tile].sort_key):
        tied = list(group)
        order += _by_next_draw(hand, tied, best) if steps == best else tied
    return [(tile, after[tile]) for tile in order]


def _by_next_draw(hand: Outlooks, tied: list[Tile], steps: int) -> list[Tile]:
    def kind_of(tile: Tile) -> object:
        """Until a hand is scored, tiles that make no runs differ only in their numbers."""
        role = _role(tile, hand.rules.shapes)
        is_plain = steps > 0 and not role.runs
        return (role, hand.position.hand.count(tile), hand.unseen[tile]) if is_plain else tile

    first: dict[object, Tile] = {}
    stand_in = {tile: first.setdefault(kind_of(tile), tile) for tile in tied}
    levels = _levels(list(first.values()), *look_aheads(hand, steps))
    return [tile for level in levels for tile in tied if stand_in[tile] in level]


def _levels(tied: list[Tile], *measures: Callable[[Tile], int]) -> list[list[Tile]]:
    """Highest first. A later measure is taken only of those that tie on the earlier ones."""
    if len(tied) < 2 or not measures:
        return [tied]
    amount = {tile: -measures[0](tile) for tile in tied}
    groups = groupby(sorted(tied, key=amount.__getitem__), amount.__getitem__)
    return [level for _, group in groups for level in _levels(list(group), *measures[1:])]
