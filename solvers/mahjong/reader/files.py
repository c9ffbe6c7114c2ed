"""The Mahjong file, which is an optional count and then a hand on each line, and its rule set.

Start-up is half of the time that the contest's hands take. So the grammar of a hand line, riichi's
positions and TOML are imported only if the input has need of them.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import chain
from operator import itemgetter
from struct import Struct
from typing import TYPE_CHECKING, TypeAlias

from models.mahjong.rules import JUDGE, RULES, Rules, as_rules
from models.mahjong.tiles import HAND_SIZE, TILES, Hand
from solvers.core.errors import InputError
from solvers.core.source import Source, T, as_count, words
from solvers.display.words import counted

if TYPE_CHECKING:
    from models.mahjong.riichi.position import Position
    from solvers.core.answers import Dealt

Given: TypeAlias = "Hand | Position | str | Dealt[Hand]"  # what a function takes as a hand

# A tile's two characters are read as one 16-bit number, which is the quickest key to look up.
_two_at_a_time = Struct(f"<{HAND_SIZE}H").unpack
_TILE_NAMED = {int.from_bytes(repr(tile).encode(), "little"): tile for tile in TILES}

# What marks a line as data. A heading may be numbered, but has none of these.
_DATA = (
    r"(?i:\d\s*(?:[wbmpszh]|[mw]an|pin|sou|bing|suo|zi)(?![a-z])|\b[mpsz]\d)"  # a rank and a suit
    r"|^\W*+\d++\D++\d++\D++\d|^\W*+\d{5}"  # three numbers, or a long one
    r"|\b[ESWN]{2,}\b"  # winds
    r"|[\U0001f000-\U0001f02b万萬筒饼餅条條索東东南西北白發発发中]"
)


def read_hands(source: Source, rules: Rules = JUDGE) -> Iterator[Hand | Position]:
    """Whole hands. One with declared melds comes as a position."""
    takes_any_14 = HAND_SIZE in rules.sizes and not rules.without

    def read_one(text: str, source: Source) -> Hand | Position:
        # The contest's own spelling is by far the commonest, and needs no parser.
        if takes_any_14 and len(text) == 2 * HAND_SIZE and text.isascii():
            try:
                hand: Hand = itemgetter(*_two_at_a_time(text.encode()))(_TILE_NAMED)
                return hand
            except KeyError:
                pass
        from solvers.mahjong.reader.line import read_whole_line

        line = read_whole_line(text, source, rules)
        position = line.position()
        return position.taken() if position.melds else position.with_offer

    return read_lines(source, read_one)


def read_lines(source: Source, read_one: Callable[[str, Source], T]) -> Iterator[T]:
    """What `read_one` makes of each line, after any headings. A count must be true."""
    first = _first_line(source)
    if first is None:
        raise source.cut_short("the number of hands, or a hand")
    count = as_count(first)
    count_place = source.place
    read = 0
    for line in chain([first] if count is None else [], source):
        hand = read_one(line, source)
        if read == count:
            promise = f"{counted(count, 'hand')} that line {count_place.number} announces"
            raise source.error(f"only the {promise}", "one more")
        read += 1
        yield hand
    if count is not None and read < count:
        message = f"expected {counted(count, 'hand')} after this count, found {read:,}"
        raise InputError(count_place, words(first)[0].start(), message)


def _first_line(source: Source) -> str | None:
    if source.peek().isdigit():  # a count needs no pattern, which is slow to compile
        return source.next("the number of hands")
    return source.after_headings(re.compile(_DATA))


def given_rules(rules: Rules | str) -> Rules:
    """A rule set as a function is given it: itself, its name, or the name of its file."""
    if isinstance(rules, Rules) or str(rules).lower() in RULES:
        return as_rules(rules if isinstance(rules, Rules) else str(rules))
    from solvers.core.files import is_file_name, read_whole
    from solvers.mahjong.reader.club import read_rules

    if not is_file_name(rules):
        raise ValueError(
            f"expected {', '.join(RULES)} or a TOML file as rules, found {rules!r:.40}"
        )
    return read_rules(read_whole(rules), str(rules))
