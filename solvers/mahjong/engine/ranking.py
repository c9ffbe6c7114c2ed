"""Discards in order of tile efficiency.

Each test breaks the ties of the one before: shanten, acceptance, acceptance after the next draw
(second-order ukeire), and how useful the tile would be to keep.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from models.mahjong.riichi.points import dora
from models.mahjong.riichi.wins import can_score
from models.mahjong.rules import Shape
from models.mahjong.tiles import DRAGONS, TILES, Tally, Tile
from solvers.mahjong.engine.acceptance import Evaluator, Outlook
from solvers.mahjong.engine.shanten import Targets, by_shape, shanten_and_acceptance
from solvers.mahjong.engine.tables import suits_apart

Measure = Callable[[Tile], int]  # of a discard: more is better

_LOOK_AHEAD_TO = 2  # the highest shanten at which ties are worth a look at the next draw


def ranked(hand: Evaluator, tiles: Iterable[Tile]) -> list[tuple[Tile, Outlook]]:
    """The discards, best first, each with the outlook of the hand that it leaves."""
    least_useful_first = sorted(sorted(tiles), key=partial(usefulness, hand))
    after = {tile: hand.outlook(tile) for tile in least_useful_first}
    best_shanten = min(outlook.shanten for outlook in after.values())

    def efficiency(tile: Tile) -> tuple[int, int]:
        return after[tile].sort_key

    order: list[Tile] = []
    for (shanten, _), group in groupby(sorted(after, key=efficiency), efficiency):
        tied = list(group)
        order += _by_next_draw(hand, tied, shanten) if shanten == best_shanten else tied
    return [(tile, after[tile]) for tile in order]


class Usefulness(NamedTuple):
    """Reasons to keep a tile, the strongest first."""

    dora: int  # a red five counts too
    is_yakuhai: bool  # a triplet of it is a yaku
    runs: int  # how many it could be part of

    @property
    def for_points(self) -> tuple[int, bool]:
        return self.dora, self.is_yakuhai


def usefulness(hand: Evaluator, tile: Tile) -> Usefulness:
    """What the tile is worth keeping for, whatever else the hand holds."""
    situation, rules = hand.position.situation, hand.rules
    has_yaku = rules.copies is not None and can_score(rules)
    return Usefulness(
        dora=dora(situation.indicators, rules.without).count(tile) + int(hand.is_red(tile)),
        is_yakuhai=has_yaku and tile in (*DRAGONS, situation.seat, situation.round),
        runs=_role(tile, rules.shapes).runs,
    )


class _Role(NamedTuple):
    """The groups that a kind can be part of."""

    runs: int
    alone: frozenset[tuple[Shape, bool, int]]  # its groups of one kind: as the pair or not, by size


@lru_cache(maxsize=1024)
def _role(tile: Tile, shapes: tuple[Shape, ...]) -> _Role:
    runs, alone = set(), set()
    for shape in shapes:
        for is_pair, groups in (False, shape.melds), (True, shape.pairs):
            for group in groups:
                if tile not in group:
                    continue
                if len(set(group)) > 1:
                    runs.add(group)
                else:
                    alone.add((shape, is_pair, len(group)))
    return _Role(len(runs), frozenset(alone))


def tie_breaks(hand: Evaluator, shanten: int) -> list[Measure]:
    """The measures that part discards of equal shanten and acceptance, unless they are slow."""
    if shanten > _LOOK_AHEAD_TO or not all(map(suits_apart, hand.targets.shapes)):
        return []
    return [partial(_after_an_accepted_draw, hand), partial(_after_any_other_draw, hand)]


def _by_next_draw(hand: Evaluator, tied: list[Tile], shanten: int) -> list[Tile]:
    def equivalence_class(tile: Tile) -> object:
        """Until a hand is scored, tiles that make no runs differ only in their numbers."""
        role = _role(tile, hand.rules.shapes)
        if shanten > 0 and not role.runs:
            return role, hand.position.hand.count(tile), hand.unseen[tile]
        return tile

    first: dict[object, Tile] = {}
    representative = {tile: first.setdefault(equivalence_class(tile), tile) for tile in tied}
    order = []
    for tier in _tiers(list(first.values()), tie_breaks(hand, shanten)):
        order += [tile for tile in tied if representative[tile] in tier]
    return order


def _tiers(tied: list[Tile], measures: Sequence[Measure]) -> list[list[Tile]]:
    """Highest first. A later measure is taken only of those that tie on the earlier ones."""
    if len(tied) < 2 or not measures:
        return [tied]
    amount = {tile: measures[0](tile) for tile in tied}
    tiers = []
    for level in sorted(set(amount.values()), reverse=True):
        tiers += _tiers([tile for tile in tied if amount[tile] == level], measures[1:])
    return tiers


def _after_an_accepted_draw(hand: Evaluator, discard: Tile) -> int:
    """Summed over the tiles accepted: how many it accepts next, or else the points won."""
    outlook = hand.outlook(discard)
    if outlook.shanten > 0:
        return _next_acceptance(hand, discard, outlook.kinds, outlook.shanten - 1)
    return sum(
        wait.left * (wait.tsumo.points + (0 if outlook.furiten else wait.ron.points))
        for wait in hand.waits(discard)
    )


def _after_any_other_draw(hand: Evaluator, discard: Tile) -> int:
    """Summed over the other tiles: how many it accepts once it has made the best of them."""
    outlook = hand.outlook(discard)
    others = [tile for tile in TILES if tile not in outlook.kinds]
    return _next_acceptance(hand, discard, others, outlook.shanten)


def _next_acceptance(hand: Evaluator, first: Tile, draws: Iterable[Tile], shanten: int) -> int:
    """Summed over each unseen copy of the draws: the widest acceptance at that shanten.

    `first` is discarded before the draw, and the best tile after it.
    """
    counts = bytearray(hand.kept(first))
    unseen = hand.unseen
    # That shanten is a distance of one more, and a draw can make up one more again.
    measured = zip(hand.targets.shapes, by_shape(bytes(counts), hand.targets), strict=True)
    in_reach = tuple(shape for shape, each in measured if each.distance <= shanten + 2)
    targets = hand.targets._replace(shapes=in_reach)
    now, accepted = shanten_and_acceptance(bytes(counts), targets)
    if_thrown = sum([unseen[kind] for kind in accepted]) if now <= shanten else 0
    widest = {drawn: if_thrown for drawn in draws if unseen[drawn]}
    for discard in [tile for tile in TILES if counts[tile]]:
        counts[discard] -= 1
        # Unless this tile can be spared, the draw must make up for it.
        without, needed = shanten_and_acceptance(bytes(counts), targets, at_most=shanten + 1)
        for drawn in widest if without <= shanten else widest.keys() & needed:
            counts[drawn] += 1
            kinds = _accepted(bytes(counts), targets, shanten)
            width = sum([unseen[kind] for kind in kinds])
            if drawn in kinds:  # that copy is no longer unseen
                width -= 1
            widest[drawn] = max(widest[drawn], width)
            counts[drawn] -= 1
        counts[discard] += 1
    return sum(unseen[drawn] * width for drawn, width in widest.items())


@lru_cache(maxsize=2048)  # discards that tie lead to many of the same hands
def _accepted(counts: Tally, targets: Targets, at_most: int) -> list[Tile]:
    _, kinds = shanten_and_acceptance(counts, targets, at_most)
    return kinds
