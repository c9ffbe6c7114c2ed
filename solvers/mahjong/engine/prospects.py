"""Whether an open hand is on its way to a yaku."""

from collections.abc import Sequence
from functools import cache

from models.mahjong.riichi.position import Position
from models.mahjong.rules import Rules
from models.mahjong.tiles import Hand, tally
from solvers.mahjong.engine.shanten import Aim, shanten
from solvers.mahjong.engine.values import values, won_on


def has_yaku_ahead(position: Position, rules: Rules, aim: Aim, unseen: Sequence[int]) -> bool:
    """Whether any of its nearest winning hands has one. It is about to draw."""

    @cache
    def leads_to_one(hand: Hand, steps: int) -> bool:
        kinds = [kind for kind in shanten(tally(hand), aim, steps)[1] if unseen[kind]]
        if not steps:
            ready = Position(hand, position.melds, situation=position.situation)
            return any(values(won_on(ready, kind, True), rules)[0].yaku for kind in kinds)
        kept = {hand[:n] + hand[n + 1 :] for n in range(len(hand))}
        return any(
            leads_to_one(tuple(sorted([*rest, k])), steps - 1) for k in kinds for rest in kept
        )

    return leads_to_one(position.hand, shanten(tally(position.hand), aim, -2)[0])
