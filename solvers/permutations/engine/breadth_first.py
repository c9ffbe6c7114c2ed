"""Breadth-first search over states, a whole layer at a time, telling them apart by fingerprint."""

from collections.abc import Iterator
from functools import cached_property
from math import inf

import numpy as np

from solvers.core.budget import Budget
from solvers.permutations.engine.states import (
    Array,
    is_closed_under_inverses,
    successor_fingerprints,
)

UNREACHED = 255  # in a table of distances, which has a byte for each
LAYER = Budget(memory=150_000_000)  # for the states of one layer


class Layer:
    """The states at one distance. They cost more than fingerprints, so are made on demand."""

    def __init__(self, parents: Array, moves: Array, seen: Array) -> None:
        """The successors of the parents, less those whose fingerprints have been `seen`."""
        self._parents = parents
        self._moves = moves
        self._successors = successor_fingerprints(parents, moves).ravel()
        in_order = np.sort(self._successors)
        self._is_new = np.r_[True, in_order[1:] != in_order[:-1]]
        at = np.searchsorted(in_order, seen).clip(max=len(in_order) - 1)
        self._is_new[at[in_order.take(at) == seen]] = False
        self.fingerprints: Array = in_order[self._is_new]

    def __len__(self) -> int:
        return len(self.fingerprints)

    @cached_property
    def states(self) -> Array:
        is_kept = np.zeros((len(self._parents), len(self._moves)), bool)
        is_kept.put(np.argsort(self._successors)[self._is_new], True)
        del self._successors, self._is_new
        states = np.empty((len(self), self._parents.shape[1]), self._parents.dtype)
        filled = 0
        for kept, move in zip(is_kept.T, self._moves, strict=True):
            children = self._parents.compress(kept, 0).take(move, 1)
            states[filled : filled + len(children)] = children
            filled += len(children)
        del self._parents
        return states


def layers(starts: Array, moves: Array, max_successors: float = inf) -> Iterator[Layer]:
    """Breadth-first search: the states at each distance from the starts, and then an empty layer.

    It stops sooner, with no empty layer, at one that has over `max_successors` successors, or
    whose states would not fit in memory.
    """
    is_undirected = is_closed_under_inverses(moves)
    earlier = np.empty(0, np.uint64)
    identity = np.arange(starts.shape[1])
    layer = Layer(starts, identity[None], earlier)
    yield layer
    max_states = min(max_successors / len(moves), LAYER.room_for(starts[0].nbytes))
    while 0 < len(layer) <= max_states:
        seen = np.concatenate([earlier, layer.fingerprints])
        # In an undirected graph, a successor that is not new is in one of the last two layers.
        earlier = layer.fingerprints if is_undirected else seen
        layer = Layer(layer.states, moves, seen)
        yield layer
