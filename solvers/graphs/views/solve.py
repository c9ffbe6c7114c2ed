"""A path, or the lack of one, as text, as JSON and as a picture."""

from collections.abc import Iterator
from itertools import pairwise, zip_longest

from solvers.core.general import ModelView, as_json
from solvers.display.figures import MUTED, Figure, caption
from solvers.display.words import WIDTH, breadth, columns, counted, shortened, wrapped
from solvers.graphs.questions.solve import MOST_LISTED, PathAnswer
from solvers.graphs.reader.labels import amount, as_number, label
from solvers.graphs.views.drawing import can_draw, draw_graph, draw_strip

_LONGEST_NAME = 30  # of a move, in a table
_GAP = 3  # columns between states that stand side by side


class PathView(ModelView[PathAnswer]):
    """The path's states are in the words of the user's `show`, if there is one."""

    def text(self, answer: PathAnswer) -> Iterator[str]:
        if answer.states:
            states = _states(answer)
            is_tall = any("\n" in state or breadth(state) > _LONGEST_NAME for state in answer.shown)
            if is_tall:
                yield from _side_by_side(_headings(answer), states)
            if answer.estimates or not is_tall:
                yield from _table(answer, [""] * len(states) if is_tall else states)
        yield from map(wrapped, (*_cut(answer), *answer.reasons))

    def details(self, answer: PathAnswer) -> dict[str, object]:
        keys = super().details(answer) | {
            "moves": as_json(answer.moves),
            "states": as_json(answer.states),
            "cost": as_number(answer.cost),
            "optimal": answer.optimal,
            "algorithm": answer.algorithm,
            "reached": answer.reached,
        }
        if answer.lower_bound is not None:
            keys["lower_bound"] = as_number(answer.lower_bound)
        if answer.estimates:
            keys["estimates"] = list(map(as_number, answer.estimates))
        return keys

    def picture(self, answer: PathAnswer) -> Iterator[Figure]:
        states = answer.states or ()
        if states:
            yield from draw_strip(_states(answer), _headings(answer)[1:])
        yield from map(caption, (*_cut(answer), *answer.reasons))
        if answer.graph and can_draw(answer.graph):
            path = dict(zip(pairwise(states), map(label, answer.moves or ()), strict=True))
            ends = {answer.graph.states[0], *states[-1:]}
            yield draw_graph(answer.graph, {*ends, *states}, ends, path)
            key = "The start and the goal are filled" if states else "The start is filled"
            yield caption(f"The states and moves that were met. {key}.", 12, fill=MUTED)


def _states(answer: PathAnswer) -> list[str]:
    return list(answer.shown or map(label, (answer.states or ())[: MOST_LISTED + 1]))


def _headings(answer: PathAnswer) -> list[str]:
    """For each listed state, the move that leads to it."""
    headings = ["start"]
    for number, move in enumerate((answer.moves or ())[:MOST_LISTED], 1):
        cost = answer.costs[number] - answer.costs[number - 1]
        name = shortened(label(move), _LONGEST_NAME)
        headings.append(f"{number}. {name}" + (f" (+{amount(cost)})" if answer.has_costs else ""))
    return headings


def _cut(answer: PathAnswer) -> list[str]:
    more = len(answer.moves or ()) - MOST_LISTED
    return [f"... and {counted(more, 'more move')}, which --json lists."] if more > 0 else []


def _table(answer: PathAnswer, states: list[str]) -> list[str]:
    rows = [[heading, state] for heading, state in zip(_headings(answer), states, strict=True)]
    if not answer.estimates:
        return [line.rstrip() for line in columns(rows)]
    for cells, cost, estimate in zip(rows, answer.costs, answer.estimates, strict=False):
        cells[1:1] = amount(answer.costs[-1] - cost), amount(estimate)
    heads = ["", "cost left", "estimate", "state" if any(states) else ""]
    lines = columns([heads, *rows], right=(1, 2))
    return [line.rstrip() for line in lines]


def _side_by_side(headings: list[str], states: list[str]) -> Iterator[str]:
    blocks = [[head, *state.split("\n")] for head, state in zip(headings, states, strict=True)]
    width = max(breadth(line) for block in blocks for line in block) + _GAP
    abreast = max(1, (WIDTH + _GAP) // width)
    for first in range(0, len(blocks), abreast):
        for cells in zip_longest(*blocks[first : first + abreast], fillvalue=""):
            yield "".join(cell + " " * (width - breadth(cell)) for cell in cells).rstrip()
        yield ""
