"""The little cubes, and a permutation of stickers told as cycles of them.

A piece is named by its faces, such as URF. Its stickers are listed clockwise, starting from the
one on U or D, or failing that on F or B. On a larger cube, small letters add the inner layers that
it is in: UFr is the edge piece beside URF, and UF3r the next.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from sympy.combinatorics import Permutation

from models.cube.moves import Colouring, solved
from models.cube.stickers import Vector, cross, dot, size_of, stickers

Piece = tuple[int, ...]
KIND = {1: "centre", 2: "edge", 3: "corner"}  # by the number of stickers
_PRECEDENCE = "UDFBRL"  # of the faces in a name


def letters_on(piece: Piece, colouring: Colouring) -> str:
    return "".join([colouring[sticker] for sticker in piece])


@cache
def name(piece: Piece, size: int = 3) -> str:
    """Its faces, and then the inner layers that it is in."""
    letters = letters_on(piece, solved(size))
    sticker = list(stickers(size))[piece[0]]
    for face in _PRECEDENCE:
        depth = sticker.layer(face, size) + 1
        if 1 < depth <= size // 2:
            letters += face.lower() if depth == 2 else f"{depth}{face.lower()}"
    return letters


@cache
def pieces(size: int = 3) -> tuple[Piece, ...]:
    """Corners, then edges, then centres."""
    normals = [sticker.normal for sticker in stickers(size)]
    face_of = solved(size)
    stickers_at: dict[Vector, list[int]] = {}
    for sticker, number in stickers(size).items():
        stickers_at.setdefault(sticker.place, []).append(number)

    found = []
    for place, numbers in stickers_at.items():
        first, *rest = sorted(numbers, key=lambda number: _PRECEDENCE.index(face_of[number]))
        is_corner = len(rest) == 2
        if is_corner and dot(cross(normals[first], normals[rest[0]]), place) > 0:
            rest.reverse()  # they ran anticlockwise
        found.append((first, *rest))
    return tuple(sorted(found, key=lambda piece: (-len(piece), piece)))


CORNERS = [piece for piece in pieces() if len(piece) == 3]
EDGES = [piece for piece in pieces() if len(piece) == 2]
CENTRES = [piece for piece in pieces() if len(piece) == 1]


@cache
def names(size: int = 3) -> Mapping[Piece, str]:
    """Each piece, starting from each of its stickers in turn, with its name."""
    turned = (piece[n:] + piece[:n] for piece in pieces(size) for n in range(len(piece)))
    return {piece: name(piece, size) for piece in turned}


class Cycle(NamedTuple):
    """Each piece goes to the place of the next, letter to letter, and the last to the first's.

    There it arrives `twist` stickers further round, clockwise.
    """

    pieces: tuple[Piece, ...]
    twist: int
    size: int = 3

    @property
    def kind(self) -> str:
        return KIND[len(self.pieces[0])]

    @property
    def order(self) -> int:
        return len(self.pieces) * (len(self.pieces[0]) if self.twist else 1)

    def __repr__(self) -> str:
        places = " ".join(name(piece, self.size) for piece in self.pieces)
        return f"({places}){['', '+', '-'][self.twist]}"


def cycles(element: Permutation) -> Iterator[Cycle]:
    """Corners, then edges, then centres, leaving out the pieces that stay as they are."""
    goes_to = element.array_form
    size = size_of(element.size)
    seen: set[int] = set()
    for start in pieces(size):
        visited = []
        piece = start
        while piece[0] not in seen:
            visited.append(piece)
            seen.update(piece)
            piece = tuple(goes_to[sticker] for sticker in piece)
        if set(piece) != set(start) or not all(each in names(size) for each in visited):
            raise ValueError(f"this permutation takes the piece at {name(start, size)} apart")
        if len(visited) > 1 or piece != start:
            yield Cycle(tuple(visited), start.index(piece[0]), size)
