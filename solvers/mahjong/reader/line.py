"""One hand line, taken apart: `78p77s [067m] {2222z} +6p tsumo seat=W`."""

import re
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from models.mahjong.riichi.position import Meld, Position, Rival, Situation
from models.mahjong.rules import Rules
from models.notation.errors import NotationError, quote
from models.notation.mahjong import Located, letters_used, locate_tiles, spell
from solvers.core.errors import Place
from solvers.core.source import Source
from solvers.display.words import counted, listed
from solvers.mahjong.reader.melds import group_of, note_backs, split_melds
from solvers.mahjong.reader.settings import (
    EXPECTED_VALUES,
    FLAG_NAMES,
    TAKING_TILES,
    TILED,
    read_setting,
)

_USUAL = Situation()
_tile, _is_red = itemgetter(1), itemgetter(2)  # of a Located
_meld = lru_cache(maxsize=1024)(Meld)  # there are few, and each is checked as it is made
_CLOSING = {"[": "]", "(": ")", "{": "}"}
# Whatever is not a loose tile: a pasted link, a flag, a setting, melds, or the tile on offer.
_PART = re.compile(
    r"^\s*(?P<link>(?:https?://)?(?:[\w.]{1,30}/(?:\d/)?)?\?[pq]=)"
    r"|(?=[a-z]{3}|[\[({+])(?:"  # most characters can start none of the rest
    rf"(?<![a-z])(?P<flag>(?a:{'|'.join(FLAG_NAMES).replace('_', '[-_ ]?')}))\b"
    r"|(?<![a-z]{2})(?P<name>[a-z]{3,12}) ?=(?: (?![a-z]{3}))?(?P<value>[^\s\[({+]*)"
    r"|(?P<opening>[\[({])(?P<inside>[^\[\](){}]*)(?P<closing>[\])}]?)"
    r"|\+\s*(?P<offer>[^\s\[({+]*))",
    re.IGNORECASE,
)
# These two tell that a comment seems to hold data.
_TILES = re.compile("(?i)[0-9]{3}[mpszwbh]")
_WORD = re.compile(rf"(?i)^ *(?:{'|'.join(FLAG_NAMES)})\b|\b(?:{'|'.join(EXPECTED_VALUES)})=")
_MARKED = re.compile(r"[\[({+=]|(?i:[a-z]{3})")  # without this, a line has no parts


class WrittenMeld(NamedTuple):
    tiles: list[Located]
    concealed: bool


@dataclass
class HandLine:
    """What a line says, with the index at which it says each thing."""

    hand: list[Located] = field(default_factory=list)
    melds: list[WrittenMeld] = field(default_factory=list)
    offer: Located | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    indexes: dict[str, int] = field(default_factory=dict)  # of the settings
    shown: list[Located] = field(default_factory=list)  # the situation's tiles
    passed: list[Located] = field(default_factory=list)  # named again, after a rival's slash
    letters: str = ""

    def tiles(self) -> list[Located]:
        """Every tile that the line names, from left to right."""
        tiles = self.hand + self.shown
        for meld in self.melds:
            tiles += meld.tiles
        if self.offer:
            tiles.append(self.offer)
        return sorted(tiles)

    def position(self, situation: Situation = _USUAL) -> Position:
        melds = [
            _meld(group_of(tiles), concealed, sum(map(_is_red, tiles)))
            for tiles, concealed in self.melds
        ]
        hand = tuple(map(_tile, self.hand))
        reds = tuple(map(_tile, filter(_is_red, self.hand)))
        _, offer, red_offer = self.offer or (0, None, False)
        return Position(hand, tuple(melds), offer, reds, red_offer, situation)


def read_line(text: str, source: Source, rules: Rules) -> HandLine:
    """The source's last line, which is `text`. A fault is an InputError that points at it."""
    try:
        return _parse(text, source.place, rules)
    except NotationError as fault:
        raise source.locate(fault) from None


def read_whole_line(text: str, source: Source, rules: Rules) -> HandLine:
    """The same, for a line that must have as many tiles as a winning hand."""
    line = read_line(text, source, rules)
    check_size(line, text, source, rules.sizes_beside(len(line.melds)), with_offer=True)
    return line


def check_size(
    line: HandLine, text: str, source: Source, sizes: Sequence[int], with_offer: bool
) -> None:
    """Points at the first tile too many, or else at the end of the line."""
    size = len(line.hand) + 1 if with_offer and line.offer else len(line.hand)
    if size in sizes:
        return
    if not sizes:
        index, _, _ = line.melds[-1].tiles[0]
        raise source.error("fewer called melds", str(len(line.melds)), index)
    beside = [counted(len(line.melds), "called meld")] if line.melds else []
    if line.offer and not with_offer:
        beside.append("the tile on offer")
    expected = f"{listed(sizes, 'or')} tiles"
    if beside:
        expected += f" beside {listed(beside)}"
    index = len(text)
    if size > sizes[-1]:
        index, _, _ = line.hand[min(sizes[-1], len(line.hand) - 1)]
    raise source.error(expected, str(size), index)


def _parse(text: str, place: Place, rules: Rules) -> HandLine:
    """`text` is the line as far as its #."""
    line = HandLine(letters=letters_used(text))
    rest = _take_parts(text, line, rules).rstrip("| ") if _MARKED.search(text) else text
    line.hand = _loose_tiles(rest)
    for index, tile, _ in line.tiles() + line.passed if rules.without else ():
        if tile in rules.without:
            raise NotationError(
                f"a tile of the {rules.name} set", spell([tile], line.letters), index
            )
    for name in TAKING_TILES:
        if name in line.settings and not line.settings[name]:
            place.note(line.indexes[name], f"{name}= is given no tile, so it counts for nothing")
    note_backs(text, place)
    return _with_comment(line, place, rules) if "#" in place.text else line


def _with_comment(line: HandLine, place: Place, rules: Rules) -> HandLine:
    """What follows the # counts if it is melds, and there is room."""
    before, _, after = place.text.rstrip().partition("#")
    comment = " " * len(before) + " " + after.partition("#")[0]
    has_room = after and rules.shapes_for(len(line.hand), len(line.melds) + 1)
    if (has_room or "+" in after) and (more := _with_melds(comment, line, rules)):
        return more
    if data := after and (_WORD.search(comment) or (has_room and _TILES.search(comment))):
        place.note(data.start(), "this is taken as a comment: after #, only melds alone are read")
    return line


def _loose_tiles(text: str) -> list[Located]:
    try:
        return list(locate_tiles(text))
    except NotationError as fault:
        word = re.compile("(?<![^ |])[A-Za-z-]{4,}").match(text, fault.index)
        if not word or len(set(word[0])) < 3:
            raise
        words = ", ".join(flag.replace("_", "-") for flag in FLAG_NAMES)
        raise NotationError(
            f"tiles, seat=E for the dealer, or one of {words}", quote(word[0]), fault.index
        ) from None


def _with_melds(text: str, line: HandLine, rules: Rules) -> HandLine | None:
    """mahjong-helper's form, in which a capital suit letter marks a concealed kong."""
    more = deepcopy(line)
    try:
        rest = _take_parts(text, more, rules)
        for tiles in split_melds(list(locate_tiles(rest)), rules):
            suit = re.compile("[0-9][A-Z]").match(rest, tiles[-1][0])
            more.melds.append(WrittenMeld(tiles, len(tiles) == 4 and bool(suit)))
    except NotationError:
        return None
    has_room = rules.shapes_for(len(more.hand), len(more.melds))
    return more if has_room and (more.melds != line.melds or more.offer != line.offer) else None


def _take_parts(text: str, line: HandLine, rules: Rules) -> str:
    """Adds the melds, the offer and the settings to the line, and returns the rest of the text."""

    def take(part: re.Match[str]) -> str:
        match part.lastgroup:
            case "value" if part["name"].lower() == "against":
                _take_rival(part, line)
            case "value" | "flag":
                _take_setting(part, line)
            case "closing":
                _take_melds(part, line, rules)
            case "offer":
                _take_offer(part, line)
        # A bar keeps the ranks before a part from taking a suit letter that comes after it.
        return "|".ljust(len(part[0]))

    return _PART.sub(take, text)


@lru_cache(maxsize=4096)
def _located(text: str) -> list[Located]:
    return list(locate_tiles(text))


def _tiles_in(part: re.Match[str], name: str) -> list[Located]:
    return _tiles_at(part[name], part.start(name))


def _tiles_at(text: str, start: int) -> list[Located]:
    try:
        return [(start + index, tile, red) for index, tile, red in _located(text)]
    except NotationError as fault:
        raise _moved(fault, start) from None


def _moved(fault: NotationError, by: int) -> NotationError:
    return NotationError(fault.expected, fault.found, fault.index + by)


def _take_melds(part: re.Match[str], line: HandLine, rules: Rules) -> None:
    closing, tiles = _CLOSING[part["opening"]], _tiles_in(part, "inside")
    if part["closing"] != closing:
        raise NotationError(f"a {closing!r} to close this bracket", "none", part.start())
    if not tiles:
        raise NotationError("a meld", "empty brackets", part.start())
    for meld in split_melds(tiles, rules):
        if closing == "}" and len(meld) != 4:
            raise NotationError("a concealed kong, as in {2222z}", "three tiles", meld[0][0])
        line.melds.append(WrittenMeld(meld, closing == "}"))


def _take_offer(part: re.Match[str], line: HandLine) -> None:
    tiles = _tiles_in(part, "offer")
    if len(tiles) != 1 or line.offer:
        raise NotationError("one tile on offer", quote(part[0]), part.start())
    line.offer = tiles[0]


def _take_rival(part: re.Match[str], line: HandLine) -> None:
    before, _, after = part["value"].partition("/")
    discards = _tiles_at(before, part.start("value"))
    passed = _tiles_at(after, part.end("value") - len(after))
    line.shown += discards
    line.passed += passed
    rival = Rival((tile for _, tile, _ in discards), (tile for _, tile, _ in passed))
    line.settings["against"] = (*line.settings.get("against", ()), rival)
    line.indexes["against"] = part.start()


def _take_setting(part: re.Match[str], line: HandLine) -> None:
    try:
        name, value = read_setting(part["flag"] or part["name"], part["value"])
    except NotationError as fault:
        raise _moved(fault, part.start("value") if fault.index >= 0 else part.start() + 1) from None
    if name in TILED and value:
        line.shown += _tiles_in(part, "value")
    if line.settings.setdefault(name, value) != value:
        expected = "ron or tsumo" if name == "tsumo" else f"{name}= once"
        raise NotationError(expected, "both" if name == "tsumo" else "it again", part.start())
    line.indexes[name] = part.start()
