"""The tables that are known to suit a cube: pairs of the small views, on each of its axes."""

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
from solvers.permutations.engine.goal_test import Aim
from solvers.permutations.engine.pattern_databases import Lens, Pair
from solvers.permutations.engine.states import Array, as_row
from solvers.permutations.engine.tables import SMALL
from solvers.protocol import Watcher

_small_views = cache(small_views)
_CORNERS = [("corners", "twist")]
# The strongest first. Each axis gets the first three that are small.
_PAIRS = [
    ("twist", "order"),
    ("flip", "order"),
    ("twist", "flip"),
    ("twist", "slice"),
    ("flip", "slice"),
]


@cache
def axes(size: int) -> tuple[Permutation, ...]:
    """Three grips, which put each axis upright in turn."""
    return tuple(compose(parse_moves("x y", size), size) ** times for times in range(3))


def named_lens(name: str, grip: Permutation, homes: Array, shuffles: Array, watch: Watcher) -> Lens:
    """As much of a small view as the goal cares about. With no name, it sees nothing."""
    home, paints = homes[0][as_row(grip)], np.full(256, ord(BLANK), np.uint8)
    view = np.frombuffer(
        _small_views(size_of(len(home))).get(name, BLANK * len(home)).encode(), np.uint8
    )
    for paint in set(home.tolist()):
        if len(shown := set(view[home == paint].tolist())) == 1:
            paints[paint] = shown.pop()
    return Lens(paints, homes, shuffles, watch, as_row(grip))


def usual_pairs(aim: Aim, shuffles: Array, most: int, watch: Watcher) -> list[Pair]:
    @cache
    def lens(name: str, grip: Permutation) -> Lens:
        return named_lens(name, grip, aim.homes, shuffles, watch)

    def pairs(names: list[tuple[str, str]], grip: Permutation, limit: int) -> Iterator[Pair]:
        for a, b in ((lens(first, grip), lens(second, grip)) for first, second in names):
            if max(len(a), len(b)) < len(a) * len(b) <= limit:
                yield a, b

    grips = axes(size_of(aim.homes.shape[1]))
    # These two tell all there is to know of the corners, so one axis will do.
    corners = list(pairs(_CORNERS, grips[0], most))
    by_axis = [islice(pairs(_PAIRS, grip, SMALL), 3) for grip in grips]
    return corners + [pair for rank in zip_longest(*by_axis) for pair in rank if pair]
