"""Tiles as people write them: 1w2w3w, 123m, 0p, 5sr or the Unicode pictures."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from models.errors import NotationError, quote
from models.mahjong.tiles import SPAN, SUITS, TILES, Hand, Suit, Tile, by_suit

# A spelling is one letter for each suit, in the order of SUITS.
CONTEST_LETTERS = "".join(SUITS)
PLAYER_LETTERS = "mpsz"
_SUIT_OF = dict(zip(CONTEST_LETTERS + PLAYER_LETTERS, SUITS * 2, strict=True))
_TILE_NUMBERED: dict[int, Tile] = {tile: tile for tile in TILES}

# Unicode has the winds, the dragons backwards, and bamboo before circles.
_UNICODE_ORDER = [*range(27, 31), 33, 32, 31, *range(9), *range(18, 27), *range(9, 18)]
_PICTURES = {chr(0x1F000 + offset): TILES[kind] for offset, kind in enumerate(_UNICODE_ORDER)}

_TOKEN = re.compile(
    r"[\s,\ufe0e\ufe0f]+"  # the last two choose how the picture before them is drawn
    r"|(?P<ranks>[0-9][0-9\s,]*)(?P<letter>.?)(?P<red>r?)"
    r"|(?P<other>.)",
    re.DOTALL,
)


def parse_tiles(text: str) -> Hand:
    """The tiles that the text names, in its order."""
    return tuple(tile for _, tile in locate_tiles(text))


def as_tiles(tiles: str | Iterable[int]) -> Hand:
    """From text, from tiles or from their numbers."""
    if isinstance(tiles, str):
        return parse_tiles(tiles)
    try:
        return tuple(map(_TILE_NUMBERED.__getitem__, tiles))
    except (KeyError, TypeError):
        raise TypeError(f"expected tiles, or text such as '123m', found {tiles!r:.40}") from None


def locate_tiles(text: str) -> Iterator[tuple[int, Tile]]:
    """Each tile, with the index of the character that names it."""
    for token in _TOKEN.finditer(_folded(text)):
        if token["ranks"]:
            yield from _ranks_of_a_suit(token)
        elif token["other"] in _PICTURES:
            yield token.start(), _PICTURES[token["other"]]
        elif token["other"]:
            at = token.start()
            raise NotationError("a tile such as 1w, 5p or the honour 7z", quote(text[at]), at)


def _folded(text: str) -> str:
    """Lower case and ordinary width, with every character left at its index."""
    if text.isascii():
        return text.lower()
    forms = (unicodedata.normalize("NFKC", character).lower() for character in text)
    return "".join(new if len(new) == 1 else old for old, new in zip(text, forms, strict=True))


def _ranks_of_a_suit(token: re.Match[str]) -> Iterator[tuple[int, Tile]]:
    ranks, letter = token["ranks"].strip(), token["letter"]
    if letter not in _SUIT_OF:
        expected = f"a suit letter (m or w, p or b, s, z) after {quote(ranks)}"
        raise NotationError(expected, quote(letter) if letter else "no suit", token.end("ranks"))
    suit = _SUIT_OF[letter]
    for index, digit in enumerate(ranks, token.start()):
        if digit.isdigit():
            if suit == Suit.ZI and digit in "089":
                raise NotationError("an honour from 1z to 7z", f"{digit}z", index)
            # Rank 0 is the red five, which plays as a five.
            yield index, TILES[SPAN[suit]][(int(digit) or 5) - 1]
    if token["red"] and (suit == Suit.ZI or ranks[-1] not in "05"):
        raise NotationError("a five before r (red)", f"{ranks[-1]}{letter}", token.start("red"))


def letters_used(text: str) -> str:
    """The spelling to answer in: the text's own, completed from the same family."""
    given = set(_folded(text))
    contest = not given.isdisjoint("wb")
    return "".join(
        theirs if theirs in given or not contest else ours
        for ours, theirs in zip(CONTEST_LETTERS, PLAYER_LETTERS, strict=True)
    )


def spell(tiles: Iterable[Tile], letters: str = CONTEST_LETTERS) -> str:
    """Each tile in full: 1w2w3w."""
    return "".join(f"{tile.rank}{letters[tile // 9]}" for tile in tiles)


def abbreviate(tiles: Iterable[Tile], letters: str = CONTEST_LETTERS) -> str:
    """Sorted, with each suit's letter once: 123w 55z."""
    return " ".join(
        "".join(str(tile.rank) for tile in held) + letters[SUITS.index(suit)]
        for suit, held in by_suit(tiles).items()
    )
