"""The search's tables, all computed from the sympy turns.

Here a cube is a row of 54 numbers, one for each place: the sticker that is there, or in a view
that sticker's paint.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sympy.combinatorics import Permutation

from models.cube.cosets import INNER_VIEWS, OUTER_VIEWS, SUBGROUP_TURNS, TURNS, View
from models.cube.moves import SOLVED, Move, compose, permutation

Array = NDArray[Any]
Tables = dict[str, Array]

RADIUS = 5  # every cube this near to solved is listed
UNREACHED = 255

_WEIGHTS = np.frombuffer(Random(0).randbytes(8 * len(SOLVED)), "<u8")


class Phase(NamedTuple):
    turns: tuple[Move, ...]
    views: dict[str, View]
    pairs: tuple[tuple[str, str], ...]  # views whose distances from solved are listed together


OUTER = Phase(TURNS, OUTER_VIEWS, (("twist", "slice"), ("flip", "slice"), ("twist", "flip")))
INNER = Phase(SUBGROUP_TURNS, INNER_VIEWS, (("corners", "order"), ("edges", "order")))


def as_row(element: Permutation) -> Array:
    return np.array((~element).array_form, np.uint8)


@cache
def shuffles(turns: Sequence[Move]) -> Array:
    """For each turn, the indices that perform it on a row."""
    return np.array([as_row(permutation(turn)) for turn in turns], np.intp)


def keys(rows: Array) -> Array:
    """A 64-bit fingerprint of each row."""
    fingerprints: Array = np.einsum("...i,i->...", rows.astype(np.uint8, copy=False), _WEIGHTS)
    return fingerprints


def recipe() -> bytes:
    """Everything that the tables depend on: the model's turns and views."""
    return repr([OUTER, INNER, RADIUS, shuffles(TURNS).tolist()]).encode()


def build() -> Iterator[tuple[str, Array]]:
    """Each table with its name; there are TABLE_COUNT of them."""
    for phase in OUTER, INNER:
        moves = {}
        for name, view in phase.views.items():
            looks, _ = _explore(np.array(view, np.uint8), phase.turns)
            known = keys(looks)
            after = [np.searchsorted(known, keys(looks[:, turn])) for turn in shuffles(phase.turns)]
            solved = int(np.searchsorted(known, keys(np.array(view, np.uint8))))
            moves[name] = np.stack(after, axis=1).astype(np.int32), solved
            yield f"{name} keys", known
            yield f"{name} moves", moves[name][0]
        for first, second in phase.pairs:
            yield f"{first} {second}", _distances(*moves[first], *moves[second])
    near, distances = _explore(as_row(compose([])), TURNS, RADIUS)
    yield "near keys", keys(near)
    yield "near distances", distances


TABLE_COUNT = sum(2 * len(phase.views) + len(phase.pairs) for phase in (OUTER, INNER)) + 2


def _explore(start: Array, turns: Sequence[Move], radius: int = UNREACHED) -> tuple[Array, Array]:
    """Breadth first: every row within so many turns, and its distance, in order of key."""
    layers, known = [start[None]], keys(start[None])
    while len(layers) <= radius and len(layers[-1]):
        reached = layers[-1][:, shuffles(turns)].reshape(-1, len(start))
        found, first = np.unique(keys(reached), return_index=True)
        new = ~np.isin(found, known, assume_unique=True)
        layers.append(reached[first[new]])
        known = np.concatenate([known, found[new]])
    distances = np.repeat(np.arange(len(layers), dtype=np.uint8), list(map(len, layers)))
    order = np.argsort(known)
    return np.concatenate(layers)[order], distances[order]


def _distances(first: Array, first_solved: int, second: Array, second_solved: int) -> Array:
    """The fewest turns that make two views look solved at once, given each one's moves."""
    distance = np.full((len(first), len(second)), UNREACHED, np.uint8)
    distance[first_solved, second_solved] = 0
    depth = 0
    while (layer := distance == depth).any():
        beside = np.zeros_like(layer)
        for turn in range(first.shape[1]):
            beside |= layer[first[:, turn]].take(second[:, turn], axis=1)
        depth += 1
        distance[beside & (distance == UNREACHED)] = depth
    return distance
