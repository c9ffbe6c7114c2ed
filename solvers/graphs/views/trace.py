"""The frontier after each expansion: as a log, as data, and as frames."""

from solvers.core.general import as_json
from solvers.core.views import WIDTH, TraceView
from solvers.display.figures import MUTED, Figure, caption, column, fixed_width
from solvers.display.words import counted, shortened
from solvers.graphs.engine.cheapest import A_STAR
from solvers.graphs.engine.tracing import Entry, Step
from solvers.graphs.questions.solve import FrontierTrace
from solvers.graphs.reader.labels import amount, as_number, label
from solvers.graphs.views.drawing import can_draw, draw_graph

_MOST_IN_LOG, _MOST_IN_FRAME = 3, 8  # of the frontier
_LONGEST_IN_FRAME = 38
_KEY = "Square: expanded. Filled: this step. Heavy: the frontier."


class FrontierView(TraceView[FrontierTrace]):
    """Each state has its cost from the start, and for A* the estimate of what is left."""

    def title(self, answer: FrontierTrace) -> str:
        title = super().title(answer)
        return title if answer.shown is not None else f"{title} of {answer.algorithm}"

    def line(self, trace: FrontierTrace, step: Step) -> tuple[int, str]:
        if step.entry is None:
            return 0, "the frontier is empty"
        if step.kind == "found":
            return 0, f"found {_worded(trace, step.entry)}"
        frontier = ", ".join(_frontier(trace, step, _MOST_IN_LOG)) or "empty"
        return 0, f"expand {_worded(trace, step.entry)}; frontier: {frontier}"

    def sentence(self, trace: FrontierTrace, index: int) -> str:
        step = trace.steps[index]
        if step.entry is None:
            return "The frontier is empty."
        state = f"{label(step.entry.state)}, reached at a cost of {amount(step.entry.cost)}"
        if step.kind == "found":
            return f"Found a goal: {state}."
        return f"Expand {state}. The frontier now has {counted(step.waiting, 'state')}."

    def verdict(self, trace: FrontierTrace) -> str:
        if trace.cost is None:
            return "The search ends with no path to a goal."
        return f"The search ends with a path, at a cost of {amount(trace.cost)}."

    def data(self, trace: FrontierTrace, step: Step) -> dict[str, object]:
        keys = _as_data(trace, step.entry) if step.entry else {}
        frontier = [_as_data(trace, entry) for entry in step.frontier]
        return keys | {"frontier": frontier, "waiting": step.waiting}

    def frame(self, trace: FrontierTrace, index: int) -> Figure:
        step = trace.steps[index]
        if not (trace.graph and can_draw(trace.graph)):
            lines = _frontier(trace, step, _MOST_IN_FRAME) or ["empty"]
            listing = "\n".join(shortened(line, _LONGEST_IN_FRAME) for line in lines)
            heading = caption("The frontier, the next to be expanded first", 12, fill=MUTED)
            return column([heading, fixed_width(listing)], 4)._replace(width=WIDTH)
        frontier = {entry.state for entry in step.frontier}
        expanded = {each.entry.state for each in trace.steps[: index + 1] if each.entry} - frontier
        now = {step.entry.state} if step.entry else set()
        graph = draw_graph(trace.graph, frontier | now, expanded, {})
        scale = min(1, max(WIDTH / graph.width, 0.7))
        return column([graph.scaled(scale), caption(_KEY, 11, WIDTH, fill=MUTED)], 6)

    def highlights(self, trace: FrontierTrace) -> list[int]:
        last = len(trace.steps) - 1
        return [0, last // 3, 2 * last // 3, last]


def _worded(trace: FrontierTrace, entry: Entry) -> str:
    estimate = f"+{amount(entry.estimate)}" if trace.algorithm == A_STAR else ""
    return f"{label(entry.state)} at cost {amount(entry.cost)}{estimate}"


def _frontier(trace: FrontierTrace, step: Step, most: int) -> list[str]:
    more = [f"and {step.waiting - most:,} more"] if step.waiting > most else []
    return [_worded(trace, entry) for entry in step.frontier[:most]] + more


def _as_data(trace: FrontierTrace, entry: Entry) -> dict[str, object]:
    """A trace names many thousands of states, so a long one is cut short here too."""
    words = label(entry.state)
    state = words if words.endswith("...") else as_json(entry.state)
    keys = {"state": state, "cost": as_number(entry.cost)}
    return keys | {"estimate": as_number(entry.estimate)} if trace.algorithm == A_STAR else keys
