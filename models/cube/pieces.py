"""The little cubes, and a permutation of stickers told as cycles of them.

A piece is named by its faces, such as URF. Its stickers are listed clockwise, starting from the
one on U or D, or failing that on F or B.
"""

from collections.abc import Iterator
from typing import NamedTuple

from sympy.combinatorics import Permutation

from models.cube.moves import SOLVED, Colouring
from models.cube.stickers import STICKERS, Vector, cross, dot

Piece = tuple[int, ...]


def letters_on(piece: Piece, colouring: Colouring) -> str:
    return "".join([colouring[sticker] for sticker in piece])


def name(piece: Piece) -> str:
    return letters_on(piece, SOLVED)


def _piece_at(place: Vector) -> Piece:
    stickers = [number for number, sticker in enumerate(STICKERS) if sticker.place == place]
    first, *rest = sorted(stickers, key=lambda number: "UDFBRL".index(name((number,))))
    if len(rest) == 2 and dot(cross(STICKERS[first].normal, STICKERS[rest[0]].normal), place) > 0:
        rest.reverse()
    return first, *rest


PIECES = sorted({_piece_at(sticker.place) for sticker in STICKERS})
CENTRES, EDGES, CORNERS = ([piece for piece in PIECES if len(piece) == n] for n in (1, 2, 3))
KIND = {1: "centre", 2: "edge", 3: "corner"}


class Cycle(NamedTuple):
    """Each piece goes to the place of the next, letter to letter, and the last to the first's.

    There it arrives `twist` stickers further round, clockwise.
    """

    pieces: tuple[Piece, ...]
    twist: int

    @property
    def kind(self) -> str:
        return KIND[len(self.pieces[0])]

    @property
    def order(self) -> int:
        return len(self.pieces) * (len(self.pieces[0]) if self.twist else 1)

    def __repr__(self) -> str:
        return f"({' '.join(map(name, self.pieces))}){['', '+', '-'][self.twist]}"


def cycles(element: Permutation) -> Iterator[Cycle]:
    """Corners, then edges, then centres, leaving out the pieces that stay as they are."""
    goes_to = element.array_form
    seen: set[int] = set()
    for start in CORNERS + EDGES + CENTRES:
        visited, piece = [], start
        while piece[0] not in seen:
            visited.append(piece)
            seen.update(piece)
            piece = tuple(goes_to[sticker] for sticker in piece)
        if len(visited) > 1 or piece != start:
            yield Cycle(tuple(visited), start.index(piece[0]))
