"""A cheapest path, by the simplest search that will do, and how many states can be reached."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from models.graphs import StateSpace
from solvers.core.budget import OutOfBudgetError, ProcessBudget
from solvers.display.words import counted
from solvers.graphs.engine.a_star import AStarSearch
from solvers.graphs.engine.breadth_first import BreadthFirstSearch, UnequalCostsError, reachable
from solvers.graphs.engine.nodes import Node
from solvers.graphs.engine.tracing import Tracer

BREADTH_FIRST, DIJKSTRA, A_STAR = "breadth-first search", "Dijkstra's algorithm", "A*"


@dataclass(frozen=True)
class Outcome:
    """What a search had shown when it ended. It keeps none of the search's tables."""

    algorithm: str
    path: tuple[Node, ...]  # empty if none was found
    bound: float  # no path costs less; with A*, if the heuristic is admissible
    reached: int  # states
    is_exhausted: bool  # whether those are all that can be reached
    last: Any  # the state that was reached last


def find_path(
    space: StateSpace[Any],
    budget: ProcessBudget,
    tracer: Tracer | None = None,
    goes_on: bool = False,
) -> Outcome:
    """With no heuristic the search is breadth-first, and starts again if it meets a cost.

    If it `goes_on`, a breadth-first search passes the goal, so that a count needs no second one.
    """

    def watched() -> StateSpace[Any]:
        return tracer.watching(space) if tracer else space

    if space.heuristic:
        return _best_first(watched(), budget)
    first, has_costs = _breadth_first(watched(), budget, goes_on)
    if not has_costs or (first.path and first.path[-1].cost <= first.bound):
        return first
    second = _best_first(watched(), budget)
    return replace(second, path=second.path or first.path, bound=max(first.bound, second.bound))


def _breadth_first(
    space: StateSpace[Any], budget: ProcessBudget, goes_on: bool
) -> tuple[Outcome, bool]:
    """Also says whether a cost stopped it."""
    search = BreadthFirstSearch(space, budget, keeps_paths=True)
    budget.task = lambda: _progress(len(search.depths), f"depth {search.layers_expanded:,}")
    path: tuple[Node, ...] = ()
    is_exhausted = has_costs = False
    try:
        for state in search.states():
            if not path and space.is_goal(state):
                path = search.path_to(state)
                if not goes_on:  # the layer is finished, since a cheaper move may yet be in it
                    search.max_depth = path[-1].cost
        is_exhausted = goes_on or not path
    except UnequalCostsError:
        has_costs = True
    except OutOfBudgetError:
        pass
    budget.task = str  # or the budget would keep the tables alive
    reached, last = len(search.depths), next(reversed(search.depths))
    outcome = Outcome(BREADTH_FIRST, path, search.layers_expanded, reached, is_exhausted, last)
    return outcome, has_costs


def _best_first(space: StateSpace[Any], budget: ProcessBudget) -> Outcome:
    search = AStarSearch(space, budget)
    budget.task = lambda: _progress(len(search.reached), f"cost {float(search.bound):,.12g}")
    path: tuple[Node, ...] = ()
    is_exhausted = False
    with suppress(OutOfBudgetError):
        path = search.path()
        is_exhausted = not path
    budget.task = str
    algorithm = A_STAR if space.heuristic else DIJKSTRA
    last = next(reversed(search.reached), space.start)
    return Outcome(algorithm, path, search.bound, len(search.reached), is_exhausted, last)


def count_states(space: StateSpace[Any], budget: ProcessBudget) -> tuple[int, bool]:
    """How many were reached, and whether that is all of them."""
    count = 0
    budget.task = lambda: _progress(count, "counting")
    try:
        for _ in reachable(space, budget):
            count += 1
    except OutOfBudgetError:
        return count, False
    return count, True


def _progress(states: int, place: str) -> str:
    return f"{counted(states, 'state')} reached, {place}"
