"""A moment of a backtracking search: each variable's domain, and the search tree so far."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from math import ceil

import drawsvg as svg

from solvers.constraints.engine.solutions import Assignment
from solvers.constraints.engine.tracing import Domains, Step
from solvers.constraints.views.grid import CROSS, Grid, font, grid_of
from solvers.core.views import WIDTH
from solvers.display.figures import (
    BLUE,
    GREEN,
    INK,
    MUTED,
    RED,
    RULE,
    WHITE,
    Element,
    Figure,
    Point,
    caption,
    column,
    stroke,
    text,
    through,
)
from solvers.display.words import shortened

_ROW_HEIGHT = 23
_LETTER_WIDTH = 7.2
_MOST_ROWS, _MOST_COLUMNS = 20, 10
_LONGEST_NAME = 18
_MOST_DRAWN = 40  # of one domain's values
# For each state of a value: the colours of its box, its text and its outline.
_COLOURS = {
    "chosen": (BLUE, WHITE, BLUE),
    "fails": (RED, WHITE, RED),
    "solution": (GREEN, WHITE, GREEN),
    "left": (WHITE, INK, INK),
    "losing": (WHITE, RED, RED),
    "lost": (WHITE, "#a39d8c", RULE),
}
_BRANCH = "#b9b29d"
_NODE_KINDS = "start", "try"  # the steps that add a node to the tree

_State = Callable[[Hashable, object], str]  # of a variable's value: a key of _COLOURS


def draw_domains(
    start: Step, now: Step, assignment: Assignment, left: Domains, name: Callable[[object], str]
) -> Figure:
    """The values that each variable started with, as they stand `now`."""

    def state(variable: Hashable, value: object) -> str:
        if variable in assignment and assignment[variable] == value:
            if now.kind == "dead end" and variable == list(assignment)[-1]:
                return "fails"
            return "solution" if now.kind == "solution" else "chosen"
        if now.kind == "prune" and now.variable == variable and value in now.values:
            return "losing"
        return "left" if value in left[variable] else "lost"

    grid = grid_of(list(left))
    labels = [name(value) for _, values in start.domains for value in values]
    if grid and len(grid.columns) <= _MOST_COLUMNS and all(len(label) == 1 for label in labels):
        marks = list(dict.fromkeys(labels))
        if len(marks) <= 9:
            return _draw_candidates(grid, start, sorted(marks), state, name)
    variables = list(left)
    latest = variables.index(now.variable) if now.variable in left else 0
    first = max(0, min(latest - _MOST_ROWS // 2, len(variables) - _MOST_ROWS))
    rows = _draw_rows(start.domains[first : first + _MOST_ROWS], state, name)
    if len(variables) <= _MOST_ROWS:
        return rows
    return column(
        [rows, caption(f"{_MOST_ROWS} of {len(variables):,} variables", 12, fill=MUTED)], 2
    )


def _draw_candidates(
    grid: Grid, start: Step, marks: list[str], state: _State, name: Callable[[object], str]
) -> Figure:
    """As a Sudoku is pencilled in: each value that is left has its own corner of the cell."""
    width, height = grid.cell_size([])
    elements = []
    for variable, values in start.domains:
        x, y = grid.places[variable][1] * width, grid.places[variable][0] * height
        states = {name(value): state(variable, value) for value in values}
        taken = [mark for mark in states if states[mark] in ("chosen", "fails", "solution")]
        fill, ink, _ = _COLOURS[states[taken[0]] if taken else "left"]
        elements.append(svg.Rectangle(x, y, width, height, fill=fill, stroke=RULE))
        if taken or set(states.values()) <= {"lost"}:
            sign = taken[0] if taken else CROSS
            elements.append(text(sign, x + width / 2, y + height / 2, font(height), fill=ink))
            continue
        for mark in (mark for mark in states if states[mark] != "lost"):
            down, across = divmod(marks.index(mark), 3)
            middle, level = x + width * (0.2 + 0.3 * across), y + height * (0.2 + 0.3 * down)
            elements.append(text(mark, middle, level, 10, fill=_COLOURS[states[mark]][1]))
            if states[mark] == "losing":
                slash = through([(middle - 5, level + 5), (middle + 5, level - 5)])
                elements.append(stroke(slash, RED, 1.5))
    return grid.with_margin(elements, width, height)


def _draw_rows(
    domains: Sequence[tuple[Hashable, Sequence[object]]],
    state: _State,
    name: Callable[[object], str],
) -> Figure:
    """A row of boxes for each variable."""
    longest_variable = max((len(str(variable)) for variable, _ in domains), default=0)
    margin = min(110, 8 + _LETTER_WIDTH * longest_variable)
    elements = []
    top = 1.0
    for variable, values in domains:
        label = shortened(str(variable), _LONGEST_NAME)
        elements.append(text(label, 0, top + 9.5, 12, text_anchor="start"))
        width = 12 + _LETTER_WIDTH * max((len(name(value)) for value in values), default=0)
        abreast = max(1, int((WIDTH - margin) // width))
        drawn = values[:_MOST_DRAWN]
        for index, value in enumerate(drawn):
            down, across = divmod(index, abreast)
            x, y = margin + across * width, top + down * _ROW_HEIGHT
            elements += _box(name(value), x, y, width, state(variable, value))
        top += max(1, ceil(len(drawn) / abreast)) * _ROW_HEIGHT + 3
    return Figure(WIDTH, top, elements)


def _box(label: str, x: float, y: float, width: float, state: str) -> Iterator[Element]:
    fill, ink, outline = _COLOURS[state]
    yield svg.Rectangle(x, y, width - 3, _ROW_HEIGHT - 4, rx=4, fill=fill, stroke=outline)
    yield text(label, x + (width - 3) / 2, y + 9.5, 12, fill=ink)
    if state in ("losing", "lost"):  # struck through
        yield stroke(through([(x + 2, y + _ROW_HEIGHT - 6), (x + width - 5, y + 2)]), ink, 1)


def draw_tree(steps: Sequence[Step], index: int) -> Figure:
    """The tree after that step. It is laid out for the whole search, so that no node moves."""
    places, parents = _layout(tuple(step.depth for step in steps if step.kind in _NODE_KINDS))
    outcomes: list[str] = []  # of each node so far
    for step in steps[: index + 1]:
        if step.kind in _NODE_KINDS:
            outcomes.append("open")
        elif step.kind != "prune":
            outcomes[-1] = step.kind
    path = [len(outcomes) - 1]  # from the latest node up to the root
    while path[-1]:
        path.append(parents[path[-1]])

    def dots(outcome: str) -> str:
        nodes = (node for node, each in enumerate(outcomes) if each == outcome)
        return "".join(through([places[node]] * 2) for node in nodes)

    branches = (through([places[parents[node]], places[node]]) for node in range(len(outcomes)))
    elements = [
        stroke("".join(branches), _BRANCH, 1),
        stroke(through([places[path[0]], *(places[node] for node in path)]), BLUE, 2.5),
        stroke(dots("open"), MUTED, 4),
        stroke(dots("dead end"), RED, 5),
        stroke(dots("solution"), GREEN, 10),
    ]
    return Figure(WIDTH, max(y for _, y in places) + 6, elements)


@lru_cache(maxsize=8)
def _layout(depths: tuple[int, ...]) -> tuple[list[Point], list[int]]:
    """Each node's place and parent, from the depths in preorder.

    Leaves stand evenly, and a parent stands midway over its own.
    """
    ancestors: list[int] = []
    parents: list[int] = []
    first_leaf: list[int] = []
    last_leaf: list[int] = []
    leaf = 0
    for node, depth in enumerate(depths):
        if depth < len(ancestors):  # the node before had no child
            leaf += 1
        del ancestors[depth:]
        parents.append(ancestors[-1] if ancestors else node)
        first_leaf.append(leaf)
        last_leaf.append(leaf)
        for ancestor in ancestors:
            last_leaf[ancestor] = leaf
        ancestors.append(node)
    across = (WIDTH - 8) / (leaf + 1)
    down = min(26, 150 / max(1, *depths))
    places = [
        (4 + across * (first + last + 1) / 2, 6 + down * depth)
        for first, last, depth in zip(first_leaf, last_leaf, depths, strict=True)
    ]
    return places, parents
