"""A small graph as a figure. What is picked out is heavier, as well as coloured."""

import cmath
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import drawsvg as svg

from solvers.display.figures import (
    BLUE,
    INK,
    MUTED,
    PAPER,
    WHITE,
    Element,
    Figure,
    Point,
    fixed_width,
    stroke,
    text,
    through,
)
from solvers.display.layouts import by_stress, in_layers
from solvers.display.words import breadth, shortened

MOST_NODES = 60  # more cannot be read, so callers draw a part

_LONGEST_LABEL = 24
_SIZE, _EDGE_SIZE = 13, 11  # of the fonts
_FAINT = "#a39d8c"
_RADIUS = 13  # of a round node's corners
_SAMPLES = 24  # points along an edge
_BENDS = 0, 14, -14, 28, -28, 44, -44, 64, -64  # how far an edge's middle may leave the straight


class Node(NamedTuple):
    label: str  # may have several lines
    is_picked: bool = False
    is_square: bool = False  # for a second kind of node


class Edge(NamedTuple):
    tail: int  # an index among the nodes
    head: int
    label: str = ""
    is_picked: bool = False


class _Box(NamedTuple):
    centre: complex
    width: float
    height: float

    def covers(self, point: complex, across: float, down: float) -> bool:
        """With those margins around it."""
        offset = point - self.centre
        return (
            abs(offset.real) < self.width / 2 + across and abs(offset.imag) < self.height / 2 + down
        )

    def hides(self, point: complex) -> bool:
        """As `covers`, but with the corners rounded off."""
        offset = point - self.centre
        across = max(0, abs(offset.real) - self.width / 2 + _RADIUS)
        down = max(0, abs(offset.imag) - self.height / 2 + _RADIUS)
        return abs(complex(across, down)) < _RADIUS


def draw_network(
    nodes: Sequence[Node],
    edges: Sequence[Edge],
    *,
    directed: bool = False,
    layers: Sequence[int] | None = None,
    colour: str = BLUE,
) -> Figure:
    """`layers` gives each node's row, such as its depth. `colour` is for what is picked out."""
    figures = [_node(node, colour) for node in nodes]
    sizes = [(figure.width, figure.height) for figure in figures]
    pairs = [(edge.tail, edge.head) for edge in edges]
    longest = max((_label_width(edge.label) for edge in edges), default=0)
    if layers is None:
        places = by_stress(sizes, pairs, (12 + longest / 2, 40 if longest else 22))
    else:
        places = in_layers(sizes, pairs, layers, (16 + longest / 2, 56 if longest else 34))
    boxes = [_Box(complex(*place), *size) for place, size in zip(places, sizes, strict=True)]

    taken = list(boxes)  # and then the labels too
    middles: list[complex] = []
    lines: list[Element] = []
    labels: list[Element] = []
    extent: list[complex] = []
    # Those picked out have the first choice of room, and are drawn on top.
    for edge in sorted(edges, key=lambda edge: not edge.is_picked):
        curve = _route(edge, boxes, middles)
        extent += curve
        lines[:0] = _line(curve, colour if edge.is_picked else None, directed)
        if edge.label:
            taken.append(_room_for(edge.label, curve, taken))
            labels += _edge_label(edge, taken[-1], colour)
    for box in taken:
        corner = complex(box.width, box.height) / 2
        extent += [box.centre - corner, box.centre + corner]
    left, top = min(p.real for p in extent) - 2, min(p.imag for p in extent) - 2
    right, bottom = max(p.real for p in extent) + 2, max(p.imag for p in extent) + 2
    placed = (
        figure.at(round(x - figure.width / 2), round(y - figure.height / 2))
        for figure, (x, y) in zip(figures, places, strict=True)
    )
    whole = Figure(0, 0, [*lines, *labels, *placed]).at(round(-left), round(-top))
    return Figure(round(right - left), round(bottom - top), [whole])


def _node(node: Node, colour: str) -> Figure:
    label = "\n".join(shortened(line, _LONGEST_LABEL) for line in node.label.split("\n"))
    is_solid = node.is_picked and node.is_square
    weight = "bold" if node.is_picked else "normal"
    words = fixed_width(label, _SIZE, fill=WHITE if is_solid else INK, font_weight=weight)
    width, height = max(words.width + 14, 26), words.height + 10
    outline = svg.Rectangle(
        *(0, 0, width, height),
        rx=1 if node.is_square else _RADIUS,
        fill=colour if is_solid else WHITE,
        stroke=colour if node.is_picked else MUTED,
        stroke_width=3 if node.is_picked else 1,
    )
    return Figure(width, height, [outline, words.at((width - words.width) / 2, 5)])


def _route(edge: Edge, boxes: list[_Box], middles: list[complex]) -> list[complex]:
    """The straightest curve that passes behind the fewest nodes, and hides no earlier edge."""
    tail, head = boxes[edge.tail], boxes[edge.head]
    if edge.tail == edge.head:
        side = tail.centre + tail.width / 2 + 4
        curve = [side + cmath.rect(11, 5.4 * (n / _SAMPLES - 0.5)) for n in range(_SAMPLES + 1)]
        return [point for point in curve if not tail.hides(point)]
    others = [box for box in boxes if box is not tail and box is not head]
    along = head.centre - tail.centre

    def bent(bend: float, samples: int = _SAMPLES) -> list[complex]:
        sideways = 4j * bend * along / abs(along)
        steps = (n / samples for n in range(samples + 1))
        return [tail.centre + t * along + t * (1 - t) * sideways for t in steps]

    def clashes(bend: float) -> int:
        curve = bent(bend)
        hidden = sum(any(box.covers(point, 4, 4) for point in curve) for box in others)
        return hidden + 2 * (_key(along, curve) in middles)

    best = next((bend for bend in _BENDS if not clashes(bend)), None)
    best = min(_BENDS, key=clashes) if best is None else best
    middles.append(_key(along, bent(best)))
    fine = bent(best, 20 * _SAMPLES)
    shown = [p for p in fine if not tail.hides(p) and not head.hides(p)]
    return [shown[(len(shown) - 1) * n // _SAMPLES] for n in range(_SAMPLES + 1)]


def _key(along: complex, curve: list[complex]) -> complex:
    """Equal for two edges that would lie on each other, whichever way they run."""
    middle = curve[_SAMPLES // 2] + 1000 * complex(abs(along.real), abs(along.imag))
    return complex(round(middle.real, 3), round(middle.imag, 3))


def _line(curve: list[complex], colour: str | None, directed: bool) -> Iterator[Element]:
    start, middle, end = curve[0], curve[len(curve) // 2], curve[-1]
    is_straight = abs(start + end - 2 * middle) < 3
    points = [start, end] if is_straight else curve
    yield stroke(through(map(_point, points)), colour or _FAINT, 3 if colour else 1.2)
    if directed:
        backwards = cmath.phase(curve[-3] - end)
        barbs = (end + cmath.rect(11 if colour else 8, backwards + turn) for turn in (0.4, -0.4))
        tip = through(map(_point, [end, *barbs])) + "Z"
        yield stroke(tip, colour or MUTED, 1, fill=colour or MUTED)


def _point(point: complex) -> Point:
    return point.real, point.imag


def _label_width(label: str) -> float:
    return 0.58 * _EDGE_SIZE * breadth(shortened(label, _LONGEST_LABEL))


def _room_for(label: str, curve: list[complex], taken: list[_Box]) -> _Box:
    """The place on the curve, as near its middle as may be, that covers the least."""
    width, height = _label_width(label) + 4, _EDGE_SIZE + 3
    inner = sorted(range(3, len(curve) - 4), key=lambda n: abs(n - len(curve) // 2))

    def covered(n: int) -> int:
        return sum(box.covers(curve[n], width / 2, height / 2) for box in taken)

    return _Box(curve[min(inner, key=covered)], width, height)


def _edge_label(edge: Edge, box: _Box, colour: str) -> Iterator[Element]:
    x, y = _point(box.centre)
    corner = round(x - box.width / 2, 1), round(y - box.height / 2, 1)
    yield svg.Rectangle(*corner, round(box.width, 1), box.height, rx=3, fill=PAPER)
    style = {"fill": colour, "font_weight": "bold"} if edge.is_picked else {"fill": MUTED}
    yield text(shortened(edge.label, _LONGEST_LABEL), x, y, _EDGE_SIZE, **style)
