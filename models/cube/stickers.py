"""The cube's geometry: where each of the 54 stickers is.

The cube's centre is the origin; x points right, y up and z at the viewer.
Stickers are numbered face by face in the order URFDLB, row by row as the usual net shows them.
"""

from typing import NamedTuple

Vector = tuple[int, int, int]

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
# The face beyond each face's top edge in the usual net.
ABOVE = {"U": "B", "R": "U", "F": "U", "D": "F", "L": "U", "B": "U"}


class Sticker(NamedTuple):
    """The place of the little cube that it is on, and the way that it faces."""

    place: Vector
    normal: Vector


def opposite(face: str) -> str:
    return FACES[FACES.index(face) - 3]


def dot(a: Vector, b: Vector) -> int:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def quarter_turn(vector: Vector, axis: Vector) -> Vector:
    """Turn clockwise, as seen from the tip of the axis."""
    along = dot(vector, axis)
    x, y, z = (a * along + c for a, c in zip(axis, cross(vector, axis), strict=True))
    return x, y, z


def face_stickers(face: str, above: str) -> list[Sticker]:
    """A face's stickers in reading order, when it is held with the face `above` on top."""
    normal, up = NORMAL[face], NORMAL[above]
    right = quarter_turn(up, normal)

    def place(upward: int, rightward: int) -> Vector:
        x, y, z = (normal[i] + upward * up[i] + rightward * right[i] for i in range(3))
        return x, y, z

    return [Sticker(place(row, column), normal) for row in (1, 0, -1) for column in (-1, 0, 1)]


STICKERS = tuple(sticker for face in FACES for sticker in face_stickers(face, ABOVE[face]))
NUMBER = {sticker: number for number, sticker in enumerate(STICKERS)}


def sticker_name(number: int) -> str:
    """U1 to B9: the face, and the place on it in reading order."""
    return f"{FACES[number // 9]}{number % 9 + 1}"
