"""Tables of looks and their distances, computed from the sympy turns when first needed."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

import numpy as np

from solvers.cube.engine.cache import cached
from solvers.cube.engine.rows import Array, keys, keys_after
from solvers.protocol import Watcher

UNREACHED = 255
MOST_TRIED = 2_500_000  # rows times turns, in making one layer of a list

_THIN = 12  # a layer with under one entry in so many is followed entry by entry
_ROWS = 256
_TASK = "Building a table of distances"


class Near(NamedTuple):
    """The looks nearest to a goal, by key, as far out as can be listed."""

    keys: Array
    distances: Array
    radius: Array  # UNREACHED if every look is listed

    def distance(self, wanted: Array) -> Array:
        at = np.searchsorted(self.keys, wanted) % len(self.keys)
        return np.where(self.keys[at] == wanted, self.distances[at], UNREACHED)


class Looks(NamedTuple):
    """Every look of a small view, numbered in order of key."""

    keys: Array
    after: Array  # by look and turn
    ends: Array  # the numbers of the goal's looks


def layers(ends: Array, shuffles: Array, most_tried: float = inf) -> Iterator[Array]:
    """Breadth first: the rows at each distance from the ends. An empty layer follows the last."""
    here, first = np.unique(keys(ends), return_index=True)
    before, layer = here[:0], ends[first]
    yield layer
    while 0 < len(layer) * len(shuffles) <= most_tried:
        found, first = np.unique(keys_after(layer, shuffles), return_index=True)
        # Every turn can be undone, so a row that is not new is in one of the last two layers.
        new = ~np.isin(found, np.concatenate([before, here]), assume_unique=True)
        parents, turns = np.divmod(first[new], len(shuffles))
        parts = [layer[parents[turns == n]][:, turn] for n, turn in enumerate(shuffles)]
        before, here, layer = here, found[new], np.concatenate(parts)
        yield layer


def near(ends: Array, shuffles: Array, watch: Watcher) -> Near:
    def build() -> Near:
        found = []
        for layer in layers(ends, shuffles, MOST_TRIED):
            found.append(keys(layer))
            share = min(1, len(layer) * len(shuffles) / MOST_TRIED)
            watch("Building a table of the cubes near the goal", share)
        known = np.concatenate(found)
        distances = np.repeat(np.arange(len(found), dtype=np.uint8), list(map(len, found)))
        order, radius = np.argsort(known), len(found) - 1 if len(found[-1]) else UNREACHED
        return Near(known[order], distances[order], np.array(radius, np.uint8))

    return Near(*cached("near", [ends, shuffles], build))


def looks(ends: Array, shuffles: Array, watch: Watcher) -> Looks:
    """An empty table if there are too many."""

    def build() -> Looks:
        watch("Building a table of looks", None)
        found = list(layers(ends, shuffles, MOST_TRIED // 4))
        if len(found[-1]):
            return Looks(*np.empty((3, 0), np.int32))
        rows = np.concatenate(found)
        rows = rows[np.argsort(keys(rows))]
        known = keys(rows)
        numbered = (np.searchsorted(known, k) for k in (keys_after(rows, shuffles), keys(ends)))
        return Looks(known, *(numbers.astype(np.int32) for numbers in numbered))

    return Looks(*cached("looks", [ends, shuffles], build))


def distances(first: Looks, second: Looks, recipe: list[Array], watch: Watcher) -> Array:
    """The fewest turns that bring two views to the goal at once. `recipe` is what made them."""

    def build() -> list[Array]:
        distance = np.full((len(first.keys), len(second.keys)), UNREACHED, np.uint8)
        distance[first.ends, second.ends] = 0
        depth, left = 0, distance.size
        while (count := int(np.count_nonzero(layer := distance == depth))) and (
            left := left - count
        ):
            is_open = distance == UNREACHED
            if count < distance.size / _THIN:
                for _, neighbours in _neighbours(layer, first, second):
                    distance.put(neighbours[is_open.take(neighbours)], depth + 1)
            elif left < distance.size / _THIN:
                for some, neighbours in _neighbours(is_open, first, second):
                    distance.put(some[layer.take(neighbours).any(axis=1)], depth + 1)
            else:
                for start in range(0, len(layer), _ROWS):
                    rows = slice(start, start + _ROWS)
                    beside = np.zeros_like(layer[rows])
                    for a, b in zip(first.after[rows].T, second.after.T, strict=True):
                        beside |= layer.take(a, axis=0).take(b, axis=1)
                    distance[rows][beside & is_open[rows]] = depth + 1
                    watch(_TASK, 1 - (left + count * (1 - start / len(layer))) / distance.size)
            depth += 1
            watch(_TASK, 1 - left / distance.size)
        return [distance]

    return cached("distances", recipe, build)[0]


def _neighbours(chosen: Array, first: Looks, second: Looks) -> Iterator[tuple[Array, Array]]:
    """Batches of the chosen entries, and for each a row of those that are one turn away."""
    entries = np.flatnonzero(chosen)
    for some in np.array_split(entries, len(entries) // 10_000 + 1):
        a, b = np.divmod(some, len(second.keys))
        yield some, first.after.take(a, axis=0) * len(second.keys) + second.after.take(b, axis=0)
