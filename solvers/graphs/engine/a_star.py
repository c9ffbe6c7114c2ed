"""A* by networkx, with neighbours made on demand. With no heuristic it is Dijkstra's algorithm.

networkx is given the search tree, and a goal's one child is the target. A state that is reached
again more cheaply gets a new node, so an admissible heuristic need not be consistent. See Russell
and Norvig, "Artificial Intelligence: A Modern Approach", chapter 3.
"""

from collections.abc import Callable
from typing import Any

import networkx as nx

from models.graphs import StateSpace
from solvers.core.budget import Budget
from solvers.graphs.engine.nodes import Node

Children = dict[Node, float]  # each with the cost of its move


class AStarSearch:
    """One search for a cheapest path. A step of its budget is a move followed."""

    def __init__(self, space: StateSpace[Any], budget: Budget) -> None:
        self._space = space
        self._budget = budget
        self._estimate = space.heuristic or (lambda state: 0)
        self._target = Node(None, None, 0)
        self._is_expanding = False
        self.reached = {space.start: Node(space.start, None, 0)}  # the cheapest node of each state
        self.bound: float = 0  # no path costs less, if the heuristic is admissible

    def path(self) -> tuple[Node, ...]:
        """Empty if there is none. Raises OutOfBudgetError if that is spent."""
        root = self.reached[self._space.start]
        root.estimate = self._estimate(root.state)
        tree: Any = _LazyGraph(self._expand)
        try:
            nodes = nx.astar_path(tree, root, self._target, _estimate_of, _cost_of)
        except nx.NetworkXNoPath:
            if self._is_expanding:  # it is from a search in the user's own code
                raise
            return ()
        return tuple(nodes[:-1])

    def _expand(self, node: Node) -> Children:
        self._is_expanding = True
        children = self._children(node)
        self._is_expanding = False
        return children

    def _children(self, node: Node) -> Children:
        reached, spend = self.reached, self._budget.spend
        if reached[node.state] is not node:  # a cheaper way has been found since
            return {}
        self.bound = max(self.bound, node.cost + node.estimate)
        if self._space.is_goal(node.state):
            self._target.estimate = -node.cost - 1  # so that it goes to the head of the frontier
            return {self._target: 0}
        children = {}
        for name, state, cost in self._space.successors(node.state):
            spend()
            total = node.cost + cost
            known = reached.get(state)
            if known is None or total < known.cost:
                estimate = self._estimate(state) if known is None else known.estimate
                reached[state] = child = Node(state, name, total, estimate)
                children[child] = cost
        return children


class _Adjacency(dict[Node, Children]):
    """A table of neighbours that works each entry out when it is asked for, and keeps none."""

    def __init__(self, children: Callable[[Node], Children]) -> None:
        self._children = children

    def __missing__(self, node: Node) -> Children:
        return self._children(node)


class _LazyGraph(nx.DiGraph):  # type: ignore[type-arg]
    """A graph that has every node, and whose edges come from a function."""

    def __init__(self, children: Callable[[Node], Children]) -> None:
        vars(self)["adjlist_outer_dict_factory"] = lambda: _Adjacency(children)
        super().__init__()

    def __contains__(self, node: object) -> bool:
        return True


def _estimate_of(node: Node, target: Node) -> float:
    return node.estimate


def _cost_of(parent: Node, child: Node, cost: Any) -> Any:
    return cost
