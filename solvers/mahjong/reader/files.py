"""The Mahjong file: an optional count, then a hand on each line."""

import re
from collections.abc import Callable, Iterator
from itertools import chain

from models.mahjong.riichi.position import Position
from models.mahjong.rules import RULES, Rules, as_rules
from models.mahjong.tiles import Hand
from solvers.core.answers import Dealt
from solvers.core.errors import InputError
from solvers.core.source import Source, T, as_count, words
from solvers.display.words import counted

Given = Hand | Position | str | Dealt[Hand]

# A heading may be numbered, but has no tile in it, no suit by name, and no more numbers.
_DATA = re.compile(
    r"(?i:\d\s*(?:[wbmpszh]|[mw]an|pin|sou|bing|suo|zi)(?![a-z])|\b[mpsz]\d)|^\W*+\d++\D++\d++\D++\d|^\W*+\d{5}"
    r"|\b[ESWN]{2,}\b|[\U0001f000-\U0001f02b万萬筒饼餅条條索東东南西北白發発发中]"
)


def read_lines(source: Source, read_one: Callable[[str, Source], T]) -> Iterator[T]:
    first = source.after_headings(_DATA)
    if first is None:
        raise source.cut_short("the number of hands, or a hand")
    count, count_place = as_count(first), source.place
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


def given_rules(rules: Rules | str) -> Rules:
    if isinstance(rules, Rules) or str(rules).lower() in RULES:
        return as_rules(rules if isinstance(rules, Rules) else str(rules))
    # The judge's hands should not wait for these.
    from solvers.core.files import is_file_name, read_whole
    from solvers.mahjong.reader.club import read_rules

    if not is_file_name(rules):
        raise ValueError(
            f"expected {', '.join(RULES)} or a TOML file as rules, found {rules!r:.40}"
        )
    return read_rules(read_whole(rules), str(rules))
