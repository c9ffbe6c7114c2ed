"""What is a cheapest path from the start to a goal, and how many states can be reached?"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import isclose
from typing import Any, NamedTuple

import networkx as nx

from models.graphs import StateSpace
from solvers.core.budget import ProcessBudget
from solvers.core.errors import ModelError
from solvers.core.general import ModelAnswer, Request
from solvers.core.traces import Trace
from solvers.display.words import counted
from solvers.graphs.engine.cheapest import A_STAR, Outcome, count_states, find_path
from solvers.graphs.engine.nodes import Node
from solvers.graphs.engine.tracing import Step, Tracer
from solvers.graphs.reader.labels import amount, label, quoted
from solvers.graphs.reader.space import CheckedSpace

MOST_LISTED = 60  # moves of a path, in text and in a picture


class SmallGraph(NamedTuple):
    """The states that were met, if they are few enough to draw."""

    states: tuple[Any, ...]  # the start first
    edges: tuple[tuple[int, int], ...]  # by the states' places


@dataclass(frozen=True)
class FrontierTrace(Trace[Step]):
    """Each state that a search expanded, with the frontier after it."""

    view = "solvers.graphs.views.trace:FrontierView"

    algorithm: str
    graph: SmallGraph | None
    is_stopped: bool  # by the limit on time or memory
    cost: float | None  # of the path that it found

    @property
    def finished(self) -> bool:
        return super().finished and not self.is_stopped


@dataclass(frozen=True, kw_only=True)
class PathAnswer(ModelAnswer):
    """A path to a goal, or what is known without one."""

    kind = "graph"
    view = "solvers.graphs.views.solve:PathView"

    moves: tuple[object, ...] | None  # their names
    states: tuple[Any, ...] | None  # from the start to the goal
    costs: tuple[float, ...]  # from the start to each of those
    estimates: tuple[float, ...]  # the heuristic's for each, if an explanation was asked for
    shown: tuple[str, ...]  # the user's own text for the first of them
    optimal: bool  # whether the path is proven cheapest
    algorithm: str
    reached: int  # states, by the search for the path
    lower_bound: float | None  # on a path's cost, if the search was stopped
    has_goal: bool
    graph: SmallGraph | None
    trace: FrontierTrace | None

    @property
    def cost(self) -> float | None:
        return self.costs[-1] if self.costs else None

    @cached_property
    def has_costs(self) -> bool:
        """Whether any move of the path costs other than 1."""
        return any(cost != moves for moves, cost in enumerate(self.costs))

    @property
    def verdict(self) -> str:
        if self.count is None:
            return self._about_the_path
        states = f"{'' if self.complete else 'At least '}{counted(self.count, 'state')}"
        count = f"{states} can be reached."
        return f"{count} {self._about_the_path}" if self.has_goal else count

    @property
    def _about_the_path(self) -> str:
        if self.moves is None:
            return "Stopped before a path was found." if self.solved is None else "No path."
        if not self.moves:
            return "The start is a goal."
        cost = f", at a cost of {amount(self.costs[-1])}" if self.has_costs else ""
        return f"Solved in {counted(len(self.moves), 'move')}{cost}."


def solve(model: StateSpace[Any], request: Request) -> PathAnswer:
    """Searches for the path first, and then spends what is left on a proof and on the count."""
    if request.solutions not in (None, 1):
        raise ModelError("--solutions does not apply to a state space, whose answer is one path")
    space, budget = CheckedSpace(model), request.budget()
    tracer = Tracer() if request.trace else None
    outcome = find_path(space, budget, tracer, goes_on=request.count and not tracer)
    if tracer and outcome.path:
        tracer.end("found", outcome.path[-1].state, outcome.path[-1].cost)
    elif tracer and outcome.is_exhausted:
        tracer.end("exhausted")
    is_stopped = not outcome.path and not outcome.is_exhausted

    path, optimal = outcome.path, False
    reasons: list[str] = []
    if path:
        path, optimal, reasons = _judged(space, outcome, budget, request.explain)
    elif is_stopped:
        reasons += _why_stopped(model, outcome, budget)
    else:
        reasons += _why_not(model, outcome)
    estimates = tuple(space.heuristic(node.state) for node in path) if space.heuristic else ()
    reasons += _overestimates(path, estimates)

    wants_count = request.count or model.goal is None
    count, complete = outcome.reached, outcome.is_exhausted
    if wants_count and not complete and not budget.is_spent:
        count, complete = count_states(space, budget)
    if wants_count and not complete and not is_stopped:
        reasons.append(f"The count was stopped by {budget.limit}.")

    graph = _small_graph(space)
    trace = None
    if tracer:
        cost = outcome.path[-1].cost if outcome.path else None
        trace = FrontierTrace(*tracer.recorder.result(), outcome.algorithm, graph, is_stopped, cost)
    shown = (request.shown(node.state) for node in path[: MOST_LISTED + 1])
    return PathAnswer(
        solved=None if is_stopped else bool(path),
        reasons=tuple(reasons),
        count=max(count, outcome.reached) if wants_count else None,
        complete=complete if wants_count else None,
        moves=tuple(node.move for node in path[1:]) if path else None,
        states=tuple(node.state for node in path) or None,
        costs=tuple(node.cost for node in path),
        estimates=estimates if request.explain else (),
        shown=tuple(text for text in shown if text is not None),
        optimal=optimal,
        algorithm=outcome.algorithm,
        reached=outcome.reached,
        lower_bound=outcome.bound if is_stopped else None,
        has_goal=model.goal is not None,
        graph=graph,
        trace=trace,
    )


def _judged(
    space: StateSpace[Any], outcome: Outcome, budget: ProcessBudget, explain: bool
) -> tuple[tuple[Node, ...], bool, list[str]]:
    """The best path known, whether it is proven cheapest, and the reasons."""
    path, cost = outcome.path, outcome.path[-1].cost
    reasons = []
    if explain:
        states = counted(outcome.reached, "state")
        reasons.append(f"Searched by {outcome.algorithm}, which reached {states}.")
    if outcome.algorithm == A_STAR and cost > 0:
        if not explain:
            condition = "No path is cheaper if the heuristic is admissible: if it never"
            return path, False, [f"{condition} overestimates the cost left. --explain checks."]
        outcome = find_path(StateSpace(space.start, space.successors, space.goal), budget)
        reasons.append("A second search, without the heuristic, checked the path.")
        if outcome.path and _exceeds(cost, outcome.path[-1].cost):
            reasons.append(f"It found this one, which is cheaper: that of A* cost {amount(cost)}.")
            path = outcome.path
    if not _exceeds(path[-1].cost, outcome.bound):
        return path, True, [*reasons, "No path is cheaper."]
    stopped = f"A cheaper path may exist: the search was stopped by {budget.limit}."
    return path, False, [*reasons, stopped, f"None costs less than {amount(outcome.bound)}."]


def _overestimates(path: tuple[Node, ...], estimates: tuple[float, ...]) -> Iterator[str]:
    """The rest of the path is one way to a goal, so no estimate may be above its cost."""
    too_high = [
        (node, estimate)
        for node, estimate in zip(path, estimates, strict=False)
        if _exceeds(node.cost + estimate, path[-1].cost)
    ]
    if too_high:
        node, estimate = too_high[-1]
        truth = f"from which this path costs {amount(path[-1].cost - node.cost)}"
        yield (
            f"The heuristic is not admissible: it gives {amount(estimate)} for {label(node.state)},"
            f" {'which is a goal' if node is path[-1] else truth}."
            f" It overestimates at {counted(len(too_high), 'state')} of the path."
        )


def _exceeds(cost: float, other: float) -> bool:
    """By more than the rounding of floats."""
    is_rounded = isinstance(cost, float) or isinstance(other, float)
    return bool(cost > other) and not (is_rounded and isclose(cost, other, rel_tol=1e-12))


def _why_not(model: StateSpace[Any], outcome: Outcome) -> Iterator[str]:
    goal = model.goal
    if goal is None:
        yield "The space has no goal, so its states were only counted."
        return
    if outcome.reached == 1:
        yield "The start is not a goal, and no move leads to another state."
    else:
        yield f"{outcome.reached:,} states can be reached, and none of them is a goal."
    if callable(goal):
        return
    if isinstance(model.moves, nx.Graph) and goal not in model.moves:
        yield f"The goal, {quoted(goal)}, is not a node of the graph."
    elif not isinstance(model.start, type(goal)) and not isinstance(goal, type(model.start)):
        yield f"The goal, {quoted(goal)}, is of another type than the start, {quoted(model.start)}."
    else:
        yield f"The goal is {quoted(goal)}, and the last state reached is {quoted(outcome.last)}."


def _why_stopped(model: StateSpace[Any], outcome: Outcome, budget: ProcessBudget) -> Iterator[str]:
    states = counted(outcome.reached, "state")
    yield f"The search was stopped by {budget.limit}, after it had reached {states}."
    if outcome.bound and model.goal is not None:
        condition = ", if the heuristic is admissible" if outcome.algorithm == A_STAR else ""
        yield f"No path costs less than {amount(outcome.bound)}{condition}."
    yield f"The last state was {quoted(outcome.last)}. If it should not exist, check `moves`."
    kind: Any = type(model.start)
    if kind.__eq__ is object.__eq__ and callable(model.moves) and model.start is not None:
        yield f"{label(kind.__name__)} has no __eq__, so each new one counts as a new state."


def _small_graph(space: CheckedSpace) -> SmallGraph | None:
    places = {state: place for place, state in enumerate(space.seen)}
    edges = [
        (places[state], places[next_state])
        for state, next_states in space.seen.items()
        for next_state in next_states
        if places[state] != places[next_state]
    ]
    return SmallGraph(tuple(places), tuple(edges)) if places else None
