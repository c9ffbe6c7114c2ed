"""Kociemba's coordinates, and the pattern databases over them that are known to suit a cube."""

from collections.abc import Iterator
from functools import cache
from itertools import islice, zip_longest

import numpy as np
from sympy.combinatorics import Permutation

from models.cube.cosets import small_views
from models.cube.goals import BLANK
from models.cube.moves import compose
from models.cube.stickers import size_of
from models.notation.cube.names import parse_moves
from solvers.permutations.engine.coordinates import Coordinate
from solvers.permutations.engine.pattern_databases import SMALL, PatternDatabase
from solvers.permutations.engine.states import Array, as_state
from solvers.protocol import Watcher

_small_views = cache(small_views)
# These two tell all there is to know of the corners, so one axis will do.
_CORNER_PAIRS = [("corners", "twist")]
# The strongest first. Each axis gets the first few that are small.
_AXIS_PAIRS = [
    ("twist", "order"),
    ("flip", "order"),
    ("twist", "flip"),
    ("twist", "slice"),
    ("flip", "slice"),
]
_DATABASES_PER_AXIS = 3


@cache
def axes(size: int) -> tuple[Permutation, ...]:
    """Three grips, which put each axis upright in turn."""
    return tuple(compose(parse_moves("x y", size), size) ** times for times in range(3))


def named_coordinate(
    name: str, grip: Permutation, goal_states: Array, moves: Array, watch: Watcher
) -> Coordinate:
    """As much of a small view as the goal cares about. With no name, it has a single value.

    Its labels are the view's own letters, as bytes.
    """
    goal_state = goal_states[0][as_state(grip)]
    view = _small_views(size_of(len(goal_state))).get(name, BLANK * len(goal_state))
    letters = np.frombuffer(view.encode(), np.uint8)
    abstraction = np.full(256, ord(BLANK), np.uint8)
    for label in set(goal_state.tolist()):
        # Stickers that the goal does not tell apart are blank, unless the view agrees with it.
        shown = set(letters[goal_state == label].tolist())
        if len(shown) == 1:
            abstraction[label] = shown.pop()
    return Coordinate(abstraction, goal_states, moves, watch, symmetry=as_state(grip))


def cube_databases(
    goal_states: Array, moves: Array, max_entries: int, watch: Watcher
) -> list[PatternDatabase]:
    """The corners' pattern database if there is room, and small ones on each of the three axes."""

    @cache
    def coordinate(name: str, grip: Permutation) -> Coordinate:
        return named_coordinate(name, grip, goal_states, moves, watch)

    def databases(
        pairs: list[tuple[str, str]], grip: Permutation, limit: int
    ) -> Iterator[PatternDatabase]:
        for names in pairs:
            first, second = (coordinate(name, grip) for name in names)
            if min(len(first), len(second)) > 1 and len(first) * len(second) <= limit:
                yield PatternDatabase(first, second, watch)

    grips = axes(size_of(goal_states.shape[1]))
    chosen = list(databases(_CORNER_PAIRS, grips[0], max_entries))
    by_axis = [islice(databases(_AXIS_PAIRS, grip, SMALL), _DATABASES_PER_AXIS) for grip in grips]
    for equally_strong in zip_longest(*by_axis):
        chosen += filter(None, equally_strong)
    return chosen
