"""What a click does to the table."""

from dataclasses import replace

from docs.live.mahjong import turns
from docs.live.mahjong.table import COUNTS, FLAGS, RIVALS, RULES, Table, meld_text
from docs.live.playground import RefusedError, State
from models.mahjong import RUNS, Group, Meld, Position, Rival, Tile
from solvers.mahjong.reader import read_hand

_SETS = {"triplet": 3, "kong": 4, "concealed": 4}
_RUNS = {"run": 0, "run middle": 1, "run end": 2}  # where the tapped tile stands in it


def edit(state: State, action: str, what: str = "", value: str = "") -> State:
    """A quiz goes on through any change, and asks again."""
    drill = {"drill": "ask" if state["drill"] else ""}
    match action, what, value:
        case "look", _, _:
            return {}
        case "clear", _, _:
            return {"hand": "", "seen": "", "last": ""} | drill
        case "set", "quiz", "false":
            return {"drill": ""}
        case "set", "quiz", _:
            return ({} if state["hand"].strip() else edit(state, "deal")) | {"drill": "ask"}
        case "guess", _, _:
            return {"drill": value}
        case "set", "rules", _:
            return _with_rules(state, value) | drill
        case "deal", _, _:
            return turns.dealt(RULES.get(state["rules"], RULES["riichi"])).state() | drill
    table = Table.of(state)
    if action == "remove":
        return _without(table, what, value).state() | drill
    if action == "draw":
        return table.becoming(turns.drawn(table)) | drill
    return table.becoming({"add": _with, "set": _set}[action](table, what, value)) | drill


def _with_rules(state: State, name: str) -> State:
    try:
        table = Table.of(state)
    except ValueError:  # perhaps it is these rules that the text was written for
        return {"rules": name}
    return table.becoming(table._replace(rules=RULES[name]))


def _with(table: Table, part: str, name: str) -> Table:
    tapped, s = read_hand(name), table.position.situation
    [tile] = tapped.hand
    if part == "hand":
        return _with_tile(table, tile, bool(tapped.reds))
    if part == "seen":
        seen = Position((*table.seen.hand, tile), reds=table.seen.reds + tapped.reds)
        return table._replace(seen=seen)
    if part == "passed":
        return table.where(against=tuple(Rival(rival, [tile]) for rival in s.against or [()]))
    if part in RIVALS:
        index = RIVALS.index(part)
        rivals = [*s.against, *[Rival(())] * (index + 1 - len(s.against))]
        rivals[index] = Rival((*rivals[index], tile), rivals[index].passed)
        return table.where(against=tuple(rivals))
    if part in _SETS or part in _RUNS:
        return _with_meld(table, part, tapped)
    if len(shown := getattr(s, part)) == 5 and part != "discards":
        raise RefusedError("No more than five indicators are ever turned up.")
    return table.where(**{part: (*shown, tile)})


def _with_tile(table: Table, tile: Tile, red: bool) -> Table:
    position, s = table.position, table.position.situation
    if table.room < 1:
        raise RefusedError(turns.FULL)
    if table.room == 1 and position.offer is None:
        table = table._replace(position=replace(position, offer=tile, red_offer=red))
        return table.where(tsumo=not (table.awaits_ron or s.houtei or s.chankan))
    reds = position.reds + (tile,) * red
    return table._replace(position=replace(position, hand=(*position.hand, tile), reds=reds))


def _with_meld(table: Table, part: str, tapped: Position) -> Table:
    """A hand with no room for it makes it from the tiles that it holds."""
    [tile], position = tapped.hand, table.position
    if part in _SETS:
        group = Group((tile,) * _SETS[part])
    elif runs := [run for run in RUNS if tile in run]:
        group = min(runs, key=lambda run: abs(run.index(tile) - _RUNS[part]))
    else:
        raise RefusedError("Winds and dragons make no runs.")
    concealed = part == "concealed"
    if table.room in (0, 1) and (after := turns.melded(table, group, concealed, tapped)):
        return after
    melds = (*position.melds, Meld(group, concealed, len(tapped.reds)))
    return table._replace(position=replace(position, melds=melds))


def _less(position: Position, tapped: Position) -> Position:
    """A second tap on a tile that has gone takes nothing."""
    [tile] = tapped.hand
    return position.less(tile, bool(tapped.reds)) if tile in position.hand else position


def _without(table: Table, part: str, name: str) -> Table:
    position, s = table.position, table.position.situation
    if part == "melds":
        melds = list(position.melds)
        for meld in [meld for meld in melds if meld_text(meld) == name][:1]:
            melds.remove(meld)
        return table._replace(position=replace(position, melds=tuple(melds)))
    tapped = read_hand(name)
    [tile] = tapped.hand
    if part in ("hand", "offer") and table.must_discard and tile in position.with_offer:
        return turns.discarded(table, _less(position.taken(), tapped), tile)
    if part == "hand":
        return table._replace(position=_less(position, tapped))
    if part == "offer":
        awaits_ron = table.awaits_ron if position.offer is None else not s.tsumo
        position = replace(position, offer=None, red_offer=False)
        return table._replace(position=position, awaits_ron=awaits_ron).where(tsumo=False)
    if part == "seen":
        return table._replace(seen=_less(table.seen, tapped))
    if part in ("indicators", "ura", "discards"):
        table = table.where(**{part: _less(Position(getattr(s, part)), tapped).hand})
    return table.where(against=_rivals_without(s.against, part, tapped))


def _rivals_without(rivals: tuple[Rival, ...], part: str, tapped: Position) -> tuple[Rival, ...]:
    """A discard of the player's that is taken back has not passed, after all."""
    left = []
    for rival, own_part in zip(rivals, RIVALS, strict=False):
        discards = _less(Position(rival), tapped).hand if part == own_part else tuple(rival)
        is_unsafe = part in ("passed", "discards")
        passed = [tile for tile in rival.passed if not (is_unsafe and tile in tapped.hand)]
        left.append(Rival(discards, passed))
    while left and not left[-1].genbutsu:
        left.pop()
    return tuple(left)


def _set(table: Table, name: str, value: str) -> Table:
    if name in COUNTS:
        if value not in map(str, range(COUNTS[name] + 1)):
            raise RefusedError(f"That goes from 0 to {COUNTS[name]}.")
        return table.where(**{name: int(value)})
    if name == "tsumo" and table.position.offer is None:
        if table.room == 0 and table.position.hand:
            return table.with_last(value == "true")
        return table._replace(awaits_ron=value != "true")
    return table.where(**{name: value == "true" if name in FLAGS else value})
