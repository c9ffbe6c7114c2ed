"""A model as a graph that is too large to write down: a state space.

state  a node; any hashable value
move   an edge, with a name and a cost
goal   a state that counts as solved
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    import networkx as nx

State = TypeVar("State", bound=Hashable)

USUAL_COST = 1


@dataclass(frozen=True)
class StateSpace(Generic[State]):
    """The question is a cheapest path from the start to a goal.

    `moves(state)` yields `(name, next_state)`, which costs 1, or `(name, next_state, cost)`.
    It may instead be a networkx graph: a move is then named by the node that it leads to, and
    costs the edge's weight. `goal` is a state, or a test of one; a space that is only to be
    counted needs none. `heuristic(state)` estimates the cost that is left.
    """

    start: State
    moves: Callable[[State], Iterable[tuple[Any, ...]]] | nx.Graph[State]
    goal: State | Callable[[State], bool] | None = None
    heuristic: Callable[[State], float] | None = None

    def moves_from(self, state: State) -> Iterable[tuple[Any, ...]]:
        """As `moves` gives them, whether it is a function or a graph."""
        if callable(self.moves):
            return self.moves(state)
        edges = self.moves.edges([state], data="weight", default=USUAL_COST)
        return [(neighbour, neighbour, weight) for _, neighbour, weight in edges]

    def successors(self, state: State) -> Iterator[tuple[object, State, float]]:
        """The name, the next state and the cost of each move from this state."""
        for name, next_state, *cost in self.moves_from(state):
            yield name, next_state, cost[0] if cost else USUAL_COST

    def is_goal(self, state: State) -> bool:
        if callable(self.goal):
            return bool(self.goal(state))
        return self.goal is not None and state == self.goal
