"""A club's rules: a TOML file that starts from a named set, and changes it."""

import re
from dataclasses import replace

from models.mahjong.riichi.points import STANDARD
from models.mahjong.riichi.yaku import YAKU, Yaku
from models.mahjong.rules import RULES, Rules
from models.notation.errors import quote
from solvers.core.errors import Place
from solvers.core.settings import Homes, Settings

# The keys of the file, with their types.
_OF_RULES = {
    "name": str,
    "copies": int,
    "swap_calling": bool,
    "called_runs": bool,
    "without": str,
    "players": int,
}
_OF_SCORING = {name: type(value) for name, value in STANDARD._asdict().items() if name != "yaku"}
_KEYS = {"base": str, "open_tanyao": bool, "yaku": dict} | _OF_RULES | _OF_SCORING
_OF_YAKU = {yaku.name: list for yaku in YAKU}
_HOMES: Homes = {"": _KEYS, "[yaku]": _OF_YAKU}
_MOST_HAN = 26


def read_rules(text: str, name: str = "<rules>") -> Rules:
    """Unless the text names them, the rules are named after their file."""
    file = Settings.read(text, name)
    file.check(_KEYS, _HOMES)
    given = file.values
    if not given:
        Place(name, 1, "").note(0, "this file sets nothing, so riichi rules apply")
    base = given.get("base", "riichi")
    if base.lower() not in RULES:
        raise file.error("base", f"expected one of {', '.join(RULES)}, found {quote(base)}")
    rules = replace(RULES[base.lower()], name=_stem(name))
    for key in (key for key in _OF_RULES if key in given):
        with file.blaming(key):
            rules = replace(rules, **{key: given[key]})
    if not rules.name.isprintable() or len(rules.name) > 40:
        raise file.error("name", "expected a name of at most 40 printable characters")
    if given.get("double_wind_fu", 4) not in (0, 2, 4):
        raise file.error("double_wind_fu", "expected 0, 2 or 4 for double_wind_fu")
    changes = {key: given[key] for key in _OF_SCORING if key in given}
    return replace(rules, scoring=STANDARD._replace(yaku=_yaku(file), **changes))


def _stem(name: str) -> str:
    """The file's name, less its folders, its extension and any odd characters."""
    return re.sub(r".*[/\\]|\.\w*$|[^\w -]", "", name)[:40] or "club"


def _yaku(file: Settings) -> tuple[Yaku, ...]:
    """The standard yaku, with the han that the file gives them."""
    table = file.table("yaku")
    table.check(_OF_YAKU, _HOMES)
    han = {yaku.name: [yaku.closed, yaku.open] for yaku in YAKU} | table.values
    for name, pair in table.values.items():
        if len(pair) != 2 or not all(type(n) is int and 0 <= n <= _MOST_HAN for n in pair):
            message = f"expected han when closed and when open, each 0 to {_MOST_HAN}, as in [2, 1]"
            raise table.error(name, message)
    if "open_tanyao" in file.values and "tanyao" in table.values:
        raise file.error("open_tanyao", "expected open_tanyao or tanyao under [yaku], found both")
    if not file.values.get("open_tanyao", True):
        han["tanyao"][1] = 0
    return tuple(yaku._replace(closed=han[yaku.name][0], open=han[yaku.name][1]) for yaku in YAKU)
