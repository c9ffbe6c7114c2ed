"""The names that cubers give to moves (SiGN notation), in both directions."""

import re
from collections.abc import Iterable

from models.cube.algorithms import Algorithm
from models.cube.stickers import stickers
from models.cube.turns import Move, usual
from models.notation.cube.grammar import Grammar, Remark, ignore
from models.notation.errors import NotationError, quote

# A slice or a rotation goes the way of one face.
_FOLLOWS = dict(zip("MESxyz", "LDFRUF", strict=True))
_NAME = re.compile(
    r"(?:(?P<first>[0-9]+)-)?(?P<last>[0-9]*)(?P<face>[URFDLBurfdlb])(?P<wide>[wW]?)|[MESmesxyzXYZ]"
)


def parse_moves(text: str, size: int = 3, remark: Remark = ignore) -> Algorithm:
    """The moves of an algorithm, with its repeats, commutators and conjugates written out."""
    return grammar_for(text, size, remark).algorithm()


def grammar_for(text: str, size: int, remark: Remark = ignore) -> Grammar:
    stickers(size)  # refuses a size that no cube has
    return Grammar(text, _NAME, lambda token: _quarter_turn(token, size), remark)


def spell(moves: Iterable[Move], size: int = 3) -> str:
    return " ".join(_spelt(usual(move, size), size) for move in moves)


def _spelt(move: Move, size: int) -> str:
    face = move.face
    first, last = move.layers[0] + 1, move.layers[-1] + 1
    suffix = ["0", "", "2", "'"][move.quarters]
    if len(move.layers) != last - first + 1:  # layers that are not adjacent have no one name
        return spell([move._replace(layers=(layer,)) for layer in move.layers], size)
    if len(move.layers) == size:
        return "xyz"["RUF".index(face)] + suffix
    if first == last == (size + 1) / 2:
        return "MES"["LDF".index(face)] + suffix
    if first == last:
        return f"{first if first > 1 else ''}{face}{suffix}"
    if first > 1:
        return f"{first}-{last}{face}w{suffix}"
    return f"{last if last > 2 else ''}{face}w{suffix}"


def _quarter_turn(token: re.Match[str], size: int) -> Move:
    """The move that a name stands for, before any count or prime."""
    name = token[0]
    if name.lower() in "xyz":
        return Move(_FOLLOWS[name.lower()], 1, tuple(range(size)))
    if name in "mes" and size > 2:
        return Move(_FOLLOWS[name.upper()], 1, tuple(range(1, size - 1)))
    if not token["face"]:
        if size % 2 == 0:
            expected = f"a layer by number, such as 2L (a {size}x{size} cube has no middle one)"
            raise NotationError(expected, quote(name), token.start())
        return Move(_FOLLOWS[name.upper()], 1, (size // 2,))
    for number in filter(None, token.group("first", "last")):
        if number not in map(str, range(1, size + 1)):
            expected = f"a layer from 1 to {size}, as the cube's size is {size}"
            raise NotationError(expected, quote(number), token.start())
    wide = bool(token["wide"]) or token["face"].islower()
    last = int(token["last"] or (2 if wide else 1))
    first = int(token["first"] or (1 if wide else last))
    if first > last or (token["first"] and not token["last"]):
        raise NotationError("layers from outer to inner, as in 2-3Rw", quote(name), token.start())
    return usual(Move(token["face"].upper(), 1, tuple(range(first - 1, last))), size)
