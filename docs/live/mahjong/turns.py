"""Playing on: a deal, a draw, a discard, a call, or whatever the advice says."""

from collections import Counter
from dataclasses import replace
from random import choice
from typing import Any

from docs.live.mahjong.table import FLAGS, Table, name_of
from docs.live.playground import RefusedError
from models.mahjong import Group, Position, Rival, Rules, Tile
from solvers.mahjong import deal

FULL = "The hand is full. Tap one of its tiles first."
_OF_ONE_TILE = [flag for flag in FLAGS if "riichi" not in flag]


def dealt(rules: Rules) -> Table:
    """Near to ready, where the choices are worth thinking about."""
    whole = deal(shanten=choice([1, 1, 2]), rules=rules, reds=True)[0]
    rest = whole.less(last := choice(whole.hand))
    position = replace(rest, offer=last, red_offer=rest.reds != whole.reds)
    return Table(position, Position(()), rules, awaits_ron=False).where(tsumo=True)


def drawn(table: Table) -> Table:
    """With a random one of the unseen tiles."""
    draws = table.position.situation.draws
    if table.room != 1 or table.position.offer is not None:
        raise RefusedError(FULL if table.room < 1 else "Fill the hand before you draw.")
    copies = table.rules.copies
    wall = Counter(table.rules.tiles * (copies or 1)) - (table.in_sight if copies else Counter())
    if not draws or not wall:
        raise RefusedError("No draws are left. Deal again, or change that in the situation.")
    position = replace(table.position, offer=choice(list(wall.elements())))
    return table._replace(position=position).where(tsumo=True, draws=draws - 1)


def next_turn(table: Table, position: Position, gone: Tile | None) -> Table:
    """The player now has these tiles. One that has gone by unclaimed has passed every rival."""
    after = table._replace(position=position, awaits_ron=False)
    passed = () if gone is None else (gone,)
    rivals = tuple(Rival(rival, passed) for rival in position.situation.against)
    return after.where(against=rivals, called=(), **dict.fromkeys(_OF_ONE_TILE, False))


def discarded(table: Table, kept: Position, tile: Tile) -> Table:
    if table.position.situation.called and tile in table.position.barred_now(table.rules):
        raise RefusedError(f"To discard {name_of(tile)} after that call would be swap-calling.")
    return next_turn(table, kept, tile).where(discards=(*kept.situation.discards, tile))


def melded(table: Table, group: Group, concealed: bool, tapped: Position) -> Table | None:
    """The hand after it has made this meld from its own tiles, if it can."""
    position, rules = table.position, table.rules
    if position.offer is not None and not position.situation.tsumo:
        ways = _calls([position], rules)
    elif table.room == 0:
        ways = list(position.taken().kongs(rules))
    else:  # the called tile has not been entered: it is the tapped one, or else the one missing
        offers = [replace(position, offer=tapped.hand[0], red_offer=bool(tapped.reds))]
        offers += [replace(position, offer=tile) for tile in group]
        ways = _calls(offers, rules)
    for after in ways:
        if (after.melds[-1].group, after.melds[-1].concealed) == (group, concealed):
            return next_turn(table, after, None).where(called=after.situation.called)
    return None


def _calls(offers: list[Position], rules: Rules) -> list[Position]:
    """Each remembers the tile that was called, since that limits the discard."""
    return [
        replace(after, situation=replace(after.situation, called=(before.offer,)))
        for before in offers
        if before.offer is not None
        for after in before.calls(rules)
    ]


def following(table: Table, option: Any) -> Table:
    """The table after an option of the advice."""
    situation = replace(table.position.situation, norths=option.after.situation.norths)
    kept, offer = replace(option.after, situation=situation), table.position.offer
    if option.tile is not None:
        return discarded(table, kept, option.tile).where(riichi=situation.riichi or option.riichi)
    if option.action != "pass" or offer is None:
        return next_turn(table, kept, None)
    seen = replace(table.seen, hand=(*table.seen.hand, offer))
    return next_turn(table, kept, offer)._replace(seen=seen)
