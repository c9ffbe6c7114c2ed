"""The cube as a picture: its net, and a view of three faces in the net's empty corner."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import drawsvg as svg

from models.cube.moves import Colouring
from models.cube.net import COLOUR, NET
from models.cube.stickers import FACE_NAME, FACES, STICKERS
from models.drawing import (
    INK,
    MUTED,
    WHITE,
    Element,
    Figure,
    Point,
    column,
    heading,
    stroke,
    text,
    through,
)

_STICKER, _BORDER = 27, 3
_FACE = 3 * _STICKER + 2 * _BORDER
_PITCH = _FACE + 3
_LABEL = 18
_FILL = {"W": WHITE, "R": "#d6352b", "B": "#1f66d0", "O": "#ff9a2e", "G": "#43bd66", "Y": "#ffe045"}


def _fill(letter: str) -> str:
    return _FILL.get(COLOUR.get(letter, ""), "#c4c8cc")


def _corner(face: str) -> Point:
    down, across = NET[face]
    return across * _PITCH, _LABEL + down * _PITCH


def centre(number: int) -> Point:
    x, y = _corner(FACES[number // 9])
    down, across = divmod(number % 9, 3)
    return x + _BORDER + _STICKER * (across + 0.5), y + _BORDER + _STICKER * (down + 0.5)


def draw_net(
    colouring: Colouring,
    marked: Collection[int] = (),
    labels: Mapping[str, str] = FACE_NAME,
    writing: Sequence[str] | None = None,
) -> Figure:
    """Marked stickers are round. Each sticker shows its letter, or else its `writing`."""
    elements = []
    for face in FACES:
        x, y = _corner(face)
        elements.append(svg.Rectangle(x, y, _FACE, _FACE, rx=6, fill=INK))
        if face == "F":  # it has neighbours on all sides, and needs no label
            continue
        label_y = y - 10 if face == "U" else y + _FACE + 10
        elements.append(text(labels[face], x + _FACE / 2, label_y, 12, fill=MUTED))
    side = _STICKER - 3
    for number, letter in enumerate(colouring):
        x, y = centre(number)
        rounding = side / 2 if number in marked else 3
        ink = WHITE if letter in "RB" else INK
        elements += [
            svg.Rectangle(x - side / 2, y - side / 2, side, side, rx=rounding, fill=_fill(letter)),
            text((writing or colouring)[number], x, y, 12, fill=ink, font_weight="bold"),
        ]
    elements.append(svg.Group(list(_solid(colouring)), transform=f"translate({3 * _PITCH} 49)"))
    return Figure(3 * _PITCH + _FACE, 2 * _PITCH + _FACE + 2 * _LABEL, elements)


def _solid(colouring: Colouring) -> Iterator[Element]:
    for (place, normal), letter in zip(STICKERS, colouring, strict=True):
        if sum(normal) > 0:  # up, right and front
            outline = []
            for corner in (-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5):
                offsets = iter(corner)
                x, y, z = (p + (n / 2 or next(offsets)) for p, n in zip(place, normal, strict=True))
                outline.append((14 * (x - z), 8 * (x + z) - 16 * y))
            yield stroke(through(outline) + "Z", INK, 2, fill=_fill(letter))


def draw_titled_net(
    title: str,
    colouring: Colouring,
    marked: Collection[int] = (),
    labels: Mapping[str, str] = FACE_NAME,
) -> Figure:
    return column([heading(title), draw_net(colouring, marked, labels)], 4)
