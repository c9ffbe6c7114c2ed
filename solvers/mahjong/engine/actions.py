"""What a player may do now."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from models.mahjong.riichi.position import Position
from models.mahjong.rules import Rules
from models.mahjong.tiles import NORTH, Tile
from solvers.mahjong.engine.acceptance import Outlooks


class Branch(NamedTuple):
    """A first act, and each hand that is left once any discard has followed it."""

    action: str  # discard, pass, call, kong or north
    base: Position
    hands: dict[tuple[Tile | None, bool], Position]  # by the discard, and whether it is red

    @property
    def draws_again(self) -> bool:
        return self.action in ("kong", "north")


def _discarding(action: str, base: Position, barred: frozenset[Tile]) -> Branch:
    hands: dict[tuple[Tile | None, bool], Position] = {}
    for tile in sorted(set(base.hand) - barred):
        for red_first in False, True:
            left = base.less(tile, red_first)
            hands[tile, left.reds != base.reds] = left
    return Branch(action, base, hands)


def _keeping(action: str, base: Position) -> Branch:
    return Branch(action, base, {(None, False): base})


def _waits(position: Position, rules: Rules) -> tuple[Tile, ...]:
    outlook = Outlooks(position, rules, (), (), False).outlook()
    return () if outlook.shanten else outlook.kinds


def branches(position: Position, rules: Rules) -> Iterator[Branch]:
    s, drawn = position.situation, position.offer
    if len(position.with_offer if s.tsumo else position.hand) not in rules.sizes_beside(
        len(position.melds)
    ):
        yield _keeping("pass", replace(position, offer=None, red_offer=False))
        for after in position.calls(rules):
            if len(called := after.melds[-1].group) == 4:
                yield _keeping("kong", after)
            else:
                yield _discarding("call", after, position.barred_after(called, rules))
        return
    whole = position.taken()
    own = _discarding("discard", whole, position.barred_after_draw)
    if s.in_riichi:  # the tile that was drawn must go, and it must leave the hand ready
        ready = {key: left for key, left in own.hands.items() if _waits(left, rules)}
        same = {key: left for key, left in ready.items() if key[1] == position.red_offer}
        own = own._replace(hands=ready if drawn is None else same)
    yield own
    for after in whole.kongs(rules):
        before = own.hands.get((tile := after.melds[-1].group[0], position.red_offer))
        is_drawn = tile == drawn and before is not None
        if not s.in_riichi or (
            is_drawn and before and _waits(before, rules) == _waits(after, rules)
        ):
            yield _keeping("kong", after)
    may_set_aside = not s.haitei and (drawn == NORTH or not s.in_riichi)
    if rules.players == 3 and NORTH in whole.hand and may_set_aside:
        yield _keeping(
            "north", replace(whole.less(NORTH), situation=replace(s, norths=s.norths + 1))
        )
