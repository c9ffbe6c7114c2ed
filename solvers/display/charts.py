"""Curves over the whole numbers from 0."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from math import ceil, floor, log10

import drawsvg as svg

from solvers.display.figures import BLUE, GREEN, MUTED, RED, RULE, Figure, stroke, text, through

_LEFT, _TOP, _WIDTH, _HEIGHT = 46, 10, 400, 200
_LINES = (BLUE, "none"), (RED, "8 5"), (GREEN, "2 5"), (MUTED, "10 5 2 5")


def line_chart(curves: Mapping[str, Sequence[float]], across: str, powers: bool = False) -> Figure:
    """With `powers`, each step up is a factor of ten."""
    heights = {name: list(map(log10, ys) if powers else ys) for name, ys in curves.items()}
    top, last = max(max(map(max, heights.values())), 1), max(max(map(len, curves.values())) - 1, 1)
    unit = 10 ** floor(log10(top)) / 10
    step = next(unit * n for n in (2, 5, 10, 20) if top <= 6 * unit * n)
    step = max(1, step) if powers else step
    ticks = [n * step for n in range(ceil(top / step) + 1)]

    def place(x: float, y: float) -> tuple[float, float]:
        return _LEFT + _WIDTH * x / last, _TOP + _HEIGHT * (1 - y / ticks[-1])

    elements = [text(across, _LEFT + _WIDTH / 2, _TOP + _HEIGHT + 32, 12, fill=MUTED)]
    for tick in ticks:
        label = f"1e{tick:g}" if powers and tick > 3 else f"{10**tick if powers else tick:g}"
        elements.append(stroke(through([place(0, tick), place(last, tick)]), RULE, 1))
        elements.append(
            text(label, _LEFT - 8, place(0, tick)[1], 12, fill=MUTED, text_anchor="end")
        )
    for x in range(0, last + 1, ceil(last / 20)):
        elements.append(text(str(x), place(x, 0)[0], _TOP + _HEIGHT + 13, 12, fill=MUTED))
    for n, ((name, ys), (colour, dashes)) in enumerate(zip(heights.items(), cycle(_LINES))):
        points, x, y = (
            [place(*each) for each in enumerate(ys)],
            _LEFT + _WIDTH + 16,
            _TOP + 22 * n + 8,
        )
        elements.append(stroke(through(points), colour, 2.5, stroke_dasharray=dashes))
        elements.append(svg.Circle(*points[-1], 3.5, fill=colour))
        elements.append(stroke(f"M{x} {y}h30", colour, 2.5, stroke_dasharray=dashes))
        elements.append(text(name, x + 38, y, 13, text_anchor="start"))
    return Figure(_LEFT + _WIDTH + 60 + 8 * max(map(len, curves)), _TOP + _HEIGHT + 42, elements)
