"""Tables of looks and their distances, computed from the sympy turns when first needed."""

from collections.abc import Iterator
from functools import cached_property
from math import inf
from typing import NamedTuple

import numpy as np

from solvers.permutations.engine.cache import cached
from solvers.permutations.engine.states import Array, inverses, is_symmetric, keys, keys_after
from solvers.protocol import Watcher

UNREACHED = 255
MOST_TRIED = 2_500_000  # rows times turns, in making one layer of a list
SMALL, LARGE = 5_000_000, 90_000_000  # entries in one table of distances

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


class Layer:
    """The looks at one distance. Rows cost more than keys, and so wait until they are asked for."""

    def __init__(self, parents: Array, shuffles: Array, known: Array) -> None:
        self._parents, self._shuffles = parents, shuffles
        self._tried = keys_after(parents, shuffles).ravel()
        found = np.sort(self._tried)
        self._is_new = np.r_[True, found[1:] != found[:-1]]
        at = np.searchsorted(found, known).clip(max=len(found) - 1)
        self._is_new[at[found.take(at) == known]] = False
        self.keys: Array = found[self._is_new]

    def __len__(self) -> int:
        return len(self.keys)

    @cached_property
    def rows(self) -> Array:
        is_kept = np.zeros((len(self._parents), len(self._shuffles)), bool)
        is_kept.put(np.argsort(self._tried)[self._is_new], True)
        del self._tried, self._is_new
        by_turn = zip(is_kept.T, self._shuffles, strict=True)
        return np.concatenate([self._parents.compress(k, 0).take(turn, 1) for k, turn in by_turn])


def layers(ends: Array, shuffles: Array, most_tried: float = inf) -> Iterator[Layer]:
    """Breadth first: the looks at each distance from the ends. An empty layer follows the last."""
    before, has_undo = np.empty(0, np.uint64), is_symmetric(shuffles)
    yield (layer := Layer(ends, np.arange(ends.shape[1])[None], before))
    while 0 < len(layer) * len(shuffles) <= most_tried:
        # If a step undoes each, a look that is not new is in one of the last two layers.
        known = np.concatenate([before, layer.keys])
        before = layer.keys if has_undo else known
        yield (layer := Layer(layer.rows, shuffles, known))


def near(ends: Array, shuffles: Array, watch: Watcher, most_tried: int | None = None) -> Near:
    tried = most_tried or MOST_TRIED

    def build() -> Near:
        found: list[Array] = []
        for layer in layers(ends, inverses(shuffles), tried):
            found.append(layer.keys)
            watch(
                "Building a table of what is near the goal",
                min(1, len(layer) * len(shuffles) / tried),
            )
            if len(found) == UNREACHED or sum(map(len, found)) > 2 * tried:
                break
        known = np.concatenate(found)
        distances = np.repeat(np.arange(len(found), dtype=np.uint8), list(map(len, found)))
        order, radius = np.argsort(known), len(found) - 1 if len(found[-1]) else UNREACHED
        return Near(known[order], distances[order], np.array(radius, np.uint8))

    return Near(*cached(f"near{most_tried or ''}", [ends, shuffles], build))


def looks(ends: Array, shuffles: Array, watch: Watcher, most_tried: int = MOST_TRIED // 4) -> Looks:
    """An empty table if there are too many."""

    def build() -> Looks:
        watch("Building a table of looks", None)
        found = list(layers(ends, shuffles, most_tried))
        if len(found[-1]):
            return Looks(*np.empty((3, 0), np.int32))
        rows = np.concatenate([layer.rows for layer in found])
        rows = rows[np.argsort(keys(rows))]
        known = keys(rows)
        numbered = (np.searchsorted(known, k) for k in (keys_after(rows, shuffles), keys(ends)))
        return Looks(known, *(numbers.astype(np.int32) for numbers in numbered))

    return Looks(
        *cached("looks" if most_tried < MOST_TRIED else "many-looks", [ends, shuffles], build)
    )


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
            if depth == UNREACHED - 1:  # the rest are at least this far
                return [np.minimum(distance, depth)]
            watch(_TASK, 1 - left / distance.size)
        return [distance]

    return cached("distances", recipe, build)[0]


def _neighbours(chosen: Array, first: Looks, second: Looks) -> Iterator[tuple[Array, Array]]:
    """Batches of the chosen entries, and for each a row of those that are one turn away."""
    entries = np.flatnonzero(chosen)
    for some in np.array_split(entries, len(entries) // 10_000 + 1):
        a, b = np.divmod(some, len(second.keys))
        yield some, first.after.take(a, axis=0) * len(second.keys) + second.after.take(b, axis=0)
