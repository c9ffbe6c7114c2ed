"""What all pictures share: a palette, a few shapes, and layout by putting figures together."""

import textwrap
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from html import escape
from typing import Any, NamedTuple

import drawsvg as svg

from solvers.display.words import breadth, escaped

# Pictures carry their own paper, so they look the same on light and dark pages.
PAPER, RULE, INK, MUTED, WHITE = "#fbf8f1", "#d9d2c0", "#22272e", "#5b6470", "#ffffff"
BLUE, RED, GREEN, GOLD = "#1c5cb8", "#c2341d", "#1d7444", "#f2b824"

_MARGIN = 22
_MONOSPACE = "Menlo, Consolas, DejaVu Sans Mono, monospace"
_LETTER_WIDTH = 0.58  # of the font size; enough for the widest of the common sans-serif fonts

Element = Any  # drawsvg has no type annotations
Point = tuple[float, float]


class Figure(NamedTuple):
    """Elements that lie in a box whose top left corner is the origin."""

    width: float
    height: float
    elements: list[Element]

    def at(self, x: float, y: float) -> Element:
        return svg.Group(self.elements, transform=f"translate({x:g} {y:g})")

    def spot(self, name: str) -> "Figure":
        """Named, so that a page can tell what was clicked."""
        return self._replace(elements=[spot(name, *self.elements)])

    def scaled(self, factor: float) -> "Figure":
        group = svg.Group(self.elements, transform=f"scale({factor:g})")
        return Figure(self.width * factor, self.height * factor, [group])


def recurring(draw: Callable[..., Iterable[Element]]) -> Callable[..., Element]:
    """For a part that many pictures share. Writing SVG is slow, so each is written out once."""

    @lru_cache(maxsize=4096)
    def written(*given: Hashable) -> Element:
        sheet = svg.Drawing(1, 1)
        sheet.extend(draw(*given))
        return svg.Raw(sheet.as_svg().partition("</defs>")[2].removesuffix("</svg>").strip())

    return written


def spot(name: str, *elements: Element) -> Element:
    return svg.Group(elements, data_spot=escape(escaped(name)))  # drawsvg quotes no attribute


def text(words: str, x: float, y: float, size: float = 14, **style: object) -> Element:
    """Text centred on a point, unless the style anchors it otherwise."""
    style = {"fill": INK, "text_anchor": "middle"} | style
    return svg.Text(escaped(words), size, round(x, 1), round(y + 0.35 * size, 1), **style)


def stroke(path: str, colour: str, width: float, **style: object) -> Element:
    style = {"fill": "none", "stroke_linecap": "round", "stroke_linejoin": "round"} | style
    return svg.Path(path, stroke=colour, stroke_width=width, **style)


def through(points: Iterable[Point]) -> str:
    """The path of straight lines through the points."""
    return "M" + "L".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points)


def arrow(length: float = 36) -> Figure:
    return Figure(length, 16, [stroke(f"M0 8H{length}m-9 -7l9 7l-9 7", MUTED, 2.5)])


def caption(words: str, size: float = 14, width: float = 640, **style: object) -> Figure:
    """Text folded to a width."""
    letters = int(width / size / _LETTER_WIDTH)
    lines = textwrap.wrap(escaped(words), letters, break_on_hyphens=False) or [""]
    step = 1.4 * size
    elements = [
        text(line, 0, (row + 0.5) * step, size, text_anchor="start", **style)
        for row, line in enumerate(lines)
    ]
    boldness = 1.12 if "font_weight" in style else 1
    widest = max(map(len, lines)) * size * _LETTER_WIDTH * boldness
    return Figure(round(widest), round(len(lines) * step), elements)


def fixed_width(words: str, size: float = 14, **style: object) -> Figure:
    """Lines of monospace, with their spaces kept."""
    lines = words.split("\n")
    style = {"font_family": _MONOSPACE, "text_anchor": "start"} | style
    elements = [
        text(line.replace(" ", "\N{NO-BREAK SPACE}"), 0, (row + 0.5) * 1.25 * size, size, **style)
        for row, line in enumerate(lines)
    ]
    width = max(map(breadth, lines)) * 0.61 * size
    return Figure(round(width), round(len(lines) * 1.25 * size), elements)


def heading(words: str, size: float = 15) -> Figure:
    return caption(words, size, font_weight="bold")


def labelled(figure: Figure, label: str, **style: object) -> Figure:
    """The figure with a short label centred under it."""
    below = text(label, figure.width / 2, figure.height + 13, 12, **({"fill": MUTED} | style))
    return Figure(figure.width, figure.height + 22, [*figure.elements, below])


def row(figures: Iterable[Figure], gap: float = 16, align: float = 0) -> Figure:
    """Left to right; `align` is 0 for tops, 0.5 for middles and 1 for bottoms."""
    figures = list(figures)
    height = max(figure.height for figure in figures)
    x, elements = 0.0, []
    for figure in figures:
        elements.append(figure.at(x, align * (height - figure.height)))
        x += figure.width + gap
    return Figure(x - gap, height, elements)


def column(figures: Iterable[Figure], gap: float = 12) -> Figure:
    figures = list(figures)
    y, elements = 0.0, []
    for figure in figures:
        elements.append(figure.at(0, y))
        y += figure.height + gap
    return Figure(max(figure.width for figure in figures), y - gap, elements)


def table(rows: Sequence[Sequence[Figure]], gap: float) -> Figure:
    widths = [max(cell.width for cell in cells) for cells in zip(*rows, strict=True)]
    even = ([c._replace(width=w) for c, w in zip(cells, widths, strict=True)] for cells in rows)
    return column([row(cells, 16, 0.5) for cells in even], gap)


@dataclass(frozen=True)
class Drawing:
    """A finished picture. `svg` is a self-contained file."""

    title: str
    svg: str = field(repr=False)

    @property
    def html(self) -> str:
        element = self.svg[self.svg.index("<svg") :]
        return element.replace("<svg", '<svg style="max-width:100%;height:auto"', 1)

    def _repr_svg_(self) -> str:
        return self.svg


def titled(title: str, *figures: Figure) -> Drawing:
    """The figures, one above another, under a title that a screen reader says too."""
    widest = max([640, *(each.width for each in figures)])
    figure = column([caption(title, 19, widest, font_weight="bold"), *figures], 14)
    return finished(title, figure, _MARGIN)


def finished(title: str, figure: Figure, margin: int = 0) -> Drawing:
    """With a margin, the figure lies on paper."""
    width, height = round(figure.width + 2 * margin), round(figure.height + 2 * margin)
    drawing = svg.Drawing(width, height, font_family="Helvetica, Arial, sans-serif", role="img")
    drawing.append_title(escaped(title))
    if margin:
        paper = svg.Rectangle(0.5, 0.5, width - 1, height - 1, rx=12, fill=PAPER, stroke=RULE)
        drawing.append(paper)
    drawing.append(figure.at(margin, margin))
    return Drawing(title, f"{drawing.as_svg()}\n")
