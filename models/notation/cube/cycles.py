"""Cycles of pieces, read back from the way in which they are printed: (UF UR UL) (URF)+."""

import re
from collections.abc import Iterable

from sympy.combinatorics import Permutation

from models.cube.pieces import Piece, names
from models.notation.cube.grammar import PIECE, Remark
from models.notation.errors import NotationError, quote

_LABEL = r"\b(?:Corners|Edges|Centres)\b:?"
_CYCLE = re.compile(r"\((?P<pieces>[\w\s,]+)\)(?P<twist>[+-]?)")
_TWIST = {"": 0, "+": 1, "-": -1}


def parse_cycles(text: str, size: int, remark: Remark) -> Permutation | None:
    """None if the text is not cycles, or could as well be moves, as (R U) and (RU) could."""
    cycles = list(_CYCLE.finditer(text))
    if not cycles or re.sub(_LABEL, "", _CYCLE.sub("", text)).strip():
        return None
    words = [word for cycle in cycles for word in _words(cycle)]
    if not all(map(_words, cycles)) or not all(map(_could_be_a_piece, words)):
        return None
    if not re.search(_LABEL, text) and not any(map(_is_no_moves, cycles)):
        if len(set(words)) == len(words) >= 4:
            remark(0, 'this is read as moves; for cycles, start with the word "Centres"')
        return None

    goes_to: dict[int, int] = {}
    for cycle in cycles:
        pieces = _pieces(cycle, size, goes_to)
        twist = _TWIST[cycle["twist"]]
        landings = [*pieces[1:], pieces[0][twist:] + pieces[0][:twist]]
        for piece, landing in zip(pieces, landings, strict=True):
            goes_to.update(zip(piece, landing, strict=True))
    return Permutation([goes_to.get(sticker, sticker) for sticker in range(6 * size**2)])


def _words(cycle: re.Match[str]) -> list[str]:
    return re.findall(r"\w+", cycle["pieces"])


def _pieces(cycle: re.Match[str], size: int, moved: Iterable[int]) -> list[Piece]:
    """Those of one cycle. `moved` has the stickers of the cycles before it."""
    text = cycle.string
    named = {name: piece for piece, name in names(size).items()}
    words = _words(cycle)
    seen = set(moved)
    for word in words:
        at = text.index(word, cycle.start())
        if word not in named:
            expected = f"a piece of the {size}x{size}, with a corner's faces clockwise"
            raise NotationError(expected, quote(word), at)
        if len(named[word]) != len(named[words[0]]):
            raise NotationError(f"a piece of the same kind as {words[0]}", quote(word), at)
        if named[word][0] in seen:
            raise NotationError("each piece once", f"{word} again", text.rindex(word))
        seen.update(named[word])
    return [named[word] for word in words]


def _could_be_a_piece(word: str) -> bool:
    return bool(re.fullmatch(rf"{PIECE}|[URFDLB](?:3?[urfdlb]){{0,2}}", word))


def _is_no_moves(cycle: re.Match[str]) -> bool:
    """Whether nobody would write moves so."""
    words = _words(cycle)
    is_twisted = cycle["twist"] == "+" or (cycle["twist"] == "-" and len(words[0]) == 3)
    return min(map(len, words)) > 1 and (len(words) > 1 or is_twisted)
