"""The Mahjong file: an optional count, then a hand on each line."""

import re
from collections.abc import Callable, Iterator
from itertools import chain
from operator import itemgetter
from struct import Struct
from typing import cast

from models.errors import NotationError
from models.mahjong.notation import locate_tiles
from models.mahjong.tiles import HAND_SIZE, TILES, Hand, Tile
from models.words import counted
from solvers.errors import InputError
from solvers.protocol import T
from solvers.source import Source, as_count, words

_DATA = re.compile(r"\d[wbmpsz](?![a-z])|[\U0001f000-\U0001f02b]", re.IGNORECASE)
_TILE_NAMED = {repr(tile).encode(): tile for tile in TILES}
_two_at_a_time = Struct("2s" * HAND_SIZE).unpack


def read_hands(source: Source) -> Iterator[Hand]:
    return read_lines(source, _read_hand)


def read_lines(source: Source, read_one: Callable[[str, Source], T]) -> Iterator[T]:
    first = source.after_headings(_DATA)
    if first is None:
        raise source.cut_short("the number of hands, or a hand")
    count, count_place = as_count(first), source.place
    read = 0
    for line in chain([first] * (count is None), source):
        hand = read_one(line, source)
        if read == count:
            promise = f"{counted(count, 'hand')} that line {count_place.number} announces"
            raise source.error(f"only the {promise}", "one more")
        read += 1
        yield hand
    if count is not None and read < count:
        message = f"expected {counted(count, 'hand')} after this count, found {read:,}"
        raise InputError(count_place, words(first)[0].start(), message)


def _read_hand(line: str, source: Source) -> Hand:
    # The judge's own spelling is by far the commonest, and needs no parser.
    if len(line) == 2 * HAND_SIZE and line.isascii():
        try:
            return cast(Hand, itemgetter(*_two_at_a_time(line.encode()))(_TILE_NAMED))
        except KeyError:
            pass
    located = read_tiles(line, source)
    if len(located) != HAND_SIZE:
        index = located[HAND_SIZE][0] if len(located) > HAND_SIZE else len(line)
        raise source.error(f"{HAND_SIZE} tiles", str(len(located)), index)
    return tuple(tile for _, tile in located)


def read_tiles(line: str, source: Source) -> list[tuple[int, Tile]]:
    try:
        return list(locate_tiles(line))
    except NotationError as fault:
        raise source.locate(fault) from None
