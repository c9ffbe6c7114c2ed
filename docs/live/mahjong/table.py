"""The tiles on the table, and what a click does to them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import choice
from typing import NamedTuple

from docs.live.playground import RefusedError, Reply, State
from models.mahjong import (
    JUDGE,
    RIICHI,
    RUNS,
    SANMA,
    TAIWANESE,
    TILES,
    Meld,
    Position,
    Rules,
    Situation,
    Tile,
)
from models.mahjong.scoring import contradictions
from solvers import draw
from solvers.mahjong import deal, solve
from solvers.mahjong.reader import read_hand
from solvers.mahjong.views import write_hand

_RULES = {rules.name: rules for rules in (RIICHI, SANMA, JUDGE, TAIWANESE)}
_FLAGS = [name for name, value in vars(Situation()).items() if value is False]
_WINDS = dict(zip(read_hand("1234z").hand, "ESWN", strict=True))
_COUNTS = {"honba": 99, "sticks": 99, "norths": 4, "draws": 18}
_MELD_SIZE = {"triplet": 3, "kong": 4, "concealed": 4}


def name_of(tile: Tile, red: bool = False) -> str:
    return write_hand(Position((tile,), reds=(tile,) if red else ()))


def names_of(tiles: Iterable[Tile], reds: tuple[Tile, ...] = ()) -> list[str]:
    ordered = sorted(tiles)
    return [name_of(t, ordered[:n].count(t) < reds.count(t)) for n, t in enumerate(ordered)]


def meld_names(meld: Meld) -> list[str]:
    return names_of(meld.group, tuple(tile for tile in meld.group if tile.rank == 5)[: meld.reds])


def _meld_text(meld: Meld) -> str:
    return write_hand(Position((), (meld,)))


class Table(NamedTuple):
    position: Position
    seen: Position
    rules: Rules

    @classmethod
    def of(cls, state: State) -> "Table":
        """The last tile of a whole hand goes to its own place, where sorting cannot move it."""
        if state["rules"] not in _RULES:
            raise ValueError(
                f"expected {', '.join(_RULES)} for the rules, found {state['rules']!r:.40}"
            )
        rules = _RULES[state["rules"]]
        position, seen = read_hand(state["hand"], rules), read_hand(state["seen"], rules)
        seen = replace(seen, hand=seen.hand + position.situation.seen)
        position = replace(position, situation=replace(position.situation, seen=()))
        table = cls(position, seen, rules)
        if table.room != -1 or position.offer is not None or not position.hand:
            return table
        rest, situation = position.less(last := position.hand[-1]), position.situation
        is_discard = situation.houtei or situation.chankan or solve(position, rules).solved
        situation = replace(situation, tsumo=situation.tsumo or not is_discard)
        is_red = rest.reds != position.reds
        return table._replace(
            position=replace(rest, offer=last, red_offer=is_red, situation=situation)
        )

    @property
    def room(self) -> int:
        """How many more tiles the hand takes, apart from its last."""
        return max(self.rules.sizes) - 1 - 3 * len(self.position.melds) - len(self.position.hand)

    def faults(self) -> Iterator[str]:
        position, s, copies = self.position, self.position.situation, self.rules.copies
        shown = position.with_offer + position.declared + s.shown + self.seen.hand
        for tile, count in Counter(shown).items():
            if tile in self.rules.without:
                yield f"The game for three has no {name_of(tile)}."
            if count > (copies or count):
                yield f"The game has only {copies} of {name_of(tile)}, and that makes {count}."
        if self.room < 0:
            yield f"There is no room. First take {-self.room} out of the hand."
        if self.seen.hand and not copies:
            yield "Tiles never run out under the judge's rules, so none can be marked as seen."
        if any(meld.group not in self.rules.callable for meld in position.melds):
            yield "The game for three has no called runs."
        has_won = position.offer is not None and s.tsumo
        for word, need in contradictions(position, has_won, self.rules):
            yield f"{word.capitalize()} needs {need.replace('seat=E', 'the east seat')}."

    def becoming(self, after: "Table") -> State:
        """A click may leave an old fault, since it may take several to mend one."""
        for fault in after.faults():
            if fault not in self.faults():
                raise RefusedError(fault)
        return after.state() | {"rules": after.rules.name, "drill": ""}

    def state(self) -> State:
        return {"hand": write_hand(self.position), "seen": write_hand(self.seen)}


def fixtures() -> Reply:
    """What never changes: the tiles' pictures, the palette's rows, and the situation's words."""
    suits = dict.fromkeys(tile.suit for tile in TILES)
    rows = [names_of(tile for tile in TILES if tile.suit == suit) for suit in suits]
    rows.append(["0m", "0p", "0s"])
    names = (name for row in rows for name in row)
    pictures = {name: draw(read_hand(name), framed=False, letters="mpsz").svg for name in names}
    return {
        "rows": rows,
        "pictures": pictures,
        "flags": [flag for flag in _FLAGS if flag != "tsumo"],
    }


def board(state: State) -> Reply:
    position, seen, rules = table = Table.of(state)
    if table.room < 0:
        raise ValueError("the hand does not fit")
    s = position.situation
    racks = {
        "hand": names_of(position.hand, position.reds),
        "offer": [] if position.offer is None else [name_of(position.offer, position.red_offer)],
        "melds": list(map(_meld_text, position.melds)),
        "indicators": names_of(s.indicators),
        "ura": names_of(s.ura),
        "discards": names_of(s.discards),
        "against": names_of(sum(s.against, ())),
        "seen": names_of(seen.hand, seen.reds),
    }
    controls = {flag: "true" if getattr(s, flag) else "false" for flag in _FLAGS}
    controls |= {"round": _WINDS[s.round], "seat": _WINDS[s.seat]}
    controls |= {name: str(getattr(s, name)) for name in _COUNTS}
    controls |= {"tsumo": "not here yet"} if position.offer is None else {}
    return {
        "racks": racks,
        "melds": {_meld_text(meld): meld_names(meld) for meld in position.melds},
        "places": max(rules.sizes) - 1,
        "controls": controls | {"quiz": "true" if state["drill"] else "false"},
    }


def edit(state: State, action: str, what: str = "", value: str = "") -> State:
    match action, what, value:
        case "look", _, _:
            return {}
        case "clear", _, _:
            return {"hand": "", "seen": "", "drill": ""}
        case "set", "quiz", "false":
            return {"drill": ""}
        case ("deal", _, _) | ("set", "quiz", _):
            whole = deal(shanten=choice([1, 1, 2]), rules=state["rules"], reds=True)[0]
            rest = whole.less(drawn := choice(whole.hand))
            position = replace(rest, offer=drawn, red_offer=rest.reds != whole.reds)
            position = replace(position, situation=Situation(tsumo=True))
            drill = "ask" if state["drill"] or what == "quiz" else ""
            return {"hand": write_hand(position), "seen": "", "drill": drill}
        case "guess", _, _:
            return {"drill": value}
        case "set", "rules", _:
            return _with_rules(state, value)
    change = {"add": _with, "remove": _without, "set": _set}[action]
    after = change(table := Table.of(state), what, value)
    return (after if action == "remove" else table).becoming(after)


def _with_rules(state: State, name: str) -> State:
    try:
        table = Table.of(state)
    except ValueError:  # perhaps it is these rules that the text was written for
        return {"rules": name}
    after = table._replace(rules=_RULES[name])
    if after.room > max(0, table.room) and table.position.offer is not None:
        after = _set(after._replace(position=table.position.taken()), "tsumo", "")
    return table.becoming(after)


def _with(table: Table, part: str, name: str) -> Table:
    position, [tile], reds = table.position, read_hand(name).hand, read_hand(name).reds
    if part == "seen":
        return table._replace(seen=Position((*table.seen.hand, tile), reds=table.seen.reds + reds))
    if part == "against":  # a second opponent can be typed
        first, *others = position.situation.against or ((),)
        return _set(table, part, ((*first, tile), *others))
    if part in ("indicators", "ura", "discards"):
        if len(shown := getattr(position.situation, part)) == 5 and part != "discards":
            raise RefusedError("No more than five indicators are ever turned up.")
        return _set(table, part, (*shown, tile))
    if part != "hand":
        runs = [run for run in RUNS if tile in run]
        if part == "run" and not runs:
            raise RefusedError("Winds and dragons make no runs.")
        group = runs[-1] if part == "run" else (tile,) * _MELD_SIZE[part]
        position = replace(
            position, melds=(*position.melds, Meld(group, part == "concealed", len(reds)))
        )
    elif table.room > 0:
        position = replace(position, hand=(*position.hand, tile), reds=position.reds + reds)
    elif position.offer is None:
        s = position.situation
        situation = replace(s, tsumo=not s.houtei and not s.chankan)
        position = replace(position, offer=tile, red_offer=bool(reds), situation=situation)
    else:
        raise RefusedError("The hand is full. Tap one of its tiles to take it out.")
    return table._replace(position=position)


def _less(position: Position, name: str) -> Position:
    [tile], is_red = read_hand(name).hand, bool(read_hand(name).reds)
    return position.less(tile, is_red) if tile in position.hand else position


def _without(table: Table, part: str, name: str) -> Table:
    position, s = table.position, table.position.situation
    if part == "seen":
        return table._replace(seen=_less(table.seen, name))
    if part == "against":
        rivers = [Position(river) for river in s.against]
        for n in [n for n, river in enumerate(rivers) if name in names_of(river.hand)][:1]:
            rivers[n] = _less(rivers[n], name)
        table = _set(table, part, tuple(river.hand for river in rivers if river.hand))
    elif part in ("indicators", "ura", "discards"):
        table = _set(table, part, _less(Position(getattr(s, part)), name).hand)
    elif part == "melds":
        melds = list(position.melds)
        for meld in [meld for meld in melds if _meld_text(meld) == name][:1]:
            melds.remove(meld)
        table = table._replace(position=replace(position, melds=tuple(melds)))
    elif part == "offer":
        table = _set(
            table._replace(position=replace(position, offer=None, red_offer=False)), "tsumo", ""
        )
    else:
        table = table._replace(position=_less(position, name))
    return table


def _set(table: Table, name: str, value: object) -> Table:
    if name in _COUNTS and str(value) not in map(str, range(_COUNTS[name] + 1)):
        raise RefusedError(f"That goes from 0 to {_COUNTS[name]}.")
    if name == "tsumo" and value and table.position.offer is None:
        raise RefusedError("There is no last tile yet. Fill the hand first.")
    typed = value == "true" if name in _FLAGS else int(str(value)) if name in _COUNTS else value
    situation = replace(table.position.situation, **{name: typed})  # type: ignore[arg-type]
    return table._replace(position=replace(table.position, situation=situation))
