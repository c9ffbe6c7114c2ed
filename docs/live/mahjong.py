"""The Mahjong playground."""

from contextlib import suppress
from dataclasses import replace
from random import choice

from docs.live.playground import Reply, State, Watch, section
from models.mahjong import RIICHI, RUNS, TILES, Group, Meld, Position, Situation, Tile
from solvers import InputError, details, draw
from solvers.mahjong import analyze, deal, score
from solvers.mahjong.reader import read_hand
from solvers.mahjong.views import write_hand

EXAMPLE = {"hand": "234567m 2368p 2355s", "seen": "", "rules": "riichi", "drill": ""}

_FLAGS = [name for name, value in vars(Situation()).items() if value is False]
_WINDS = dict(zip("ESWN", read_hand("1234z").hand, strict=True))


def _name(tile: Tile, red: bool = False) -> str:
    return write_hand(Position((tile,), reds=(tile,) if red else ()))


def _names(tiles: tuple[Tile, ...], reds: tuple[Tile, ...] = ()) -> list[str]:
    ordered = sorted(tiles)
    return [_name(t, ordered[:n].count(t) < reds.count(t)) for n, t in enumerate(ordered)]


def _meld_names(meld: Meld) -> list[str]:
    return _names(meld.group, tuple(tile for tile in meld.group if tile.rank == 5)[: meld.reds])


def fixtures() -> Reply:
    """What never changes: the tiles' pictures, the palette's rows, and the situation's words."""
    reds = read_hand("0m0p0s").hand
    rows = [
        [
            *(_name(t) for t in TILES if t.suit == suit),
            *(_name(t, True) for t in reds if t.suit == suit),
        ]
        for suit in dict.fromkeys(tile.suit for tile in TILES)
    ]
    names = (name for row in rows for name in row)
    pictures = {name: draw(read_hand(name), framed=False, letters="mpsz").svg for name in names}
    return {"rows": rows, "pictures": pictures, "flags": _FLAGS}


def board(state: State) -> Reply:
    position = read_hand(state["hand"])
    situation, wind_of = position.situation, {tile: name for name, tile in _WINDS.items()}
    return {
        "hand": _names(position.hand, position.reds),
        "offer": [] if position.offer is None else [_name(position.offer, position.red_offer)],
        "melds": [{"tiles": _meld_names(m), "concealed": m.concealed} for m in position.melds],
        "indicators": _names(situation.indicators),
        "ura": _names(situation.ura),
        "flags": [name for name in _FLAGS if getattr(situation, name)],
        "round": wind_of[situation.round],
        "seat": wind_of[situation.seat],
        "honba": str(situation.honba),
    }


def edit(state: State, action: str, what: str = "", value: str = "") -> State:
    match action:
        case "look":
            return {}
        case "clear":
            return {"hand": "", "seen": "", "drill": ""}
        case "deal" | "drill":
            rules, drill = ("riichi", "ask") if action == "drill" else (state["rules"], "")
            hand = write_hand(Position(deal(shanten=choice([1, 1, 2]), rules=rules)[0]))
            return {"hand": hand, "seen": "", "rules": rules, "drill": drill}
        case "guess":
            return {"drill": what}
        case "add" if what == "seen":
            return {"seen": f"{state['seen']} {value}".strip()}
    position = read_hand(state["hand"])
    change = {"add": _with, "remove": _without, "set": _set}[action]
    return {"hand": write_hand(change(position, what, value)), "drill": ""}


def _with(position: Position, part: str, name: str) -> Position:
    clicked = read_hand(name)
    [tile], reds = clicked.hand, clicked.reds
    if part == "hand":
        return replace(position, hand=(*position.hand, tile), reds=position.reds + reds)
    if part == "offer":
        return replace(position, offer=tile, red_offer=bool(reds))
    if part in ("indicators", "ura"):
        return _set(position, part, (*getattr(position.situation, part), tile))
    runs = [run for run in RUNS if tile in run]
    if part == "run" and not runs:
        raise ValueError(f"no run holds {name}")
    group = runs[-1] if part == "run" else Group((tile,) * (3 if part == "triplet" else 4))
    return replace(position, melds=(*position.melds, Meld(group, part == "concealed", len(reds))))


def _without(position: Position, part: str, name: str) -> Position:
    if part == "melds":
        return replace(position, melds=[m for n, m in enumerate(position.melds) if str(n) != name])  # type: ignore[arg-type]
    if part == "offer":
        return replace(position, offer=None, red_offer=False)
    clicked = read_hand(name)
    tiles = list(position.hand if part == "hand" else getattr(position.situation, part))
    if clicked.hand[0] not in tiles:  # the second half of a double click
        return position
    if part == "hand":
        return position.less(clicked.hand[0], red_first=bool(clicked.reds))
    tiles.remove(clicked.hand[0])
    return _set(position, part, tuple(tiles))


def _set(position: Position, name: str, value: object) -> Position:
    typed = value == "true" if name in _FLAGS else value
    if name == "honba" and str(value or 0).isdecimal():
        typed = int(str(value or 0))
    return replace(position, situation=replace(position.situation, **{name: typed}))  # type: ignore[arg-type]


def answer(state: State, watch: Watch) -> Reply:
    hand, rules, drill = state["hand"], state["rules"], state["drill"]
    if not hand.strip():
        return {"remark": "Click some tiles, or paste a hand."}
    try:
        analysis = analyze(hand, rules, state["seen"])
    except InputError as error:
        if not _is_unfinished(hand):
            raise
        return {"remark": "That is no hand yet. Add a tile.", "notes": [error.message]}
    if drill == "ask":
        return {"remark": "What would you discard? Click a tile of the hand."}
    options = {"rules": None if rules == "riichi" else rules, "seen": state["seen"] or None}
    sections = [section("mahjong", "analyze", analysis, hand, **options)]
    position = analysis.position
    is_whole = len(position.with_offer) in RIICHI.sizes_beside(len(position.melds))
    if analysis.rules == RIICHI and is_whole and analysis.wins():
        sections.insert(0, section("mahjong", "score", score(hand), hand))
    return {"sections": sections, "remark": _marked(drill, details(analysis)) if drill else ""}


def _is_unfinished(hand: str) -> bool:
    """Every third tile that is clicked makes a number that no hand has."""
    with suppress(InputError):
        position = read_hand(hand)
        return len(position.hand) % 3 == 0 and len(position.hand) + 3 * len(position.melds) < 13
    return False


def _marked(guess: str, keys: Reply) -> str:
    rows = {row["tile"]: row for row in keys.get("discards", ())}
    if guess not in rows:
        return ""

    def worth(row: Reply) -> str:
        return f"shanten {row['shanten']}, with {row['remaining']} tiles that help"

    best = keys["discards"][0]
    if worth(rows[guess]) == worth(best):
        return f"✓ Yes. {guess} leaves {worth(best)}, and no discard leaves more."
    return f"✗ {guess} leaves {worth(rows[guess])}. {best['tile']} is better: {worth(best)}."
