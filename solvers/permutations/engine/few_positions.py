"""Every solution in turn, and whether any is left, where the positions are few enough to number.

A solution is a walk from the start that ends at its first goal state, obeys move pruning, and makes
no move that changes nothing. Dynamic programming finds the edges that are just n moves from the end
of such a walk. IDA* then meets no dead end, and once an n has no edges, no solution is that long.
"""

from collections.abc import Iterator
from typing import Self

import numpy as np

from solvers.core.budget import Budget
from solvers.permutations.engine.breadth_first import UNREACHED, layers
from solvers.permutations.engine.goal_test import GoalTest
from solvers.permutations.engine.ida_star import (
    Children,
    DepthLimitedSearch,
    Heuristic,
    Nodes,
    move_pruning_table,
)
from solvers.permutations.engine.states import (
    Array,
    Generators,
    as_moves,
    batch_size,
    fingerprints,
    successor_fingerprints,
)

_MAX_EDGES = 200_000  # positions times moves


class FewPositions(Heuristic):
    """A heuristic that prunes every move which leads to no solution. A node is a state's number."""

    steps_per_node = 1

    def __init__(self, states: Array, goal: GoalTest, generators: Generators) -> None:
        """`states` are all that the generators can make of the first, which is the start."""
        self._start = states[:1]
        states = states[np.argsort(fingerprints(states))]
        self._fingerprints = fingerprints(states)
        successors = successor_fingerprints(states, as_moves(generators))
        self._successors = self._fingerprints.searchsorted(successors)
        self._may_follow = move_pruning_table(generators)
        self._is_goal = goal.is_goal(states)
        # With one goal state, a move can be dropped only if it changes nothing.
        self.has_one_goal = self._is_goal.sum() == 1
        self._edges = self._edges_from_start()
        self._endings = [self._edges & self._is_goal[self._successors]]  # by moves left after it

    @classmethod
    def around(cls, start: Array, goal: GoalTest, generators: Generators) -> Self | None:
        """None if the generators make too many positions."""
        room = min(_MAX_EDGES // len(generators), batch_size(3 * start.nbytes))
        found: list[Array] = []
        for layer in layers(goal.representatives[start][None], as_moves(generators)):
            room -= len(layer)
            if room < 0 or len(found) > UNREACHED:
                break
            if not len(layer):
                return cls(np.concatenate(found), goal, generators)
            found.append(layer.states)
        return None

    def _edges_from_start(self) -> Array:
        """By state and move: whether some walk from the start makes that move there."""
        is_usable = self._successors != np.arange(len(self._successors))[:, None]
        is_usable[self._is_goal] = False
        edges = np.zeros_like(is_usable)
        new = np.zeros_like(is_usable)
        new[self.encode(self._start)[0]] = True
        while (new := new & is_usable & ~edges).any():
            edges |= new
            states, moves = new.nonzero()
            arrivals = np.zeros(edges.shape, np.float32)  # by state and last move
            arrivals[self._successors[states, moves], moves] = 1
            new = arrivals @ self._may_follow > 0
        return np.asarray(edges)

    def _ending(self, moves_left: int) -> Array:
        """By state and move: whether a solution has just so many moves after that edge."""
        moves = np.arange(len(self._may_follow))
        while len(self._endings) <= moves_left:
            can_go_on = self._endings[-1].astype(np.float32) @ self._may_follow.T > 0
            self._endings.append(self._edges & can_go_on[self._successors, moves])
        return np.asarray(self._endings[moves_left])

    def has_longer(self, length: int) -> bool:
        """Whether some solution has more moves than that."""
        return bool(self._ending(length).any())

    def words(self, length: int, budget: Budget) -> Iterator[Array]:
        """The solutions of that length, in batches."""
        search = DepthLimitedSearch(self, self._may_follow, budget)
        for leaves in search.leaves(self.encode(self._start), search.all_moves(1), length):
            yield leaves.words

    def encode(self, states: Array) -> Nodes:
        return [self._fingerprints.searchsorted(fingerprints(states))]

    def estimate(self, nodes: Nodes) -> Array:
        [states] = nodes
        return np.where(self._is_goal[states], 0, 1)

    def expand(self, nodes: Nodes, allowed: Array, moves_left: int) -> Children:
        [states] = nodes
        parents, moves = np.nonzero(allowed & self._ending(moves_left)[states])
        return parents, moves, [self._successors[states[parents], moves]]
