"""The cube file: for each cube six faces, a count, and that many moves."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from models.cube.moves import Colouring, CubeCase
from models.cube.turns import Move
from models.notation.cube.contest import COLOUR_NAME, MOVES, from_input_order
from models.notation.errors import quote
from solvers.core.errors import InputError, Place
from solvers.core.source import Source, as_count
from solvers.display.words import counted, listed

# A line that is part of a cube, and so no heading.
_DATA = re.compile(
    r"[WRBOGY]{4}|\b[WRBOGY]{3}\b|\b\d[CW]\b"
    r"|^\s*(\S{3}|[WRBOGY]*\S[WRBOGY]*)$",  # as long as a row, or one slip away from colours
    re.IGNORECASE,
)
_MOVE = re.compile(r"\d\s*[CWcw]|[^\s,]+")
_A_MOVE = "a face from 1 to 6 and C or W, such as 1C"


class _Colour(NamedTuple):
    """A sticker's letter, and where it was read."""

    letter: str
    place: Place
    column: int


def read_cubes(source: Source) -> Iterator[CubeCase]:
    line = source.after_headings(_DATA)
    if line is None:
        raise source.cut_short("the colours of face 1")
    while line is not None:
        colouring = _read_colouring(line, source)
        moves = _read_moves(source)
        yield CubeCase(colouring, moves)
        line = source.after_headings(_DATA)
        if line is not None and re.match(r"\s*\d\s*[CWcw]", line):
            raise source.error(f"only the {counted(len(moves), 'move')} announced", "one more")


def _read_colouring(line: str, source: Source) -> Colouring:
    stickers: list[_Colour] = []
    while True:
        row = list(re.finditer(r"[^\s,]", line))
        for letter in row:
            if letter[0].upper() not in COLOUR_NAME:
                expected = f"a colour ({listed(COLOUR_NAME, 'or')}) in {_row_name(len(stickers))}"
                raise source.error(expected, quote(letter[0]), letter.start())
        # A line holds one row, or else whole faces.
        whole_faces = len(row) % 9 == len(stickers) % 9 == 0 and len(stickers) + len(row) <= 54
        if len(row) != 3 and not whole_faces:
            index = row[3].start() if len(row) > 3 else len(line)
            raise source.error(f"3 colours in {_row_name(len(stickers))}", str(len(row)), index)
        stickers += [_Colour(letter[0].upper(), source.place, letter.start()) for letter in row]
        if len(stickers) == 54:
            _check_nine_of_each(stickers)
            return from_input_order("".join(sticker.letter for sticker in stickers))
        line = source.next(_row_name(len(stickers)))


def _row_name(stickers_read: int) -> str:
    return f"row {stickers_read % 9 // 3 + 1} of face {stickers_read // 9 + 1}"


def _check_nine_of_each(stickers: list[_Colour]) -> None:
    totals = Counter(sticker.letter for sticker in stickers)
    [(commonest, most)] = totals.most_common(1)
    if most > 9:
        tenth = [sticker for sticker in stickers if sticker.letter == commonest][9]
        wrong = [f"{totals[c]} {name}" for c, name in COLOUR_NAME.items() if totals[c] != 9]
        message = f"expected 9 stickers of each colour, found {listed(wrong)}"
        raise InputError(tenth.place, tenth.column, message)


def _read_moves(source: Source) -> tuple[Move, ...]:
    line = source.next("the number of moves")
    count = as_count(line)
    if count is None:
        raise source.error("the number of moves", quote(line.strip()))
    moves: list[Move] = []
    while len(moves) < count:
        for word in _MOVE.finditer(source.next(f"move {len(moves) + 1:,} of {count:,}")):
            name = "".join(word[0].upper().split())
            if name not in MOVES:
                expected = f"move {len(moves) + 1:,} of {count:,} ({_A_MOVE})"
                raise source.error(expected, quote(word[0]), word.start())
            if len(moves) == count:
                expected = f"only the {counted(count, 'move')} announced"
                raise source.error(expected, "one more", word.start())
            moves.append(MOVES[name])
    return tuple(moves)
