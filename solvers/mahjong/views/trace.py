"""Backtracking, as a log, as data and as pictures of the domains and the tree."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import takewhile

import drawsvg as svg

from models.mahjong.tiles import Group
from models.notation.mahjong import abbreviate
from solvers.constraints.engine.tracing import Step
from solvers.core.views import WIDTH, TraceView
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
    column,
    stroke,
    text,
    through,
)
from solvers.display.words import counted, listed
from solvers.mahjong.questions.trace import Backtracking

_ROW, _LETTER = 23, 7.2
_MOST_DRAWN = 40  # of one domain's values


def _named(value: object) -> str:
    return abbreviate(value).replace(" ", "") if isinstance(value, Group) else str(value)


def _values(step: Step) -> str:
    few = len(step.values) <= 4
    return listed(map(_named, step.values)) if few else counted(len(step.values), "value")


def _search_around(trace: Backtracking, index: int) -> range:
    """Each shape has a search of its own."""
    first = max(n for n in range(index + 1) if trace.steps[n].kind == "start")
    rest = takewhile(lambda step: step.kind != "start", trace.steps[first + 1 :])
    return range(first, first + 1 + len(list(rest)))


def _chip(words: str, x: float, y: float, width: float, state: str) -> Iterator[Element]:
    colour = {"chosen": BLUE, "fails": RED, "solution": GREEN}.get(state)
    ink = WHITE if colour else {"left": INK, "losing": RED, "lost": "#a39d8c"}[state]
    edge = colour or (RULE if state == "lost" else ink)
    yield svg.Rectangle(x, y, width - 3, _ROW - 4, rx=4, fill=colour or WHITE, stroke=edge)
    yield text(words, x + (width - 3) / 2, y + 9.5, 12, fill=ink)
    if state in ("losing", "lost"):
        yield stroke(through([(x + 2, y + _ROW - 6), (x + width - 5, y + 2)]), ink, 1)


def _domains(trace: Backtracking, index: int, start: Step) -> Figure:
    now, (given, left), elements, y = trace.steps[index], trace.state(index), [], 1.0
    margin = min(110, 8 + _LETTER * max((len(str(name)) for name in left), default=0))

    def state(variable: Hashable, value: object) -> str:
        if variable in given and given[variable] == value:
            is_at_fault = now.kind == "dead end" and variable == list(given)[-1]
            return "fails" if is_at_fault else "solution" if now.kind == "solution" else "chosen"
        if now.kind == "prune" and now.variable == variable and value in now.values:
            return "losing"
        return "left" if value in left[variable] else "lost"

    for variable, values in start.domains:
        elements.append(text(str(variable), 0, y + 9.5, 12, text_anchor="start"))
        width = 12 + _LETTER * max((len(_named(value)) for value in values), default=0)
        abreast = max(1, int((WIDTH - margin) // width))
        for n, value in enumerate(values[:_MOST_DRAWN]):
            x, down = margin + n % abreast * width, n // abreast * _ROW
            elements += _chip(_named(value), x, y + down, width, state(variable, value))
        y += max(1, -(-min(len(values), _MOST_DRAWN) // abreast)) * _ROW + 3
    return Figure(WIDTH, y, elements)


@lru_cache(maxsize=8)
def _layout(depths: tuple[int, ...]) -> tuple[list[Point], list[int]]:
    """Each node's place and parent. Leaves stand evenly, and a parent midway over its own."""
    path, parents, spans, leaves = list[int](), [], list[list[int]](), 0
    for node, depth in enumerate(depths):
        leaves += depth < len(path)
        del path[depth:]
        parents.append(path[-1] if path else node)
        spans.append([leaves, leaves])
        for above in path:
            spans[above][1] = leaves
        path.append(node)
    across, down = (WIDTH - 8) / (leaves + 1), min(26, 150 / max(1, *depths))
    places = [
        (4 + across * (sum(span) + 1) / 2, 6 + down * depth)
        for span, depth in zip(spans, depths, strict=True)
    ]
    return places, parents


def _tree(trace: Backtracking, index: int, search: range) -> Figure:
    """It is laid out for the whole search, so that no node moves as it grows."""
    steps = [trace.steps[n] for n in search]
    places, parents = _layout(tuple(s.depth for s in steps if s.kind in ("start", "try")))
    kinds: list[str] = []
    for step in steps[: index - search.start + 1]:
        if step.kind in ("start", "try"):
            kinds.append("open")
        elif step.kind != "prune":
            kinds[-1] = step.kind
    path = [len(kinds) - 1]
    while path[-1]:
        path.append(parents[path[-1]])

    def dots(kind: str) -> str:
        return "".join(through([places[n]] * 2) for n, each in enumerate(kinds) if each == kind)

    edges = "".join(through([places[parents[n]], places[n]]) for n in range(len(kinds)))
    elements = [
        stroke(edges, "#b9b29d", 1),
        stroke(through([places[path[0]], *(places[n] for n in path)]), BLUE, 2.5),
        stroke(dots("open"), MUTED, 4),
        stroke(dots("dead end"), RED, 5),
        stroke(dots("solution"), GREEN, 10),
    ]
    return Figure(WIDTH, max(y for _, y in places) + 6, elements)


class BacktrackingView(TraceView[Backtracking]):
    def line(self, trace: Backtracking, step: Step) -> tuple[int, str]:
        match step.kind:
            case "start":
                sizes = ", ".join(f"{name} {len(values)}" for name, values in step.domains)
                return 0, f"Looking for {step.cause}. Values in each domain: {sizes}"
            case "try":
                return step.depth, f"{step.variable} = {_values(step)}"
            case "prune":
                return step.depth + 1, f"{step.variable} loses {_values(step)} ({step.cause})"
            case "dead end" if step.variable is not None:
                return step.depth + 1, f"dead end: {step.variable} has no value left"
        return step.depth + 1, f"{step.kind} ({step.cause})" if step.cause else step.kind

    def sentence(self, trace: Backtracking, index: int) -> str:
        ending = (
            " No value is left to try, so the search ends." if index + 1 == trace.length else ""
        )
        return self._about(trace, index) + ending

    def _about(self, trace: Backtracking, index: int) -> str:
        step = trace.steps[index]
        match step.kind:
            case "start":
                return f"Look for {step.cause}. Values that fail on their own are gone already."
            case "try":
                before = trace.steps[index - 1]
                way = "Try" if before.depth < step.depth else "Instead, try"
                way = "Backtrack, and try" if before.depth > step.depth else way
                return f"{way} {step.variable} = {_values(step)}."
            case "prune":
                return (
                    f"Forward checking: “{step.cause}” takes {_values(step)} from {step.variable}."
                )
            case "dead end" if step.variable is not None:
                return f"Dead end: {step.variable} has no value left."
            case "dead end":
                return f"Dead end: this breaks “{step.cause}”."
        return "A solution: every variable has a value, and every constraint holds."

    def data(self, trace: Backtracking, step: Step) -> dict[str, object]:
        def plain(value: object) -> object:
            return value if type(value) is int else str(value)

        if step.kind == "start":
            domains = {str(name): list(map(plain, values)) for name, values in step.domains}
            return {"shape": step.cause, "domains": domains}
        keys: dict[str, object] = {"depth": step.depth}
        keys |= {} if step.variable is None else {"variable": str(step.variable)}
        keys |= {"value": plain(step.values[0])} if step.kind == "try" else {}
        keys |= {"values": list(map(plain, step.values))} if step.kind == "prune" else {}
        return keys | ({"constraint": step.cause} if step.cause else {})

    def frame(self, trace: Backtracking, index: int) -> Figure:
        search = _search_around(trace, index)
        start = trace.steps[search.start]
        return column([_domains(trace, index, start), _tree(trace, index, search)], 8)

    def highlights(self, trace: Backtracking) -> list[int]:
        kinds = [step.kind for step in trace.steps]
        firsts = [kinds.index(kind) for kind in ("prune", "dead end", "solution") if kind in kinds]
        return [*firsts, len(kinds) - 1]
