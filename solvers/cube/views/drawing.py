"""The cube as a picture: its net, and a view of three faces in the net's empty corner."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import drawsvg as svg

from models.cube.moves import Colouring, CubeCase
from models.cube.notation.faces import FACE_NAME, NET
from models.cube.stickers import FACES, size_of, stickers
from solvers.cube.views.net import COLOUR
from solvers.display.figures import (
    INK,
    MUTED,
    WHITE,
    Element,
    Figure,
    Point,
    column,
    heading,
    spot,
    stroke,
    text,
    through,
)

_STICKER, _BORDER = 27, 3
_LABEL = 18
_FILL = {"W": WHITE, "R": "#d6352b", "B": "#1f66d0", "O": "#ff9a2e", "G": "#43bd66", "Y": "#ffe045"}


def _fill(letter: str) -> str:
    return _FILL.get(COLOUR.get(letter, ""), "#c4c8cc")


def _face_side(size: int) -> int:
    return size * _STICKER + 2 * _BORDER


def _corner(face: str, size: int) -> Point:
    (down, across), pitch = NET[face], _face_side(size) + _BORDER
    return across * pitch, _LABEL + down * pitch


def centre(number: int, size: int) -> Point:
    face, place = divmod(number, size**2)
    (x, y), (down, across) = _corner(FACES[face], size), divmod(place, size)
    return x + _BORDER + _STICKER * (across + 0.5), y + _BORDER + _STICKER * (down + 0.5)


def _sticker(letter: str, words: str, x: float, y: float, is_round: bool) -> list[Element]:
    side, ink = _STICKER - 3, WHITE if letter in "RB" else INK
    rounding = side / 2 if is_round else 3
    return [
        svg.Rectangle(x - side / 2, y - side / 2, side, side, rx=rounding, fill=_fill(letter)),
        text(words, x, y, 12, fill=ink, font_weight="bold"),
    ]


def draw_net(
    colouring: Colouring,
    marked: Collection[int] = (),
    labels: Mapping[str, str] = FACE_NAME,
    writing: Sequence[str] | None = None,
    spots: bool = False,
) -> Figure:
    """Marked stickers are round. Each sticker shows its letter, or else its `writing`."""
    size, elements = size_of(len(colouring)), []
    face_side = _face_side(size)
    for face in FACES:
        x, y = _corner(face, size)
        elements.append(svg.Rectangle(x, y, face_side, face_side, rx=6, fill=INK))
        if face == "F":  # it has neighbours on all sides, and needs no label
            continue
        label_y = y - 10 if face == "U" else y + face_side + 10
        elements.append(text(labels[face], x + face_side / 2, label_y, 12, fill=MUTED))
    for number, letter in enumerate(colouring):
        words = (writing or colouring)[number]
        sticker = _sticker(letter, words, *centre(number, size), number in marked)
        elements += [spot(f"sticker {number}", *sticker)] if spots else sticker
    right, bottom = _corner("B", size)[0], _corner("D", size)[1] + face_side
    shrink = min(1, (face_side + 9) / (32 * size))
    place = f"translate({right} {16 * size * shrink + 1:g}) scale({shrink:g})"
    elements.append(svg.Group(list(_solid(colouring, size)), transform=place))
    return Figure(right + face_side, bottom + _LABEL, elements)


def _solid(colouring: Colouring, size: int) -> Iterator[Element]:
    for (place, normal), letter in zip(stickers(size), colouring, strict=True):
        if sum(normal) > 0:  # up, right and front
            outline = []
            for corner in (-1, -1), (-1, 1), (1, 1), (1, -1):
                offsets = iter(corner)
                x, y, z = (p + (n or next(offsets)) for p, n in zip(place, normal, strict=True))
                outline.append((7 * (x - z), 4 * (x + z) - 8 * y))
            yield stroke(through(outline) + "Z", INK, 2, fill=_fill(letter))


def draw_bare(cube: Colouring | CubeCase, marked: Collection[int] = ()) -> tuple[str, Figure]:
    colouring = cube if isinstance(cube, str) else cube.colouring
    if len(colouring) == 1:
        sticker = _sticker(colouring, colouring, _STICKER / 2, _STICKER / 2, False)
        plastic = svg.Rectangle(0, 0, _STICKER, _STICKER, rx=4, fill=INK)
        return f"Sticker {colouring}", Figure(_STICKER, _STICKER, [plastic, *sticker])
    size = size_of(len(colouring))
    return f"A {size}x{size} cube", draw_net(colouring, marked, spots=True).scaled(1.35)


def draw_titled_net(
    title: str,
    colouring: Colouring,
    marked: Collection[int] = (),
    labels: Mapping[str, str] = FACE_NAME,
) -> Figure:
    return column([heading(title), draw_net(colouring, marked, labels)], 4)
