"""Coordinates: abstract states as small integers, with a move table in place of permutations."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from solvers.permutations.engine.breadth_first import layers
from solvers.permutations.engine.cache import cached
from solvers.permutations.engine.states import Array, fingerprints, successor_fingerprints
from solvers.protocol import Watcher

# By the name of its file in the cache: the most successors that a layer of a move table may have.
# A look is an abstract state.
_MAX_SUCCESSORS = {"looks": 625_000, "many-looks": 5_000_000}


class MoveTable(NamedTuple):
    """Every abstract state that can reach the goal, numbered in order of fingerprint."""

    fingerprints: Array
    successors: Array  # by number and move
    goals: Array  # the numbers of the goal states


def _build_move_table(
    goal_states: Array, moves: Array, max_successors: int, watch: Watcher
) -> MoveTable:
    """By breadth-first search from the goal. The table is empty if there are too many states."""
    watch("Building a move table", None)
    found = list(layers(goal_states, moves, max_successors))
    if len(found[-1]):
        return MoveTable(*np.empty((3, 0), np.int32))
    states = np.concatenate([layer.states for layer in found])
    del found
    states = states[np.argsort(fingerprints(states))]
    in_order = fingerprints(states)
    successors = np.searchsorted(in_order, successor_fingerprints(states, moves)).astype(np.int32)
    goals = np.searchsorted(in_order, fingerprints(goal_states)).astype(np.int32)
    return MoveTable(in_order, successors, goals)


class Coordinate:
    """A further abstraction of the goal's, whose abstract states are numbered from 0.

    Its length is how many there are, or 0 if there are too many to number.
    """

    def __init__(
        self,
        abstraction: Array,
        goal_states: Array,
        moves: Array,
        watch: Watcher,
        *,
        symmetry: Array | None = None,
        may_be_large: bool = False,
    ) -> None:
        """`abstraction` has a new label for each of the goal's. The `symmetry` is applied first.

        Symmetries under which the goal states and the set of moves are the same share their tables.
        """
        self._abstraction = abstraction
        self._symmetry = np.arange(goal_states.shape[1]) if symmetry is None else symmetry
        conjugates = np.argsort(self._symmetry)[moves[:, self._symmetry]]
        sorted_moves, self._column_of_move = np.unique(conjugates, axis=0, return_inverse=True)
        abstract_goals = self.abstract(goal_states)
        self.cache_key = [abstract_goals, sorted_moves]
        kind = "many-looks" if may_be_large else "looks"

        def build() -> MoveTable:
            return _build_move_table(abstract_goals, sorted_moves, _MAX_SUCCESSORS[kind], watch)

        self.move_table = MoveTable(*cached(kind, self.cache_key, build))

    def __len__(self) -> int:
        return len(self.move_table.fingerprints)

    @cached_property
    def successors(self) -> Array:
        """The move table, with its columns in the order of the search's own moves."""
        return self.move_table.successors.take(self._column_of_move.ravel(), axis=1).astype(np.intp)

    def abstract(self, states: Array) -> Array:
        """The states, in this coordinate's labels."""
        return self._abstraction.take(states.take(self._symmetry, axis=1))

    def values(self, states: Array) -> Array:
        """The number of each state's abstract state."""
        return self.move_table.fingerprints.searchsorted(fingerprints(self.abstract(states)))
