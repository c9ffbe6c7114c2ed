"""A picture of any puzzle. A Puzzle has no geometry, so its pieces lie in rows."""

from collections.abc import Container, Hashable, Iterator
from colorsys import hls_to_rgb

import drawsvg as svg
from sympy.combinatorics import Permutation

from models.permutations import Puzzle
from solvers.display.figures import INK, MUTED, Figure, caption, row, text

_SIDE = 26  # of a point's square
_POINTS_IN_A_ROW = 20
_GAP = 10  # between pieces
_GAP_IN_POINTS = 0.4
_GOLDEN_ANGLE = 0.382  # of a turn. Steps of it keep successive hues far apart


def _fill(number: int) -> str:
    parts = hls_to_rgb(number * _GOLDEN_ANGLE % 1, 0.78, 0.7)
    return "#" + "".join(f"{round(255 * part):02x}" for part in parts)


def _fills(puzzle: Puzzle) -> dict[int, str]:
    """Alike points have one colour. Where all differ, the points of a piece share one."""
    kinds: dict[int, Hashable] = dict(enumerate(puzzle.look))
    if len(set(puzzle.look)) == len(puzzle.look):
        kinds = {point: piece for piece in puzzle.pieces for point in piece}
    number_of = {kind: number for number, kind in enumerate(dict.fromkeys(kinds.values()))}
    return {point: _fill(number_of[kind]) for point, kind in kinds.items()}


def _rows(puzzle: Puzzle) -> Iterator[list[tuple[int, ...]]]:
    """Pieces of one size share rows. One that is longer than a row is cut into parts."""
    for size in dict.fromkeys(map(len, puzzle.pieces)):
        parts = [
            piece[start : start + _POINTS_IN_A_ROW]
            for piece in puzzle.pieces
            if len(piece) == size
            for start in range(0, size, _POINTS_IN_A_ROW)
        ]
        abreast = max(1, round(_POINTS_IN_A_ROW / (size + _GAP_IN_POINTS)))
        for first in range(0, len(parts), abreast):
            yield parts[first : first + abreast]


def draw_pieces(puzzle: Puzzle, element: Permutation) -> Iterator[Figure]:
    """The puzzle after that element, and how to read the picture."""
    yield from draw_rows(puzzle, element)
    yield caption("Each place shows the point that is in it. The round ones look wrong.")


def draw_rows(
    puzzle: Puzzle, element: Permutation, shown: Container[int] | None = None
) -> Iterator[Figure]:
    """The puzzle after that element, a row at a time. Points that are not `shown` are blank."""
    sticker_at = (~element).array_form
    look = puzzle.after(element)
    fills = _fills(puzzle)

    def draw(piece: tuple[int, ...]) -> Figure:
        elements = []
        for across, point in enumerate(sorted(piece)):
            x = across * _SIDE
            if shown is not None and point not in shown:
                elements.append(svg.Rectangle(x, 0, _SIDE, _SIDE, rx=3, fill="none", stroke=MUTED))
                continue
            rounding = 3 if look[point] == puzzle.look[point] else _SIDE / 2
            fill = fills[sticker_at[point]]
            elements.append(svg.Rectangle(x, 0, _SIDE, _SIDE, rx=rounding, fill=fill, stroke=INK))
            elements.append(text(str(sticker_at[point] + 1), x + _SIDE / 2, _SIDE / 2, 12))
        return Figure(_SIDE * len(piece), _SIDE, elements)

    for pieces in _rows(puzzle):
        yield row(map(draw, pieces), _GAP)
