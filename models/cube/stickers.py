"""The cube's geometry: where each sticker is, for any size.

The cube's centre is the origin; x points right, y up and z at the viewer.
A little cube is two units wide, so that every coordinate is a whole number.
Stickers are numbered face by face in the order URFDLB, row by row as the usual net shows them.
"""

from collections.abc import Mapping
from functools import cache
from math import isqrt
from typing import NamedTuple

Vector = tuple[int, int, int]

SIZES = range(2, 8)
FACES = "URFDLB"
NORMAL: dict[str, Vector] = {
    "U": (0, 1, 0),
    "R": (1, 0, 0),
    "F": (0, 0, 1),
    "D": (0, -1, 0),
    "L": (-1, 0, 0),
    "B": (0, 0, -1),
}
FACE_NAME = {"U": "up", "R": "right", "F": "front", "D": "down", "L": "left", "B": "back"}
# Each face's row and column in the net.
NET = {"U": (0, 1), "L": (1, 0), "F": (1, 1), "R": (1, 2), "B": (1, 3), "D": (2, 1)}
# The face beyond each face's top edge, in the usual net.
ABOVE = {"U": "B", "R": "U", "F": "U", "D": "F", "L": "U", "B": "U"}


class Sticker(NamedTuple):
    """The place of the little cube that it is on, and the way that it faces."""

    place: Vector
    normal: Vector

    def layer(self, face: str, size: int) -> int:
        """Counted inward from that face, which is layer 0."""
        return (size - 1 - dot(self.place, NORMAL[face])) // 2


def opposite(face: str) -> str:
    return FACES[(FACES.index(face) + 3) % 6]


def dot(a: Vector, b: Vector) -> int:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def quarter_turn(vector: Vector, axis: Vector) -> Vector:
    """Turn clockwise, as seen from the tip of the axis."""
    along = dot(vector, axis)
    x, y, z = (a * along + c for a, c in zip(axis, cross(vector, axis), strict=True))
    return x, y, z


def face_stickers(face: str, above: str, size: int) -> list[Sticker]:
    """A face's stickers in reading order, when it is held with the face `above` on top."""
    normal, up = NORMAL[face], NORMAL[above]
    right = cross(up, normal)
    steps = range(1 - size, size, 2)

    def place(down: int, across: int) -> Vector:
        x, y, z = ((size - 1) * normal[i] - down * up[i] + across * right[i] for i in range(3))
        return x, y, z

    return [Sticker(place(down, across), normal) for down in steps for across in steps]


@cache
def stickers(size: int) -> Mapping[Sticker, int]:
    """Every sticker of a cube of this size, with its number."""
    if size not in SIZES:
        raise ValueError(f"expected a size from {SIZES[0]} to {SIZES[-1]}, found {size!r}")
    every = (sticker for face in FACES for sticker in face_stickers(face, ABOVE[face], size))
    return {sticker: number for number, sticker in enumerate(every)}


def size_of(sticker_count: int) -> int:
    """The size of the cube that has this many stickers."""
    size = isqrt(sticker_count // 6)
    if size not in SIZES or sticker_count != 6 * size**2:
        raise ValueError(f"expected a cube's stickers, such as 54 or 24, found {sticker_count}")
    return size


def sticker_name(number: int, size: int = 3) -> str:
    """U1 to B9: the face, and the place on it in reading order."""
    face, place = divmod(number, size**2)
    return f"{FACES[face]}{place + 1}"
