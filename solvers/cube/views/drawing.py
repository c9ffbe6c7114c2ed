"""The cube as a picture: its net, and a view of three faces in the net's empty corner."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product

import drawsvg as svg

from models.cube.colours import scheme
from models.cube.goals import BLANK
from models.cube.moves import Colouring, CubeCase, apply, compose
from models.cube.stickers import (
    ABOVE,
    FACE_NAME,
    FACES,
    NET,
    NORMAL,
    Vector,
    dot,
    quarter_turn,
    size_of,
    stickers,
)
from models.cube.turns import Move
from models.notation.cube.contest import in_words
from models.notation.cube.names import spell
from solvers.cube.views.net import COLOUR
from solvers.cube.views.words import describe_move
from solvers.display.figures import (
    INK,
    MUTED,
    WHITE,
    Element,
    Figure,
    Point,
    arrow,
    caption,
    column,
    heading,
    recurring,
    row,
    spot,
    stroke,
    text,
    through,
)

_STICKER = 27  # its side
_BORDER = 3  # round a face
_LABEL = 18  # the height of a face's name
_FILL = {"W": WHITE, "R": "#d6352b", "B": "#1f66d0", "O": "#ff9a2e", "G": "#43bd66", "Y": "#ffe045"}


def _fill(letter: str) -> str:
    return _FILL.get(COLOUR.get(letter, ""), "#c4c8cc")


def _face_side(size: int) -> int:
    return size * _STICKER + 2 * _BORDER


def _corner(face: str, size: int) -> Point:
    down, across = NET[face]
    pitch = _face_side(size) + _BORDER
    return across * pitch, _LABEL + down * pitch


def centre(number: int, size: int) -> Point:
    """Of that sticker, in the net."""
    face, place = divmod(number, size**2)
    x, y = _corner(FACES[face], size)
    down, across = divmod(place, size)
    return x + _BORDER + _STICKER * (across + 0.5), y + _BORDER + _STICKER * (down + 0.5)


def _sticker(letter: str, words: str, x: float, y: float, is_round: bool) -> list[Element]:
    side = _STICKER - 3
    ink = WHITE if letter in "RB" else INK
    rounding = side / 2 if is_round else 3
    return [
        svg.Rectangle(x - side / 2, y - side / 2, side, side, rx=rounding, fill=_fill(letter)),
        text(words, x, y, 12, fill=ink, font_weight="bold"),
    ]


@recurring
def _sticker_in_net(
    number: int, size: int, letter: str, words: str, is_round: bool, is_spot: bool
) -> list[Element]:
    """A sticker in its place. A finger may land on the plastic around it too."""
    x, y = centre(number, size)
    sticker = _sticker(letter, words, x, y, is_round)
    whole = svg.Rectangle(x - _STICKER / 2, y - _STICKER / 2, _STICKER, _STICKER, fill_opacity=0)
    return [spot(f"sticker {number}", whole, *sticker)] if is_spot else sticker


def _faces_apart(colouring: Colouring, marked: Collection[int]) -> Figure:
    """Two faces wide, for a phone. Each says how to hold it."""
    size = size_of(len(colouring))
    colours = scheme(colouring)
    side = _face_side(size)

    def draw_face(face: str) -> Figure:
        label = FACE_NAME[face].title()
        if size % 2:
            label += f": {in_words(colours[ABOVE[face]], colouring)} on top"
        elif face in "UD":  # with no centres, the front face is all that there is to go by
            label += f": front edge {'low' if face == 'U' else 'high'}"
        left, top = _corner(face, size)
        first = FACES.index(face) * size**2
        elements = [svg.Rectangle(left, top, side, side, rx=6, fill=INK)]
        for n in range(first, first + size**2):
            elements.append(_sticker_in_net(n, size, colouring[n], colouring[n], n in marked, True))
        words = text(label, side / 2, 5, side / 11, fill=MUTED)
        return Figure(side, side + 11, [words, Figure(0, 0, elements).at(-left, 11 - top)])

    return column((row(map(draw_face, two), 8) for two in ("FR", "BL", "UD")), 3)


def draw_net(
    colouring: Colouring,
    marked: Collection[int] = (),
    labels: Mapping[str, str] = FACE_NAME,
    writing: Sequence[str] | None = None,
    spots: bool = False,
) -> Figure:
    """Marked stickers are round. Each sticker shows its letter, or else its `writing`."""
    size = size_of(len(colouring))
    elements = []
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
        elements.append(_sticker_in_net(number, size, letter, words, number in marked, spots))
    right = _corner("B", size)[0]
    bottom = _corner("D", size)[1] + face_side
    shrink = min(1, (face_side + 9) / (32 * size))
    place = f"translate({right} {16 * size * shrink + 1:g}) scale({shrink:g})"
    elements.append(svg.Group(list(_solid(colouring, size)), transform=place))
    return Figure(right + face_side, bottom + _LABEL, elements)


def masked(colouring: Colouring, view: str) -> Colouring:
    """Blank wherever the view is."""
    pairs = zip(colouring, view, strict=True)
    return "".join(BLANK if shown == BLANK else colour for colour, shown in pairs)


def draw_look(look: Colouring, labels: Mapping[str, str] = FACE_NAME) -> Figure:
    """Its blank stickers are grey, with nothing written on them."""
    return draw_net(look, (), labels, [letter.strip(BLANK) for letter in look])


def _projected(x: float, y: float, z: float) -> Point:
    """Isometric, from above the corner URF."""
    return 7 * (x - z), 4 * (x + z) - 8 * y


def _arrows(move: Move, size: int) -> Iterator[Element]:
    """Along each turning layer, on each face in sight that it crosses.

    A half turn has two heads.
    """
    axis = NORMAL[move.face]
    tip = size - 0.4
    # Each stroke's points, as distances along the arrow and to its side.
    strokes = [[(-tip, 0.0), (tip, 0.0)]]
    for head in (tip, tip - 0.8) if move.quarters % 4 == 2 else (tip,):
        strokes.append([(head - 0.6, -0.6), (head, 0.0), (head - 0.6, 0.6)])
    sign = -1 if move.quarters % 4 == 3 else 1

    def on_face(normal: Vector, layer: int, along: float, aside: float) -> Point:
        depth = size - 1 - 2 * layer
        onward = quarter_turn(normal, axis)
        x, y, z = (
            size * normal[i] + along * (sign * onward[i]) + (depth + aside) * axis[i]
            for i in range(3)
        )
        return _projected(x, y, z)

    crossed = [NORMAL[face] for face in "URF" if dot(NORMAL[face], axis) == 0]
    for normal, layer in product(crossed, move.layers):
        lines = ([on_face(normal, layer, *point) for point in line] for line in strokes)
        path = "".join(map(through, lines))
        yield stroke(path, WHITE, 4)
        yield stroke(path, INK, 2.2)


@recurring
def _facet(place: Vector, normal: Vector, letter: str) -> Iterator[Element]:
    outline = []
    for corner in (-1, -1), (-1, 1), (1, 1), (1, -1):
        offsets = iter(corner)
        x, y, z = (p + (n or next(offsets)) for p, n in zip(place, normal, strict=True))
        outline.append(_projected(x, y, z))
    yield stroke(through(outline) + "Z", INK, 2, fill=_fill(letter))


def _solid(colouring: Colouring, size: int) -> Iterator[Element]:
    for (place, normal), letter in zip(stickers(size), colouring, strict=True):
        if sum(normal) > 0:  # up, right and front
            yield _facet(place, normal, letter)


def draw_bare(
    cube: Colouring | CubeCase,
    marked: Collection[int] = (),
    narrow: bool = False,
    turn: Move | None = None,
) -> tuple[str, Figure]:
    """A title and a picture: of one sticker, of how a `turn` goes, or else of the whole cube."""
    colouring = cube if isinstance(cube, str) else cube.colouring
    if len(colouring) == 1:
        sticker = _sticker(colouring, colouring, _STICKER / 2, _STICKER / 2, False)
        plastic = svg.Rectangle(0, 0, _STICKER, _STICKER, rx=4, fill=INK)
        return f"Sticker {colouring}", Figure(_STICKER, _STICKER, [plastic, *sticker])
    size = size_of(len(colouring))
    if turn:
        solid = Figure(0, 0, [*_solid(colouring, size), *_arrows(turn, size)])
        figure = Figure(28 * size + 4, 32 * size + 4, [solid.at(14 * size + 2, 16 * size + 2)])
        return describe_move(turn, size), figure.scaled(7.5 / size)
    figure = _faces_apart(colouring, marked) if narrow else draw_net(colouring, marked, spots=True)
    return f"A {size}x{size} cube", figure.scaled(1.35)


def draw_titled_net(
    title: str,
    colouring: Colouring,
    marked: Collection[int] = (),
    labels: Mapping[str, str] = FACE_NAME,
) -> Figure:
    return column([heading(title), draw_net(colouring, marked, labels)], 4)


def before_and_after(before: Figure, after: Figure) -> Figure:
    """Two titled nets, with an arrow at the height of their middle bands."""
    return row([before, arrow(), after], 14, 0.54)


def draw_dealt(case: CubeCase) -> Figure:
    """A scramble, and the cube that it makes."""
    size = size_of(len(case.colouring))
    scrambled = apply(compose(case.moves, size), case.colouring)
    return column([caption(spell(case.moves, size)), draw_net(scrambled)], 14)
