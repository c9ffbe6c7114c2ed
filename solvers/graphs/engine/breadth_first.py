"""Breadth-first search of a state space, by networkx, with neighbours made on demand.

A state's depth is the fewest moves that reach it, whatever they cost. A layer is all the states of
one depth. See Russell and Norvig, "Artificial Intelligence: A Modern Approach", chapter 3.
"""

from collections.abc import Callable, Iterator
from itertools import chain
from math import inf
from operator import itemgetter
from typing import Any, Generic

import networkx as nx

from models.graphs import State, StateSpace
from solvers.core.budget import Budget
from solvers.core.source import T
from solvers.core.traces import Recorder
from solvers.graphs.engine.nodes import Node


class UnequalCostsError(Exception):
    """A move costs other than 1, so the fewest moves may not be the cheapest."""


class BreadthFirstSearch(Generic[State]):
    """One breadth-first search, as far as `max_depth`, which may be lowered on the way.

    A step of its budget is a move followed. The space may count its own work there too.
    If it `keeps_paths`, it raises UnequalCostsError at the first move that does not cost 1.
    """

    def __init__(
        self,
        space: StateSpace[State],
        budget: Budget | None = None,
        max_depth: float = inf,
        keeps_paths: bool = False,
    ) -> None:
        self._space = space
        self._budget = budget or Budget()
        self._keeps_paths = keeps_paths
        self._arrivals: dict[State, tuple[State, object]] = {}  # the parent, and the move's name
        self.max_depth = max_depth
        self.depths = {space.start: 0}  # of each state reached so far, the nearest first
        self.layers_expanded = 0  # how many, from the start's on, have had every move followed
        # How many depths, from 0 up, are known to hold no goal. It is infinite once a search
        # with no `max_depth` has reached every state and found none.
        self.depths_ruled_out: float = 0

    def goals(self) -> Iterator[State]:
        """The nearest goals, each as it is found. Raises OutOfBudgetError if that is spent."""
        is_found = False
        for state in self.states():
            # States come in order of depth, so every shallower one has been tested.
            self.depths_ruled_out = self.depths[state]
            if self._space.is_goal(state):
                is_found = True
                self.max_depth = self.depths[state]
                yield state
        if not is_found:
            self.depths_ruled_out = self.max_depth + 1

    def states(self) -> Iterator[State]:
        """Each as it is first reached. Raises OutOfBudgetError if that is spent."""
        return _breadth_first(self._space.start, self._neighbours)

    def path_to(self, state: State) -> tuple[Node, ...]:
        """The fewest moves to a state that has been reached, if the search `keeps_paths`."""
        backwards = []
        for depth in range(self.depths[state], 0, -1):
            parent, name = self._arrivals[state]
            backwards.append(Node(state, name, depth))
            state = parent
        return Node(state, None, 0), *reversed(backwards)

    def _neighbours(self, state: State) -> Iterator[State]:
        """A generator, so that nothing is worked out until networkx expands the state."""
        depths, spend = self.depths, self._budget.spend
        self.layers_expanded = depths[state]
        next_depth = self.layers_expanded + 1
        if next_depth > self.max_depth:
            return
        for name, next_state, cost in self._space.successors(state):
            spend()
            if cost != 1 and self._keeps_paths:
                raise UnequalCostsError
            if next_state not in depths:
                depths[next_state] = next_depth
                if self._keeps_paths:
                    self._arrivals[next_state] = state, name
                yield next_state


def reachable(space: StateSpace[State], budget: Budget) -> Iterator[State]:
    """Every state that can be reached. It is quicker for keeping no depths."""

    def neighbours(state: State) -> Iterator[State]:
        for _, next_state, _ in space.successors(state):
            budget.spend()
            yield next_state

    return _breadth_first(space.start, neighbours)


def _breadth_first(start: State, neighbours: Callable[[State], Iterator[State]]) -> Iterator[State]:
    # networkx stops when it has seen as many nodes as the graph has, or gone that deep. An empty
    # graph and a limit of our own lift both.
    no_limit: Any = inf
    edges = nx.generic_bfs_edges(nx.Graph(), start, neighbours, no_limit)
    return chain([start], map(itemgetter(1), edges))


def record_layers(
    space: StateSpace[State],
    recorder: Recorder[T],
    step_of: Callable[[int, list[State]], T],
    noun: str = "states",
) -> None:
    """Records the frontier of a breadth-first search at each depth, up to the nearest goal's.

    `step_of(depth, layer)` makes the trace's step. The recorder must have two totals: `layers`,
    and `noun` for the states in them.
    """
    search = BreadthFirstSearch(space)
    for _ in search.goals():
        pass  # the search goes on to the end of the goal's layer
    layers: dict[int, list[State]] = {}
    for state, depth in search.depths.items():
        layers.setdefault(depth, []).append(state)
    for depth, layer in layers.items():
        recorder.add(step_of(depth, layer), layers=1, **{noun: len(layer)})
