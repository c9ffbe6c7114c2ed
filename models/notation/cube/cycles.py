"""Cycles of pieces, read back from the way in which they are printed: (UF UR UL) (URF)+."""

import re

from sympy.combinatorics import Permutation

from models.cube.pieces import names
from models.notation.cube.grammar import PIECE, Remark
from models.notation.errors import NotationError, quote

_LABEL = r"\b(?:Corners|Edges|Centres)\b:?"
_CYCLE = re.compile(r"\((?P<pieces>[\w\s,]+)\)(?P<twist>[+-]?)")


def parse_cycles(text: str, size: int, remark: Remark) -> Permutation | None:
    """None if the text is not cycles, or could as well be moves, as (R U) and (RU) could."""
    found = list(_CYCLE.finditer(text))
    words = [re.findall(r"\w+", cycle["pieces"]) for cycle in found]
    named = {name: piece for piece, name in names(size).items()}
    if not found or re.sub(_LABEL, "", _CYCLE.sub("", text)).strip():
        return None
    if not all(some and all(map(_could_be_a_piece, some)) for some in words):
        return None
    if not re.search(_LABEL, text) and not any(map(_is_no_moves, words, found)):
        every = [word for some in words for word in some]
        if len(set(every)) == len(every) >= 4:
            remark(0, 'this is read as moves; for cycles, start with the word "Centres"')
        return None
    goes_to: dict[int, int] = {}
    for cycle, some in zip(found, words, strict=True):
        for word in some:
            at = text.index(word, cycle.start())
            if word not in named:
                expected = f"a piece of the {size}x{size}, with a corner's faces clockwise"
                raise NotationError(expected, quote(word), at)
            if len(named[word]) != len(named[some[0]]):
                raise NotationError(f"a piece of the same kind as {some[0]}", quote(word), at)
            if named[word][0] in goes_to:
                raise NotationError("each piece once", f"{word} again", text.rindex(word))
            goes_to |= dict.fromkeys(named[word], 0)
        pieces = [named[word] for word in some]
        turn = {"": 0, "+": 1, "-": -1}[cycle["twist"]]
        landings = [*pieces[1:], pieces[0][turn:] + pieces[0][:turn]]
        for piece, landing in zip(pieces, landings, strict=True):
            goes_to |= zip(piece, landing, strict=True)
    return Permutation([goes_to.get(sticker, sticker) for sticker in range(6 * size**2)])


def _could_be_a_piece(word: str) -> bool:
    return bool(re.fullmatch(rf"{PIECE}|[URFDLB](?:3?[urfdlb]){{0,2}}", word))


def _is_no_moves(words: list[str], cycle: re.Match[str]) -> bool:
    """Whether nobody would write moves so."""
    is_twisted = cycle["twist"] == "+" or (cycle["twist"] == "-" and len(words[0]) == 3)
    return min(map(len, words)) > 1 and (len(words) > 1 or is_twisted)
