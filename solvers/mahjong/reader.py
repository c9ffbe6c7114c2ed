"""The Mahjong file: an optional count, then a hand on each line."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from operator import itemgetter
from struct import Struct
from typing import cast

from models.errors import NotationError
from models.mahjong.notation import letters_used, locate_tiles, spell
from models.mahjong.rules import JUDGE, Rules
from models.mahjong.tiles import HAND_SIZE, TILES, Hand, Tile
from solvers.display.words import counted, listed
from solvers.errors import InputError, UserError
from solvers.source import Source, T, as_count, words

# A heading may be numbered, but has no tile in it, no suit by name, and no more numbers.
_DATA = re.compile(
    r"(?i)\d\s*(?:[wbmpsz]|[mw]an|pin|sou|bing|suo|zi)(?![a-z])|\b[mpsz]\d|\d\D+\d+\D+\d|\d{5}"
    r"|[\U0001f000-\U0001f02b万萬筒饼餅条條索東东南西北白發发発]"
)
_TILE_NAMED = {repr(tile).encode(): tile for tile in TILES}
_two_at_a_time = Struct("2s" * HAND_SIZE).unpack


def read_hands(source: Source, rules: Rules = JUDGE) -> Iterator[Hand]:
    return read_lines(source, partial(_read_hand, rules.sizes))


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


def _read_hand(sizes: frozenset[int], line: str, source: Source) -> Hand:
    # The judge's own spelling is by far the commonest, and needs no parser.
    if len(line) == 2 * HAND_SIZE and HAND_SIZE in sizes and line.isascii():
        try:
            return cast(Hand, itemgetter(*_two_at_a_time(line.encode()))(_TILE_NAMED))
        except KeyError:
            pass
    located = read_tiles(line, source)
    if len(located) not in sizes:
        raise _wrong_size(sorted(sizes), located, line, source)
    return tuple(tile for _, tile in located)


def read_tiles(line: str, source: Source) -> list[tuple[int, Tile]]:
    try:
        return list(locate_tiles(line))
    except NotationError as fault:
        raise source.locate(fault) from None


def read_partial_hand(line: str, source: Source, rules: Rules, seen: Hand) -> tuple[Hand, str]:
    """A hand in play, and the suit letters that it was written in."""
    located = read_tiles(line, source)
    if not rules.shapes_for(len(located)):
        sizes = [size for size in range(1, max(rules.sizes) + 1) if rules.shapes_for(size)]
        raise _wrong_size(sizes, located, line, source)
    return _within_copies(located, seen, rules, line, source), letters_used(line)


def read_seen(source: Source, rules: Rules) -> Hand:
    seen = Hand()
    for line in source:
        if rules.copies is None:
            raise UserError(f"--seen has no use under {rules.name} rules: no kind ever runs out")
        seen += _within_copies(read_tiles(line, source), seen, rules, line, source)
    return seen


def _wrong_size(
    sizes: list[int], located: list[tuple[int, Tile]], line: str, source: Source
) -> InputError:
    index = located[sizes[-1]][0] if len(located) > sizes[-1] else len(line)
    return source.error(f"{listed(sizes, 'or')} tiles", str(len(located)), index)


def _within_copies(
    located: list[tuple[int, Tile]], seen: Hand, rules: Rules, line: str, source: Source
) -> Hand:
    copies = Counter(seen)
    for index, tile in located:
        copies[tile] += 1
        if rules.copies is not None and copies[tile] > rules.copies:
            name = spell([tile], letters_used(line))
            expected = f"at most {rules.copies} copies of {name} under {rules.name} rules"
            raise source.error(
                expected, "a fifth (counting --seen)" if tile in seen else "a fifth", index
            )
    return tuple(tile for _, tile in located)
