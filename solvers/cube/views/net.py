"""The cube unfolded into the usual net, in characters."""

from collections.abc import Collection, Mapping

from models.cube.moves import Colouring
from models.cube.stickers import FACE_NAME, FACES, NET, size_of
from models.notation.cube.contest import USUAL_COLOURS
from solvers.display.styled import FAINT, Line, joined, on_colour, paint

# Face letters take the colours of the usual grip.
COLOUR = dict(zip(FACES + USUAL_COLOURS, USUAL_COLOURS * 2, strict=True))

_FACES_ACROSS = 2, 4, 2  # in each band of the net, counting the gaps on its left
_BACKGROUND = {
    "W": "#e4e4e4",
    "R": "#ff5f5f",
    "B": "#5fafff",
    "O": "#ffaf00",
    "G": "#5fd75f",
    "Y": "#ffff00",
}


def net_lines(
    colouring: Colouring,
    marked: Collection[int] = (),
    labels: Mapping[str, str] = FACE_NAME,
    legend: str = "",
) -> list[Line]:
    """Marked stickers have a star, which the legend explains."""
    size = size_of(len(colouring))
    marked = set(marked)
    width = max(8, 2 * size + 2)

    def sticker(number: int) -> Line:
        letter = colouring[number]
        style = on_colour(_BACKGROUND.get(COLOUR.get(letter, ""), "#bcbcbc"))
        return paint(letter + ("*" if number in marked else " "), style)

    def face_lines(face: str | None) -> list[Line]:
        if face is None:
            return [" " * width] * (size + 1)
        first = FACES.index(face) * size**2
        rows = (range(at, at + size) for at in range(first, first + size**2, size))
        gap = " " * (width - 2 * size)
        return [
            paint(labels[face].ljust(width), FAINT),
            *(joined([*map(sticker, r), gap]) for r in rows),
        ]

    face_at = {place: face for face, place in NET.items()}
    lines: list[Line] = []
    for band, faces in enumerate(_FACES_ACROSS):
        blocks = [face_lines(face_at.get((band, across))) for across in range(faces)]
        lines += map(joined, zip(*blocks, strict=True))
    if legend and marked:
        lines[-1] = joined([lines[-1], f" * {legend}"])
    return lines
