"""The table as the page draws it."""

from docs.live.mahjong.table import (
    COUNTS,
    FLAGS,
    RIVALS,
    Table,
    meld_names,
    meld_text,
    name_of,
    names_of,
)
from docs.live.playground import Reply, State
from models.mahjong import TILES
from solvers import draw
from solvers.mahjong.reader import read_hand

_WINDS = dict(zip(read_hand("1234z").hand, "ESWN", strict=True))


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
        "flags": [flag for flag in FLAGS if flag != "tsumo"],
    }


def board(state: State) -> Reply:
    table = Table.of(state)
    if table.room < 0:
        raise ValueError("the hand does not fit")
    position, s = table.position, table.position.situation
    racks = {
        "hand": names_of(position.hand, position.reds),
        "offer": [] if position.offer is None else [name_of(position.offer, position.red_offer)],
        "melds": list(map(meld_text, position.melds)),
        "indicators": names_of(s.indicators),
        "ura": names_of(s.ura),
        "discards": names_of(s.discards),
        "passed": names_of(set(s.passed)),
        "seen": names_of(table.seen.hand, table.seen.reds),
    }
    racks |= {part: names_of(sum(s.against[n : n + 1], ())) for n, part in enumerate(RIVALS)}
    switches = {flag: getattr(s, flag) for flag in FLAGS} | {"quiz": state["drill"]}
    if position.offer is None:
        switches["tsumo"] = not table.awaits_ron
    controls = {name: "true" if is_on else "false" for name, is_on in switches.items()}
    controls |= {"round": _WINDS[s.round], "seat": _WINDS[s.seat]}
    controls |= {name: str(getattr(s, name)) for name in COUNTS}
    tap = "remove"
    if table.must_discard:
        tap = "guess" if state["drill"] else "discard"
    return {
        "racks": racks,
        "melds": {meld_text(meld): meld_names(meld) for meld in position.melds},
        "places": max(table.rules.sizes) - 1,
        "tap": tap,
        "controls": controls,
    }
