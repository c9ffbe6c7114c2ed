"""Schreier-Sims in NumPy, for groups that sympy is slow on.

Fix the places one by one, and the moves that leave those alone form ever smaller subgroups. Each
level of that chain says where the next place's sticker can still be fetched from. The chain is
guessed from random elements, and then proven by Schreier's lemma.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, count
from math import prod
from typing import NamedTuple

import numpy as np

from solvers.permutations.engine.states import Array, Generators, compact, inverses, keys, shuffles
from solvers.protocol import Watcher, unwatched

_MOST_WORK = 3e9  # entries moved in one proof; about ten seconds' worth
_MOST_SAMPLED = 256


class Level(NamedTuple):
    place: int
    generators: Array  # of the subgroup that leaves the earlier places alone
    fetches: Array  # a row for each place of its orbit, which brings that place's sticker to it
    undos: Array  # their inverses
    number: Array  # of each place's fetch, or -1

    def stripped(self, rows: Array) -> Array:
        """Each row with this place put right. A row from outside the group comes out anyhow."""
        starts = self.number.take(rows[:, self.place]).clip(0) * rows.shape[1]
        return np.asarray(self.undos.take(rows + starts[:, None]))

    def schreier_generators(self) -> Array:
        """They generate the subgroup that leaves this place alone too."""
        return _distinct(
            self.stripped(self.generators[:, self.fetches].reshape(-1, len(self.number)))
        )


def _distinct(rows: Array) -> Array:
    rows = rows[np.unique(keys(rows), return_index=True)[1]]
    return np.asarray(rows[(rows != np.arange(rows.shape[1])).any(axis=1)])


def _level(place: int, generators: Array) -> Level:
    size = generators.shape[1]
    number, layers = np.full(size, -1, np.int32), [compact(np.arange(size))[None]]
    number[place] = 0
    while len(last := layers[-1]):
        reached, first = np.unique(generators[:, last[:, place]], return_index=True)
        is_new = number[reached] < 0
        which, parents = np.divmod(first[is_new], len(last))
        number[reached[is_new]] = number.max() + 1 + np.arange(len(which))
        layers.append(np.take_along_axis(generators[which], last[parents], axis=1))
    fetches = np.concatenate(layers)
    return Level(place, generators, fetches, inverses(fetches), number)


def _random_products(rows: Array, many: int, length: int, random: np.random.Generator) -> Array:
    found = rows[random.integers(len(rows), size=many)]
    for _ in range(length):
        [some] = (random.random(many) < 0.8).nonzero()
        factors = rows[random.integers(len(rows), size=len(some))]
        found[some] = np.take_along_axis(found[some], factors, axis=1)
    return np.asarray(found)


class Chain:
    def __init__(self, generators: Array, base: Sequence[int], watch: Watcher = unwatched) -> None:
        """`base` lists the places to fix first, in order."""
        self.size, random = generators.shape[1], np.random.default_rng(0)
        base = list(dict.fromkeys([*base, *range(self.size)]))
        tests = _random_products(generators, 32, 60, random)
        for sample in (12 * 2**doublings for doublings in count()):
            self.levels, rows = list[Level](), _distinct(generators)
            for done, place in enumerate(base):
                if (rows[:, place] != place).any():
                    watch("Building the stabiliser chain", done / len(base))
                    self.levels.append(_level(place, rows))
                    rows = self.levels[-1].schreier_generators()
                    if len(rows) > sample:
                        rows = _distinct(_random_products(rows, sample, sample, random))
            sizes = [len(each.fetches) * len(each.generators) for each in self.levels]
            is_last = sample >= _MOST_SAMPLED
            if self.contains(tests).all() or is_last:
                is_affordable = sum(accumulate(sizes)) * self.size <= _MOST_WORK
                # If it is not proven, its elements are in the group, but there may be more.
                self.is_proven = is_affordable and self._is_closed(watch)
                if self.is_proven or not is_affordable or is_last:
                    return

    def _is_closed(self, watch: Watcher) -> bool:
        """A level's generators are products of the last one's, so it is enough to sift these."""
        rows = np.empty((0, self.size), compact(range(self.size)).dtype)
        for done, level in enumerate(self.levels):
            watch("Proving the stabiliser chain", done / len(self.levels))
            parts = [level.stripped(part) for part in np.array_split(rows, len(rows) // 512 + 1)]
            rows = np.concatenate([*parts, level.schreier_generators()])
        return bool((rows == np.arange(self.size)).all())

    @property
    def order(self) -> int:
        return prod(len(level.fetches) for level in self.levels)

    def contains(self, rows: Array) -> Array:
        for level in self.levels:
            rows = level.stripped(rows)
        return np.asarray((rows == np.arange(self.size)).all(axis=1))


@lru_cache(maxsize=64)
def _made(steps: Generators, base: tuple[int, ...]) -> list[Chain]:
    return []


def chain_of(steps: Generators, base: Sequence[int] = (), watch: Watcher = unwatched) -> Chain:
    if not (made := _made(steps, tuple(base))):
        made.append(Chain(compact(shuffles(steps)), base, watch))
    return made[0]
