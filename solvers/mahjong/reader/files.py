"""The Mahjong file: an optional count, then a hand on each line."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain
from operator import itemgetter
from struct import Struct
from typing import cast

from models.mahjong.position import Position
from models.mahjong.rules import JUDGE, Rules
from models.mahjong.tiles import HAND_SIZE, TILES, Hand
from solvers.display.words import counted
from solvers.errors import InputError
from solvers.source import Source, T, as_count, words

# A heading may be numbered, but has no tile in it, no suit by name, and no more numbers.
_DATA = re.compile(
    r"(?i:\d\s*(?:[wbmpsz]|[mw]an|pin|sou|bing|suo|zi)(?![a-z])|\b[mpsz]\d)|^\W*+\d++\D++\d++\D++\d|^\W*+\d{5}"
    r"|\b[ESWN]{2,}\b|[\U0001f000-\U0001f02b万萬筒饼餅条條索東东南西北白發発发中]"
)
_TILE_NAMED = {repr(tile).encode(): tile for tile in TILES}
_two_at_a_time = Struct("2s" * HAND_SIZE).unpack


def read_hands(source: Source, rules: Rules = JUDGE) -> Iterator[Hand | Position]:
    """Whole hands. One with declared melds comes as a position."""
    return read_lines(source, partial(_read_hand, rules, rules.sizes))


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


def _read_hand(rules: Rules, sizes: frozenset[int], line: str, source: Source) -> Hand | Position:
    # The judge's own spelling is by far the commonest, and needs no parser.
    if len(line) == 2 * HAND_SIZE and HAND_SIZE in sizes and line.isascii():
        try:
            return cast(Hand, itemgetter(*_two_at_a_time(line.encode()))(_TILE_NAMED))
        except KeyError:
            pass
    return _whole_hand_reader()(line, source, rules)


@cache
def _whole_hand_reader() -> Callable[[str, Source, Rules], Hand | Position]:
    from solvers.mahjong.reader.hands import read_whole  # a judge's file never needs it

    return read_whole
