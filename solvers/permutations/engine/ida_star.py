"""IDA*: depth-limited searches with a rising bound, pruned by a heuristic and by move pruning.

The search is depth first, but takes a batch of nodes at a time, so that NumPy does the work.

See Korf, "Depth-first iterative-deepening: an optimal admissible tree search" (1985).
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple, Protocol

import numpy as np

from solvers.core.budget import Budget
from solvers.core.source import T
from solvers.permutations.engine.states import (
    Array,
    Generators,
    as_moves,
    batch_size,
    compact,
    fingerprints,
)

# Larger batches fall out of the processor's cache; smaller ones spend their time in Python.
_BATCH_SIZE = 8192
_STEPS_PER_BATCH = 300  # what a batch costs however few nodes it has
_CHILD_BYTES = 64  # for its parent, its move and the heuristic's look-ups
_LEVELS_PER_BATCH = 10  # each level of a path keeps its children, so a longer path has fewer

Nodes = list[Array]  # what a heuristic knows of some states; each array has an entry for each state
# A batch's children: the index of each one's parent, the move that made it, and the nodes.
Children = tuple[Array, Array, Nodes]
_Path = tuple[tuple[Array, Array], ...]  # for each depth so far, each node's parent and move


class Heuristic(Protocol):
    """An admissible heuristic: it never overestimates the moves from a state to the goal."""

    steps_per_node: int  # what expanding one node takes from the budget

    def encode(self, states: Array) -> Nodes:
        """Abstract states, in the form that the heuristic works on."""

    def estimate(self, nodes: Nodes) -> Array:
        """h, for each node."""

    def expand(self, nodes: Nodes, allowed: Array, moves_left: int) -> Children:
        """Make each node's allowed moves, and prune every child whose h is over `moves_left`."""


class Leaves(NamedTuple):
    """The nodes at which a depth-limited search has stopped without pruning them."""

    roots: Array  # the index of the node that each descends from
    words: Array  # a row of move indices for each


_NO_LEAVES = Leaves(np.empty(0, np.intp), np.empty((0, 0), np.intp))


def iterative_deepening(
    search_to: Callable[[int], Iterable[list[T]]], first: int, last: float, slack: float = inf
) -> Iterator[list[T]]:
    """The outer loop of IDA*: the batches of solutions that `search_to` finds at each bound.

    It ends after the `last` bound, or `slack` bounds after the first that has a solution. A bound
    is always searched to its end, unless the caller stops asking.
    """
    bound = first
    while bound <= last:
        for solutions in search_to(bound):
            if solutions:
                last = min(last, bound + slack)
            yield solutions
        bound += 1


@lru_cache(maxsize=128)
def move_pruning_table(generators: Generators) -> Array:
    """By last move and next move: whether a shortest solution needs to have them in a row.

    Not if they cancel, or one move can replace them. Of two that commute, one order will do.
    """
    moves = compact(as_moves(generators))
    identity = np.arange(moves.shape[1])
    products = np.array([fingerprints(move[moves]) for move in moves])
    is_redundant = np.isin(products, fingerprints(compact(np.vstack([moves, identity]))))
    indices = np.arange(len(moves))
    is_out_of_order = (products == products.T) & (indices[:, None] > indices)
    return np.asarray(~is_redundant & ~is_out_of_order)


class DepthLimitedSearch:
    """One iteration of IDA*: every word of a given length that the heuristic does not prune."""

    def __init__(
        self,
        heuristic: Heuristic,
        may_follow: Array,
        budget: Budget,
        early_leaves: Callable[[Nodes], Array] | None = None,
    ) -> None:
        """`may_follow` is a move pruning table.

        `early_leaves` picks out the nodes that are wanted as leaves before the depth limit too.
        """
        self._heuristic = heuristic
        self._may_follow = may_follow
        self._budget = budget
        self._early_leaves = early_leaves
        self.batch_size = _BATCH_SIZE

    def all_moves(self, node_count: int) -> Array:
        """The `allowed` of roots that may start with any move."""
        return np.ones((node_count, len(self._may_follow)), bool)

    def leaves(
        self, nodes: Nodes, allowed: Array, depth: int, radius: int = 0, path: _Path = ()
    ) -> Iterator[Leaves]:
        """The nodes `depth` moves on that may be within `radius` more moves of the goal.

        `allowed` says, by node and move, which may be made first. `radius` is the perimeter's, if
        there is one. A dead end gives an empty batch, so that the caller can look at its budget.
        """
        if depth == 0:
            yield _follow_back(np.arange(len(allowed)), path)
            return
        if self._early_leaves and len(early := self._early_leaves(nodes)):
            yield _follow_back(early, path)
        moves_left = depth - 1 + radius  # the bound, less a child's g
        size = min(self.batch_size, self._room(nodes, len(path) + depth))
        for start in range(0, len(allowed), size):
            part = slice(start, start + size)
            batch = [column[part] for column in nodes]
            steps = len(allowed[part]) * self._heuristic.steps_per_node
            self._budget.count(steps + _STEPS_PER_BATCH)
            # IDA* prunes here: no child comes back if its g + h is over the bound. The comparison
            # itself is in the heuristic's `expand`, as in pattern_databases.py.
            parents, moves, children = self._heuristic.expand(batch, allowed[part], moves_left)
            if len(moves):
                allowed_next = self._may_follow.take(moves, 0)  # move pruning
                longer_path = (*path, (start + parents, moves))
                yield from self.leaves(children, allowed_next, depth - 1, radius, longer_path)
            else:
                yield _NO_LEAVES

    def _room(self, nodes: Nodes, levels: int) -> int:
        """How many nodes can be expanded at once, even if no child is pruned."""
        move_count = len(self._may_follow)
        child_bytes = _CHILD_BYTES + move_count + sum(column[:1].nbytes for column in nodes)
        return batch_size(move_count * child_bytes * max(1, levels / _LEVELS_PER_BATCH))


def _follow_back(indices: Array, path: _Path) -> Leaves:
    """The root and the word of each of those nodes at the path's end."""
    words = np.empty((len(indices), len(path)), np.intp)
    for depth, (parents, moves) in reversed(list(enumerate(path))):
        words[:, depth] = moves[indices]
        indices = parents[indices]
    return Leaves(indices, words)
