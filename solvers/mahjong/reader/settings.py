"""The words of a hand line that set its situation: flags such as `tsumo`, and `seat=W`."""

import re
from dataclasses import fields
from functools import lru_cache
from typing import Any

from models.mahjong.riichi.position import FLAGS, MOST, Situation
from models.notation.errors import NotationError, quote
from models.notation.mahjong import parse_tiles
from solvers.display.words import listed

SETTINGS = {each.name: each.default for each in fields(Situation)}
FLAG_NAMES = ["ron", *FLAGS]
_FIELDS = {name.replace("_", ""): name for name in SETTINGS}  # however their words are joined
_WINDS = {"east": "E", "south": "S", "west": "W", "north": "N"}
# What each setting takes after its =, in words.
EXPECTED_VALUES = {
    **dict.fromkeys(["round", "seat"], "E, S, W or N"),
    **{name: f"0 to {most}" for name, most in MOST.items()},
    **dict.fromkeys(["ura", "indicators"], "at most 5 tiles"),
    **dict.fromkeys(["seen", "discards", "against"], "tiles"),
    "called": "one tile",
}
TILED = "indicators", "ura", "seen", "discards", "against"  # the settings that show tiles
TAKING_TILES = *TILED, "called"  # the called tile is counted in its meld


@lru_cache(maxsize=4096)
def read_setting(word: str, text: str | None) -> tuple[str, Any]:
    """A fault is indexed from the start of the text, or is at -1 if it is in the word."""
    name = _FIELDS.get(re.sub("[-_ ]", "", word.lower()), word.lower())
    if text is None:
        return ("tsumo", False) if name == "ron" else (name, True)
    if name not in EXPECTED_VALUES:
        hint = ", which names the tile shown and not the dora itself" if name == "dora" else ""
        raise NotationError(
            listed([f"{n}=" for n in EXPECTED_VALUES], "or") + hint, quote(f"{word}="), -1
        )
    value = parse_tiles(text) if name in TAKING_TILES else setting(name, text)
    try:
        return name, getattr(Situation(**{name: value}), name)  # type: ignore[arg-type]
    except ValueError:
        raise NotationError(f"{EXPECTED_VALUES[name]} for {name}", quote(text)) from None


def setting(name: str, text: str) -> object:
    """A count or a wind, as Situation takes it. Other text is left for it to refuse."""
    if name in MOST:
        return int(text) if re.fullmatch("[0-9]{1,2}", text) else text
    return _WINDS.get(text.lower(), text.upper())
