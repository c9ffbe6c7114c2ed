"""What a hand is worth once it has won, and whether one that has not is on its way to a yaku."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from models.mahjong.riichi.position import Position
from models.mahjong.riichi.wins import UNSCORED, can_score
from models.mahjong.rules import Rules
from models.mahjong.scoring import STANDARD, Scoring, Value, value, wins
from models.mahjong.tiles import Hand, Tile, tally
from solvers.mahjong.engine.shanten import Targets, shanten_and_acceptance, shanten_of
from solvers.mahjong.shortcuts import splits

_ONLY_BY_RON = "chankan", "houtei"
_ONLY_BY_TSUMO = "rinshan", "haitei", "tenhou", "chiihou"


def values(
    position: Position, rules: Rules, scoring: Scoring | None = None, plain: bool = False
) -> list[Value]:
    """Every reading of the hand with the tile on offer, the best first. A losing hand has none."""
    if not can_score(rules):
        raise ValueError(f"cannot score under these {rules.name} rules: {UNSCORED}")
    hand = position.with_offer
    shapes = rules.shapes_for(len(hand), len(position.melds))
    all_splits = [split for shape in shapes for split in splits(hand, shape, rules, plain)]
    scoring = scoring or rules.scoring or STANDARD
    found = [value(win, scoring) for win in wins(position, all_splits, rules)]
    if len(found) > 1:
        found.sort(key=lambda v: (v.points, v.is_yakuman, v.han, v.fu), reverse=True)
    return found


def discarded_waits(position: Position, rules: Rules, plain: bool = False) -> Hand:
    """The player's own discards that would complete the hand. Any one of them makes it furiten."""
    return tuple(
        tile
        for tile in sorted(set(position.situation.discards))
        if values(won_on(position, tile, tsumo=False), rules, plain=plain)
    )


def won_on(ready: Position, tile: Tile, tsumo: bool) -> Position:
    """A ready hand once it has that tile, less the flags that only the other way to win allows."""
    cleared = dict.fromkeys(_ONLY_BY_RON if tsumo else _ONLY_BY_TSUMO, False)
    situation = replace(ready.situation, tsumo=tsumo, **cleared)  # type: ignore[arg-type]
    return replace(ready, offer=tile, red_offer=False, situation=situation)


def has_yaku_ahead(
    position: Position, rules: Rules, targets: Targets, unseen: Sequence[int]
) -> bool:
    """Whether any nearest winning hand has a yaku, by depth-first search over accepted draws.

    The hand is about to draw.
    """

    @cache
    def leads_to_yaku(hand: Hand, shanten: int) -> bool:
        # A hand that has thrown a tile that it needed is over this shanten, so accepts nothing.
        _, accepted = shanten_and_acceptance(tally(hand), targets, at_most=shanten)
        draws = [kind for kind in accepted if unseen[kind]]
        if shanten == 0:
            ready = Position(hand, position.melds, situation=position.situation)
            return any(values(won_on(ready, drawn, tsumo=True), rules)[0].yaku for drawn in draws)
        after_discard = {hand[:n] + hand[n + 1 :] for n in range(len(hand))}
        return any(
            leads_to_yaku(tuple(sorted([*kept, drawn])), shanten - 1)
            for drawn in draws
            for kept in after_discard
        )

    return leads_to_yaku(position.hand, shanten_of(tally(position.hand), targets))
