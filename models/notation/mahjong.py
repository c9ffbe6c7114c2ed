"""Tiles as people write them: 1w2w3w, 123m, m123, 0p, EEE, 123万, 東 or the Unicode pictures."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from models.mahjong.tiles import FIVES, SPAN, SUITS, TILES, Hand, Tile, by_suit
from models.notation.errors import NotationError, quote

# A spelling is one letter for each suit, in the order of SUITS.
CONTEST_LETTERS = "".join(SUITS)
PLAYER_LETTERS = "mpsz"
# A tile, with the index of the character that names it, and whether it is red.
Located = tuple[int, Tile, bool]

_SUIT_OF = dict(zip(CONTEST_LETTERS + PLAYER_LETTERS, SUITS * 2, strict=True))
_SUIT_OF["h"] = _SUIT_OF["z"]
_TILE_NUMBERED: dict[int, Tile] = {tile: tile for tile in TILES}
# Unicode has the winds, the dragons backwards, and bamboo before circles.
_UNICODE_ORDER = [*range(27, 31), 33, 32, 31, *range(9), *range(18, 27), *range(9, 18)]
_HONOUR_SIGNS = "E東东", "S南", "W西", "N北", "白", "發発发", "中"
_SIGNS = {
    **{chr(0x1F000 + offset): TILES[kind] for offset, kind in enumerate(_UNICODE_ORDER)},
    **{sign: TILES[27 + rank] for rank, signs in enumerate(_HONOUR_SIGNS) for sign in signs},
}
_ONE_TILE = {f"{t.rank}{sign}": t for sign, suit in _SUIT_OF.items() for t in TILES[SPAN[suit]]}
# For each suit letter, the tile that a digit names. Rank 0 is the red five.
_RANKED = {
    letter: {digit: t for t in TILES[SPAN[suit]] for digit in ("50" if t in FIVES else str(t.rank))}
    for letter, suit in _SUIT_OF.items()
}
_FROM_CHINESE = str.maketrans("一二三四五伍六七八九万萬筒饼餅条條索赤", "1234556789mmpppsssr")

# These are compiled at their first use, which the contest's own spelling never comes to.
_GAP = r"[\s,|\ufe0e\ufe0f]"  # the last two choose how the picture before them is drawn
_RANKS = r"r?[0-9](?:[\s,]*r?[0-9])*"
_RED = r"(?<=[05].)r|r(?![0-9])"
_SUIT_LAST = rf"(?s){_GAP}+|(?P<ranks>{_RANKS})[\s,]*(?P<letter>.?)(?P<red>{_RED})?|(?P<sign>.)"
_SUIT_FIRST = rf"(?s){_GAP}+|(?P<letter>[a-z])(?P<ranks>{_RANKS})(?P<red>)|(?P<sign>.)"
# Every number has a suit letter before it, and the last has none after it.
_IS_SUIT_FIRST = r"(?=[^0-9]*[wbmpszh]r?[0-9])(?![\s\S]*[0-9][\s,]*[wbmpszh][^0-9]*$)"
_SUIT_LETTER = "[wbmp](?:(?<=[0-9].)|(?=[0-9])|(?<=[0-9] .))"  # beside a rank
_compiled: Callable[[str], re.Pattern[str]] = cache(re.compile)

FACE_DOWN = re.compile(r"0([1-9])\1(?=0)")  # how some programs write a concealed kong: 0110z


def parse_tiles(text: str) -> Hand:
    """The tiles that the text names, in its order."""
    if not isinstance(text, str):
        raise TypeError(f"expected text such as '123m', found {text!r:.40}")
    return tuple(tile for _, tile, _ in locate_tiles(text))


def as_tiles(tiles: str | Iterable[int]) -> Hand:
    """From text, from tiles or from their numbers."""
    if isinstance(tiles, str):
        return parse_tiles(tiles)
    if type(tiles) is tuple and not tiles:
        return ()
    try:
        return tuple(map(_TILE_NUMBERED.__getitem__, tiles))
    except (KeyError, TypeError):
        raise TypeError(f"expected tiles, or text such as '123m', found {tiles!r:.40}") from None


def reds_in(tiles: object) -> Hand:
    """The red fives among the tiles. Only text can say that a five is red."""
    if not isinstance(tiles, str):
        return ()
    return tuple(tile for _, tile, is_red in locate_tiles(tiles) if is_red)


def locate_tiles(text: str) -> Iterator[Located]:
    """Each tile, with its place. A capital E, S, W or N is a wind, unless it follows a rank."""
    folded = _folded(text)
    grammar = _SUIT_FIRST if _compiled(_IS_SUIT_FIRST).match(folded) else _SUIT_LAST
    for token in _compiled(grammar).finditer(folded):
        at = token.start()
        if (tile := _ONE_TILE.get(token[0])) is not None:
            yield at, tile, False
        elif token["ranks"]:
            yield from _ranks_of_a_suit(token, text)
        elif token["sign"] and text[at] in _SIGNS:
            yield at, _SIGNS[text[at]], False
        elif token["sign"]:
            expected = "a tile such as 1w, 5p or 1z (east is 1z or E, and the dragons 5z to 7z)"
            raise NotationError(expected, quote(text[at]), at)


def _folded(text: str) -> str:
    """Lower case, Latin and of ordinary width, with every character left at its index."""
    if text.isascii():
        return text.lower()
    forms = (unicodedata.normalize("NFKC", character).lower() for character in text)
    kept = (new if len(new) == 1 else old for old, new in zip(text, forms, strict=True))
    return "".join(kept).translate(_FROM_CHINESE)


def _ranks_of_a_suit(token: re.Match[str], text: str) -> Iterator[Located]:
    ranks, letter = token["ranks"], token["letter"]
    if letter not in _SUIT_OF:
        expected = f"a suit letter (m or w, p or b, s, z or h) after {quote(ranks)}"
        found = quote(text[token.start("letter")]) if letter.strip("|") else "no suit"
        raise NotationError(expected, found, token.end("ranks"))
    kinds = _RANKED[letter]
    has_r = "r" in token[0]
    for index, digit in enumerate(ranks, token.start("ranks")):
        if digit in kinds:
            tile = kinds[digit]
            yield index, tile, (has_r and _is_marked_red(token, index, tile)) or digit == "0"
        elif digit.isdigit():
            kong = FACE_DOWN.search(token[0])
            hint = f" (a concealed kong is written {{{kong[1] * 4}z}})" if kong else ""
            raise NotationError(f"an honour from 1z to 7z{hint}", f"{digit}z", index)


def _is_marked_red(token: re.Match[str], index: int, tile: Tile) -> bool:
    """Whether the rank at that index has an r before it, or after its suit letter."""
    has_r_after = bool(token["red"]) and index + 1 == token.end("ranks")
    has_r_before = index > token.start() and token.string[index - 1] == "r"
    if (has_r_after or has_r_before) and tile not in FIVES:
        at = token.start("red") if has_r_after else index
        raise NotationError("a five with r (red)", token.string[index] + token["letter"], at)
    return has_r_after or has_r_before


def letters_used(text: str) -> str:
    """The spelling to answer in: the text's own, completed from the same family."""
    return _completed(frozenset(_compiled(_SUIT_LETTER).findall(_folded(text))))


@cache
def _completed(given: frozenset[str]) -> str:
    contest = not given.isdisjoint("wb")
    return "".join(
        theirs if theirs in given or not contest else ours
        for ours, theirs in zip(CONTEST_LETTERS, PLAYER_LETTERS, strict=True)
    )


def spell(tiles: Iterable[Tile], letters: str = CONTEST_LETTERS) -> str:
    """Each tile in full: 1w2w3w."""
    return "".join(map(_names(letters).__getitem__, tiles))


@cache
def _names(letters: str) -> list[str]:
    return [f"{tile.rank}{letters[tile // 9]}" for tile in TILES]


def abbreviate(tiles: Iterable[Tile], letters: str = CONTEST_LETTERS, reds: Hand = ()) -> str:
    """Sorted, with each suit's letter once: 123w 55z. A red five is 0."""
    parts = []
    for suit, held in by_suit(tiles).items():
        ranks = "".join(str(tile.rank) for tile in held)
        red = sum(tile.suit == suit for tile in reds)
        parts.append(ranks.replace("5", "0", red) + letters[SUITS.index(suit)])
    return " ".join(parts)
