"""Choosing pattern databases for any goal of any puzzle, from its pieces and within some memory.

A pattern is a few kinds of piece, and gives a coordinate. A pattern database pairs two of those.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from math import comb
from typing import NamedTuple

import numpy as np

from solvers.core.budget import Budget
from solvers.permutations.engine.coordinates import Coordinate
from solvers.permutations.engine.pattern_databases import PatternDatabase
from solvers.permutations.engine.states import Array, compact, least_in_orbit
from solvers.protocol import Watcher

_MAX_DATABASES = 6
_MAX_ENTRIES = 20_000_000  # in one pattern database
_MAX_MOVE_TABLE_ENTRIES = 3_500_000
_MAX_LOOKUPS = 3e9  # a database's entries times the moves, which is what building it costs
_COORDINATE = Budget(memory=100_000_000)  # for its abstract states, while they are being numbered


class _Kind(NamedTuple):
    """The pieces of one orbit that the goal does not tell apart."""

    orbit: int  # its least point
    labels: frozenset[int]
    pieces: int

    def arrangements(self, slots: int) -> int:
        """The ways to place and orient them in so many slots. Each label is one orientation."""
        orientations: int = len(self.labels) ** self.pieces
        return comb(slots, self.pieces) * orientations


def _kinds(
    goal_state: Array, pieces: Sequence[Sequence[int]], moves: Array
) -> tuple[list[_Kind], Counter[int]]:
    """Those that can move and that the goal cares about, and the number of slots in each orbit."""
    least = least_in_orbit(moves)
    orbits = [int(least[list(piece)].min()) for piece in pieces]
    labels = [frozenset(goal_state[list(piece)].tolist()) for piece in pieces]
    is_moved = (moves != np.arange(len(goal_state))).any(axis=0)
    kinds = [
        _Kind(orbit, own_labels, count)
        for (orbit, own_labels), count in Counter(zip(orbits, labels, strict=True)).items()
        if own_labels != {0} and is_moved[orbit]
    ]
    return sorted(kinds, key=lambda kind: kind.orbit), Counter(orbits)


def _patterns(kinds: list[_Kind], slots: Counter[int], max_states: float) -> Iterator[list[_Kind]]:
    """Runs of kinds that have at most so many abstract states together."""
    pattern: list[_Kind] = []
    free = slots.copy()
    states = 1
    for kind in kinds:
        if kind.arrangements(slots[kind.orbit]) > max_states:
            continue
        if states * kind.arrangements(free[kind.orbit]) > max_states:
            yield pattern
            pattern = []
            free = slots.copy()
            states = 1
        states *= kind.arrangements(free[kind.orbit])
        free[kind.orbit] -= kind.pieces
        pattern.append(kind)
    if pattern:
        yield pattern


def databases_from_pieces(
    pieces: Sequence[Sequence[int]],
    goal_states: Array,
    moves: Array,
    max_entries: int,
    watch: Watcher,
) -> list[PatternDatabase]:
    """Chosen greedily: each pattern in turn, with as many of the next kinds as will fit."""
    kinds, slots = _kinds(goal_states[0], pieces, moves)
    max_states = min(
        _MAX_MOVE_TABLE_ENTRIES / len(moves), _COORDINATE.room_for(goal_states[0].nbytes)
    )
    max_entries = min(max_entries, _MAX_ENTRIES, int(_MAX_LOOKUPS / len(moves)))

    def coordinate(pattern: list[_Kind]) -> Coordinate:
        shown = sorted({label for kind in pattern for label in kind.labels} - {0})
        abstraction = np.zeros(max(255, goal_states.shape[1] + 1), compact(goal_states).dtype)
        abstraction[shown] = 1 + np.arange(len(shown))  # so that other goals can share its tables
        return Coordinate(abstraction, goal_states, moves, watch, may_be_large=True)

    databases = []
    for pattern in islice(_patterns(kinds, slots, max_states), _MAX_DATABASES):
        if not (first := coordinate(pattern)):
            continue
        after = kinds.index(pattern[-1]) + 1
        others = [kind for kind in kinds[after:] + kinds[:after] if kind not in pattern]
        room = min(max_entries / len(first), max_states)
        if second := coordinate(next(_patterns(others, slots, room), [])):
            databases.append(PatternDatabase(first, second, watch))
    return databases
