"""Move generation: what a player may do now."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from models.mahjong.riichi.position import Position
from models.mahjong.rules import Rules
from models.mahjong.tiles import NORTH, Tile
from solvers.mahjong.engine.acceptance import Evaluator

_KONG_SIZE = 4


class Discard(NamedTuple):
    """The tile that is thrown, or None after an action that needs no discard."""

    tile: Tile | None
    is_red: bool


class Action(NamedTuple):
    """A legal action, with each discard that may follow it."""

    name: str  # discard, pass, call, kong or north
    base: Position  # after the action, and before any discard
    hands: dict[Discard, Position]  # what each discard leaves

    @property
    def draws_again(self) -> bool:
        return self.name in ("kong", "north")


def legal_actions(position: Position, rules: Rules) -> Iterator[Action]:
    """Every action but a win. The first is to discard, or to pass."""
    own_tiles = position.with_offer if position.situation.tsumo else position.hand
    if len(own_tiles) in rules.sizes_beside(len(position.melds)):
        return (_after_a_call if position.situation.called else _on_own_turn)(position, rules)
    return _out_of_turn(position, rules)


def _after_a_call(position: Position, rules: Rules) -> Iterator[Action]:
    base = replace(position, situation=replace(position.situation, called=()))
    yield Action("discard", base, _discards(base, position.barred_now(rules)))


def _out_of_turn(position: Position, rules: Rules) -> Iterator[Action]:
    yield _without_discard("pass", replace(position, offer=None, red_offer=False))
    for after in position.calls(rules):
        called = after.melds[-1].group
        if len(called) == _KONG_SIZE:
            yield _without_discard("kong", after)
        else:
            yield Action("call", after, _discards(after, position.barred_after(called, rules)))


def _on_own_turn(position: Position, rules: Rules) -> Iterator[Action]:
    situation, drawn = position.situation, position.offer
    whole = position.taken()
    hands = _discards(whole, position.barred_after_draw)
    if situation.in_riichi:  # the tile that was drawn must go, and it must leave the hand ready
        hands = {
            discard: left
            for discard, left in hands.items()
            if _waits(left, rules) and (drawn is None or discard.is_red == position.red_offer)
        }
    yield Action("discard", whole, hands)

    def keeps_waits(kong: Position) -> bool:
        """After riichi, a kong must be of the drawn tile, and must not change the waits."""
        before = hands.get(Discard(drawn, position.red_offer))
        if before is None or kong.melds[-1].group[0] != drawn:
            return False
        return _waits(before, rules) == _waits(kong, rules)

    for after in whole.kongs(rules):
        if not situation.in_riichi or keeps_waits(after):
            yield _without_discard("kong", after)
    may_set_aside = not situation.haitei and (drawn == NORTH or not situation.in_riichi)
    if rules.players == 3 and NORTH in whole.hand and may_set_aside:
        one_more = replace(situation, norths=situation.norths + 1)
        yield _without_discard("north", replace(whole.less(NORTH), situation=one_more))


def _discards(base: Position, barred: frozenset[Tile]) -> dict[Discard, Position]:
    hands = {}
    for tile in sorted(set(base.hand) - barred):
        for red_first in False, True:
            left = base.less(tile, red_first)
            hands[Discard(tile, is_red=left.reds != base.reds)] = left
    return hands


def _without_discard(name: str, base: Position) -> Action:
    return Action(name, base, {Discard(None, is_red=False): base})


def _waits(position: Position, rules: Rules) -> tuple[Tile, ...]:
    outlook = Evaluator(position, rules).outlook()
    return outlook.kinds if outlook.shanten == 0 else ()
