"""Backtracking as a log, as data, and as frames that show the domains and the search tree."""

from solvers.constraints.engine.tracing import Step
from solvers.constraints.questions.trace import Backtracking
from solvers.constraints.views.drawing import draw_domains, draw_tree
from solvers.core.views import TraceView
from solvers.display.figures import Figure, column
from solvers.display.words import counted, listed

_MOST_LISTED = 4  # more values than this are only counted


class BacktrackingView(TraceView[Backtracking]):
    """The view of any problem's search. A puzzle's own view overrides `name`."""

    def name(self, value: object) -> str:
        """How a value is worded, and labelled in a picture."""
        return str(value)

    def line(self, trace: Backtracking, step: Step) -> tuple[int, str]:
        match step.kind:
            case "start":
                sizes = ", ".join(f"{variable} {len(values)}" for variable, values in step.domains)
                return 0, f"Looking for {step.cause}. Values in each domain: {sizes}"
            case "try":
                return step.depth, f"{step.variable} = {self._values(step)}"
            case "prune":
                return step.depth + 1, f"{step.variable} loses {self._values(step)} ({step.cause})"
            case "dead end" if step.variable is not None:
                return step.depth + 1, f"dead end: {step.variable} has no value left"
        return step.depth + 1, f"{step.kind} ({step.cause})" if step.cause else step.kind

    def verdict(self, trace: Backtracking) -> str:
        count = trace.effort["solutions"]
        found = counted(count, "solution") if count else "no solution"
        if trace.had_enough:
            return f"The search ends with {found}, and looks no further."
        return f"The search ends with {found}."

    def sentence(self, trace: Backtracking, index: int) -> str:
        step = trace.steps[index]
        match step.kind:
            case "start":
                return f"Look for {step.cause}. Values that fail on their own are gone already."
            case "try":
                verb = _way_to_try(trace.steps[index - 1], step)
                return f"{verb} {step.variable} = {self._values(step)}."
            case "prune":
                values = self._values(step)
                return f"Forward checking: “{step.cause}” takes {values} from {step.variable}."
            case "dead end" if step.variable is not None:
                return f"Dead end: {step.variable} has no value left."
            case "dead end":
                return f"Dead end: this breaks “{step.cause}”."
        return "A solution: every variable has a value, and every constraint holds."

    def _values(self, step: Step) -> str:
        if len(step.values) > _MOST_LISTED:
            return counted(len(step.values), "value")
        return listed(map(self.name, step.values))

    def data(self, trace: Backtracking, step: Step) -> dict[str, object]:
        if step.kind == "start":
            domains = {str(name): list(map(_as_json, values)) for name, values in step.domains}
            return {"shape": step.cause, "domains": domains}
        keys: dict[str, object] = {"depth": step.depth}
        if step.variable is not None:
            keys["variable"] = str(step.variable)
        if step.kind == "try":
            keys["value"] = _as_json(step.values[0])
        if step.kind == "prune":
            keys["values"] = list(map(_as_json, step.values))
        if step.cause:
            keys["constraint"] = step.cause
        return keys

    def frame(self, trace: Backtracking, index: int) -> Figure:
        search = _search_around(trace, index)
        steps = trace.steps[search]
        domains = draw_domains(steps[0], trace.steps[index], *trace.state(index), self.name)
        return column([domains, draw_tree(steps, index - search.start)], 8)

    def highlights(self, trace: Backtracking) -> list[int]:
        kinds = [step.kind for step in trace.steps]
        firsts = [kinds.index(kind) for kind in ("prune", "dead end", "solution") if kind in kinds]
        return [*firsts, len(kinds) - 1]


def _way_to_try(before: Step, step: Step) -> str:
    if before.depth < step.depth:
        return "Try"
    return "Instead, try" if before.depth == step.depth else "Backtrack, and try"


def _as_json(value: object) -> object:
    return value if type(value) is int else str(value)


def _search_around(trace: Backtracking, index: int) -> slice:
    """Where the steps lie of the one problem that this step belongs to."""
    starts = [n for n, step in enumerate(trace.steps) if step.kind == "start"]
    first = max(n for n in starts if n <= index)
    end = min((n for n in starts if n > index), default=len(trace.steps))
    return slice(first, end)
