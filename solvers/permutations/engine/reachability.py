"""Whether some generators can reach a goal at all, by backtracking through their stabiliser chain.

Each level chooses the transversal element that brings a fitting sticker to its base point. The
later levels keep every sticker within an orbit of theirs, so a branch is pruned when one of those
orbits holds too few of the stickers that it needs.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from sympy.combinatorics import Permutation

from models.permutations import Puzzle
from solvers.core.budget import Budget, OutOfBudgetError
from solvers.permutations.engine.schreier_sims import StabiliserChain, stabiliser_chain
from solvers.permutations.engine.states import Generators, least_in_orbit
from solvers.protocol import Watcher, unwatched

_BACKTRACK_STEPS = 20_000  # for one question; a step visits one node
_NODES_PER_REPORT = 256

Stickers = Sequence[int]  # one state, as plain integers
AllowedStickers = dict[int, frozenset[int]]  # a goal: those that will do at each point that matters
Orbit = list[int]


def allowed_by_look(look: Sequence[object]) -> AllowedStickers:
    """The goal of having that look: each point may hold any sticker of its own colour."""
    stickers_of = {
        colour: frozenset(sticker for sticker, own in enumerate(look) if own == colour)
        for colour in set(look)
    }
    return {point: stickers_of[colour] for point, colour in enumerate(look)}


class Demand(NamedTuple):
    """Some points of this orbit must each hold one of these stickers."""

    orbit: Orbit
    stickers: frozenset[int]


class _OrbitCounts:
    """The pruning test of one level: how many of each set of stickers each orbit must hold."""

    def __init__(self, allowed: AllowedStickers, orbits: list[Orbit], degree: int) -> None:
        needed = Counter(
            (number, allowed[point])
            for number, orbit in enumerate(orbits)
            for point in orbit
            if point in allowed
        )
        self._demands = [Demand(orbits[number], stickers) for number, stickers in needed]
        self._needed = np.array(list(needed.values()))
        self._orbit_of = np.empty(degree, int)  # by point
        for number, orbit in enumerate(orbits):
            self._orbit_of[orbit] = number
        # A set of stickers and an orbit have one key: the set's offset plus the orbit's number.
        offsets = {stickers: n * degree for n, stickers in enumerate(set(allowed.values()))}
        self._keys = np.array([offsets[stickers] + number for number, stickers in needed], int)
        pairs = [(offset, sticker) for stickers, offset in offsets.items() for sticker in stickers]
        self._offsets, self._stickers = np.array(pairs, int).reshape(-1, 2).T

    def shortages(self, state: Stickers) -> list[Demand]:
        orbit_holding = np.empty_like(self._orbit_of)  # by sticker
        orbit_holding.put(state, self._orbit_of)
        keys = np.sort(self._offsets + orbit_holding[self._stickers])
        held = keys.searchsorted(self._keys, "right") - keys.searchsorted(self._keys)
        return [self._demands[index] for index in np.flatnonzero(held < self._needed)]


@lru_cache(maxsize=32)
def _orbits_by_depth(chain: StabiliserChain) -> list[list[Orbit]]:
    """Those of each level's subgroup, and lastly those of the trivial group."""
    found = []
    for level in chain.levels:
        least = least_in_orbit(level.generators)
        found.append([np.flatnonzero(least == first).tolist() for first in np.unique(least)])
    return [*found, [[point] for point in range(chain.degree)]]


class Reachability:
    """Backtrack search in a stabiliser chain, for an element that takes a state to a goal."""

    def __init__(
        self,
        allowed: AllowedStickers,
        generators: Generators,
        points: Sequence[int],
        watch: Watcher = unwatched,
    ) -> None:
        """`points` has one of each piece, and the base is drawn from them."""
        self.nodes_visited = 0  # for all its questions
        self._allowed = allowed
        self._watch = watch
        # The points with the fewest choices come first, so that a dead end shows early.
        any_sticker = range(generators[0].size)
        base = sorted(points, key=lambda point: len(allowed.get(point, any_sticker)))
        self.chain = stabiliser_chain(generators, base, watch)
        self._orbits = _orbits_by_depth(self.chain)
        self._counts: dict[int, _OrbitCounts] = {}

    def shortages(self, state: Stickers, depth: int = 0) -> list[Demand]:
        """The orbits that hold too few of some stickers for their own points."""
        if depth not in self._counts:
            orbits = self._orbits[depth]
            self._counts[depth] = _OrbitCounts(self._allowed, orbits, self.chain.degree)
        return self._counts[depth].shortages(state)

    def find_goal_state(self, state: Stickers, random: Random | None = None) -> Stickers | None:
        """A goal state that the generators can make of this state, or None if there is none.

        With `random`, each is as likely as any other, provided that the goal is an abstract state.
        Raises OutOfBudgetError if there are too many choices to try, or the chain is unproven.
        """
        found = self._backtrack(state, 0, random, Budget(_BACKTRACK_STEPS))
        if found is None and not self.chain.is_proven:
            raise OutOfBudgetError
        return found

    def stabiliser_order(self, watch: Watcher) -> int:
        """How many elements leave the solved puzzle looking the same, if the goal is its look.

        They form a subgroup, so this is the product of the lengths of its basic orbits.
        """
        order = 1
        for depth, level in enumerate(self.chain.levels):
            if len(self._allowed[level.base_point]) == 1:
                continue
            orbit_length = 0
            for child in self._children(range(self.chain.degree), depth, None):
                watch("Counting the elements that look solved", depth / len(self._orbits))
                if self._backtrack(child, depth + 1, None, Budget(_BACKTRACK_STEPS)) is not None:
                    orbit_length += 1
            order *= orbit_length
        return order

    def _backtrack(
        self, state: Stickers, depth: int, random: Random | None, budget: Budget
    ) -> Stickers | None:
        budget.spend()
        self.nodes_visited += 1
        if self.nodes_visited % _NODES_PER_REPORT == 0:
            self._watch("Backtracking through the stabiliser chain", None)
        if self.shortages(state, depth):
            return None
        if depth == len(self.chain.levels):
            return state
        for child in self._children(state, depth, random):
            if found := self._backtrack(child, depth + 1, random, budget):
                return found
        return None

    def _children(self, state: Stickers, depth: int, random: Random | None) -> Iterator[Stickers]:
        """The state after each transversal element that gives the base point a fitting sticker."""
        level = self.chain.levels[depth]
        orbit = level.orbit.tolist()
        allowed = self._allowed.get(level.base_point, state)
        # Sorted by sticker, so that a seed's states do not depend on how the chain was chosen.
        choices = sorted(
            (state[point], index) for index, point in enumerate(orbit) if state[point] in allowed
        )
        if random:
            random.shuffle(choices)
        for _, index in choices:
            child = np.empty(len(state), int)
            child[level.inverse_transversal[index]] = state
            yield child.tolist()


def puzzle_reachability(
    puzzle: Puzzle, generators: Iterable[Permutation], watch: Watcher, is_free: bool = False
) -> Reachability:
    """The backtrack search for the puzzle's solved look, or if it `is_free` for any state."""
    allowed = {} if is_free else allowed_by_look(puzzle.look)
    return Reachability(allowed, tuple(generators), [piece[0] for piece in puzzle.pieces], watch)
