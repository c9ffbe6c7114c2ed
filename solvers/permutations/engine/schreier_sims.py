"""A stabiliser chain by the randomised Schreier-Sims algorithm, for groups that sympy is slow on.

Fix the base points one by one, and the elements that leave them alone form ever smaller subgroups.
Each level of that chain holds a base point, its orbit and a transversal. The chain is guessed from
random samples of Schreier generators, and then proven by sifting all of them.

See Seress, "Permutation Group Algorithms" (2003), chapter 4.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import prod
from typing import NamedTuple

import numpy as np

from solvers.core.budget import Budget
from solvers.permutations.engine.states import (
    INDEX_BYTES,
    Array,
    Generators,
    as_moves,
    batch_size,
    batches,
    compact,
    fingerprints,
    inverses,
)
from solvers.protocol import Watcher, unwatched

# How many Schreier generators a level hands on. Each guess that fails is followed by a larger one.
_SAMPLE_SIZES = (12, 24, 48, 96, 192, 384)
# Random elements that a guess must contain before it is worth a proof, and their factors.
_TEST_ELEMENTS = 32
_TEST_FACTORS = 60
_FACTOR_CHANCE = 0.8  # below 1, so that a random product's length may be odd or even
_PROOF_STEPS = 3e9  # a step moves one sticker; so many take about ten seconds
_SIFTED_AT_ONCE = 512


class Level(NamedTuple):
    """One subgroup of the chain: the stabiliser of all the earlier base points."""

    base_point: int
    generators: Array
    orbit: Array
    inverse_transversal: Array  # for each point of the orbit, a `u` with `u[point] == base_point`
    orbit_index: Array  # for each point, its row in the transversal, or -1 outside the orbit

    @property
    def bytes_per_generator(self) -> int:
        """What it takes to make one generator's Schreier generators."""
        return 2 * INDEX_BYTES * self.inverse_transversal.size

    def sift(self, elements: Array) -> Array:
        """One step of sifting: divide each element by the transversal element of its coset.

        That is the one that agrees with it at the base point, so the quotient fixes the base point.
        If there is none, the element is not in the group, and the base point stays moved.
        """
        cosets = self.orbit_index.take(elements[:, self.base_point]).clip(0)  # 0 is the identity
        # For each element, `inverse_transversal[coset][element]`, all in one look-up.
        offsets = cosets * elements.shape[1]
        return np.asarray(self.inverse_transversal.take(elements + offsets[:, None]))

    def schreier_generators(self, generators: Array) -> Array:
        """By Schreier's lemma, those of all the level's generators generate the next subgroup."""
        transversal = inverses(self.inverse_transversal)
        products = generators[:, transversal].reshape(-1, len(self.orbit_index))
        return _distinct(self.sift(products))


class StabiliserChain:
    """A base and strong generating set, which give a group's order and decide membership.

    Unless `is_proven`, what the chain contains is in the group, but the group may be larger.
    """

    def __init__(self, generators: Array, base: Sequence[int], watch: Watcher = unwatched) -> None:
        """`base` lists the points to fix first, in order."""
        self.degree = generators.shape[1]
        self.is_proven = False
        base = list(dict.fromkeys([*base, *range(self.degree)]))
        random = np.random.default_rng(0)
        tests = _random_products(generators, _TEST_ELEMENTS, _TEST_FACTORS, random)
        for sample_size in _SAMPLE_SIZES:
            self.levels: list[Level] = []  # frees the last guess before the next is made
            self.levels = _guess_levels(generators, base, sample_size, random, watch)
            if not self.contains(tests).all():
                continue
            if not self._can_afford_proof():
                return
            if self._schreier_generators_sift(watch):
                self.is_proven = True
                return

    @property
    def order(self) -> int:
        return prod(len(level.orbit) for level in self.levels)

    def sift(self, elements: Array, first_level: int = 0) -> Array:
        """What is left of each element once it has been sifted through the levels."""
        for level in self.levels[first_level:]:
            elements = level.sift(elements)
        return elements

    def contains(self, elements: Array) -> Array:
        """The members are the elements that sift to the identity."""
        return np.asarray((self.sift(elements) == np.arange(self.degree)).all(axis=1))

    def _can_afford_proof(self) -> bool:
        """Each level sifts its own Schreier generators, and those of all the levels before it."""
        counts = [len(level.orbit) * len(level.generators) for level in self.levels]
        budget = Budget(_PROOF_STEPS)
        budget.count(sum(accumulate(counts)) * self.degree)
        return not budget.is_spent

    def _schreier_generators_sift(self, watch: Watcher) -> bool:
        """The proof: the chain is complete if every Schreier generator sifts to the identity.

        That is enough because each level's generators are products of those of the level before.
        """
        for done, level in enumerate(self.levels):
            watch("Proving the stabiliser chain", done / len(self.levels))
            for part in batches(len(level.generators), level.bytes_per_generator):
                elements = level.schreier_generators(level.generators[part])
                for batch in np.array_split(elements, len(elements) // _SIFTED_AT_ONCE + 1):
                    if (self.sift(batch, done + 1) != np.arange(self.degree)).any():
                        return False
        return True


def _guess_levels(
    generators: Array,
    base: Sequence[int],
    sample_size: int,
    random: np.random.Generator,
    watch: Watcher,
) -> list[Level]:
    """A few random products of Schreier generators are likely to generate all that they do."""
    levels = []
    generators = _distinct(generators)
    for done, point in enumerate(base):
        if (generators[:, point] == point).all():
            continue
        watch("Building the stabiliser chain", done / len(base))
        levels.append(_build_level(point, generators))
        room = batch_size(levels[-1].bytes_per_generator)
        if len(generators) > room:
            generators = _random_products(generators, room, len(generators), random)
        generators = levels[-1].schreier_generators(generators)
        if len(generators) > sample_size:
            generators = _distinct(_random_products(generators, sample_size, sample_size, random))
    return levels


def _build_level(base_point: int, generators: Array) -> Level:
    """The orbit and its transversal, by breadth-first search from the base point."""
    degree = generators.shape[1]
    orbit_index = np.full(degree, -1, np.int32)
    orbit_index[base_point] = 0
    layers = [compact(np.arange(degree))[None]]
    while len(frontier := layers[-1]):
        reached, first = np.unique(generators[:, frontier[:, base_point]], return_index=True)
        is_new = orbit_index[reached] < 0
        which, parents = np.divmod(first[is_new], len(frontier))
        orbit_index[reached[is_new]] = orbit_index.max() + 1 + np.arange(len(which))
        layers.append(np.take_along_axis(generators[which], frontier[parents], axis=1))
    transversal = np.concatenate(layers)
    orbit = transversal[:, base_point].copy()
    return Level(base_point, generators, orbit, inverses(transversal), orbit_index)


def _distinct(elements: Array) -> Array:
    """Without repeats, and without the identity."""
    _, first = np.unique(fingerprints(elements), return_index=True)
    elements = elements[first]
    return np.asarray(elements[(elements != np.arange(elements.shape[1])).any(axis=1)])


def _random_products(
    elements: Array, count: int, max_factors: int, random: np.random.Generator
) -> Array:
    products = elements[random.integers(len(elements), size=count)]
    for _ in range(max_factors):
        [some] = (random.random(count) < _FACTOR_CHANCE).nonzero()
        factors = elements[random.integers(len(elements), size=len(some))]
        products[some] = np.take_along_axis(products[some], factors, axis=1)
    return np.asarray(products)


@lru_cache(maxsize=64)
def _cache_slot(generators: Generators, base: tuple[int, ...]) -> list[StabiliserChain]:
    """A list to keep the chain in, since the watcher must be no part of the cache's key."""
    return []


def stabiliser_chain(
    generators: Generators, base: Sequence[int] = (), watch: Watcher = unwatched
) -> StabiliserChain:
    """The chain of the group that they generate, built by Schreier-Sims when first asked for."""
    slot = _cache_slot(generators, tuple(dict.fromkeys([*base, *range(generators[0].size)])))
    if not slot:
        slot.append(StabiliserChain(compact(as_moves(generators)), base, watch))
    return slot[0]
