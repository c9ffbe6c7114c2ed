"""The answers about a puzzle of your own. A file has no geometry, so its pieces lie in rows."""

from collections.abc import Iterator
from colorsys import hls_to_rgb
from itertools import count, islice

import drawsvg as svg
from sympy.combinatorics import Permutation

from models.permutations import Puzzle
from solvers.display.figures import INK, Figure, caption, row, text

_SIDE, _ACROSS = 26, 20


def _fill(number: int) -> str:
    """Neighbours in number get hues that are far apart."""
    parts = hls_to_rgb(number * 0.382 % 1, 0.78, 0.7)
    return "#" + "".join(f"{round(255 * part):02x}" for part in parts)


def draw_pieces(puzzle: Puzzle, element: Permutation) -> Iterator[Figure]:
    """Alike points have one colour. Where all differ, the points of a piece share one."""
    source, after = (~element).array_form, puzzle.after(element)
    paint = {n: puzzle.look[n] for n in range(len(source))}
    if len(set(puzzle.look)) == len(source):
        paint = {n: piece for piece in puzzle.pieces for n in piece}
    number = dict(zip(dict.fromkeys(paint.values()), count()))

    def draw(piece: tuple[int, ...]) -> Figure:
        elements = []
        for x, n in zip(count(0, _SIDE), sorted(piece)):
            rounding = 3 if after[n] == puzzle.look[n] else _SIDE / 2
            fill = _fill(number[paint[source[n]]])
            elements.append(svg.Rectangle(x, 0, _SIDE, _SIDE, rx=rounding, fill=fill, stroke=INK))
            elements.append(text(str(source[n] + 1), x + _SIDE / 2, _SIDE / 2, 12))
        return Figure(_SIDE * len(piece), _SIDE, elements)

    for size in dict.fromkeys(map(len, puzzle.pieces)):
        starts = range(0, size, _ACROSS)
        parts = (p[n : n + _ACROSS] for p in puzzle.pieces if len(p) == size for n in starts)
        while some := list(islice(parts, max(1, round(_ACROSS / (size + 0.4))))):
            yield row(map(draw, some), 10)
    yield caption("Each place shows the point that is in it. The round ones look wrong.")
