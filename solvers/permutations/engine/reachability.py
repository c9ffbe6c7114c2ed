"""What some moves can reach at all, asked of their group's chain and not of a search."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import prod
from random import Random
from typing import NamedTuple

import numpy as np
from sympy.combinatorics import Permutation

from models.permutations import Puzzle
from solvers.core.budget import OutOfBudgetError
from solvers.permutations.engine.schreier_sims import Chain, chain_of
from solvers.permutations.engine.states import Array, Generators, least_in_orbit
from solvers.protocol import Watcher, unwatched

_MOST_TRIES = 20_000

Stickers = Sequence[int]  # the sticker in each place
AllowedStickers = dict[
    int, frozenset[int]
]  # for each place that matters, the stickers that will do there


class _Link(NamedTuple):
    orbits: list[list[int]]
    place: int
    fetches: Array  # shuffles that bring each place of its orbit to it


def _orbits(generators: Array) -> list[list[int]]:
    least = least_in_orbit(generators)
    return [np.flatnonzero(least == first).tolist() for first in np.unique(least)]


@lru_cache(maxsize=32)
def _links(chain: Chain) -> list[_Link]:
    """The last link only checks."""
    links = [_Link(_orbits(each.generators), each.place, each.fetches) for each in chain.levels]
    return [*links, _Link([[place] for place in range(chain.size)], 0, np.empty(0))]


class _Quotas:
    """How many of each set of stickers each orbit needs."""

    def __init__(self, needs: AllowedStickers, orbits: list[list[int]], size: int) -> None:
        counted = [(orbit, Counter(needs[at] for at in orbit if at in needs)) for orbit in orbits]
        self._named = [(orbit, stickers) for orbit, counts in counted for stickers in counts]
        self._counts = np.array([count for _, counts in counted for count in counts.values()])
        self._fits = np.zeros((len(self._named), size), bool)
        for fits, (_, stickers) in zip(self._fits, self._named, strict=True):
            fits[list(stickers)] = True
        pairs = [(n, at) for n, (orbit, _) in enumerate(self._named) for at in orbit]
        self._owners, self._places = np.array(pairs, int).reshape(-1, 2).T

    def missed(self, cube: Stickers) -> list[tuple[list[int], frozenset[int]]]:
        fitting = self._owners[self._fits[self._owners, np.take(cube, self._places)]]
        held = np.bincount(fitting, minlength=len(self._named))
        return [self._named[n] for n in np.flatnonzero(held < self._counts)]


class Reachability:
    def __init__(
        self,
        needs: AllowedStickers,
        steps: Generators,
        places: Sequence[int],
        watch: Watcher = unwatched,
    ) -> None:
        """`places` has one of each piece."""
        self._needs, self._tries = needs, 0
        # The most particular places come first, so that a dead end shows early.
        base = sorted(places, key=lambda place: len(needs.get(place, range(steps[0].size))))
        self.chain = chain_of(steps, base, watch)
        self._links = _links(self.chain)
        self._quotas: dict[int, _Quotas] = {}

    def _quotas_at(self, depth: int) -> _Quotas:
        if depth not in self._quotas:
            self._quotas[depth] = _Quotas(self._needs, self._links[depth].orbits, self.chain.size)
        return self._quotas[depth]

    def shortages(self, cube: Stickers, depth: int = 0) -> list[tuple[list[int], frozenset[int]]]:
        """The orbits that hold too few of some stickers for their own places."""
        return self._quotas_at(depth).missed(cube)

    def find_goal_state(self, cube: Stickers, random: Random | None = None) -> Stickers | None:
        """A cube that meets the needs and that the moves can make of this one, if there is any.

        With `random`, each is as likely as any other, provided that the needs are a view's.
        """
        self._tries = 0
        found = self._ending(cube, 0, random)
        if found is None and not self.chain.is_proven:
            raise OutOfBudgetError
        return found

    def symmetries(self, watch: Watcher) -> int:
        """How many elements leave the solved puzzle looking the same, if the needs are its look."""

        def choices(depth: int) -> Iterator[bool]:
            for cube in self._onward(range(self.chain.size), depth, None):
                self._tries = 0
                watch("Counting the elements that look solved", depth / len(self._links))
                yield self._ending(cube, depth + 1, None) is not None

        levels = enumerate(self._links[:-1])
        return prod(sum(choices(n)) for n, link in levels if len(self._needs[link.place]) > 1)

    def _onward(self, cube: Stickers, depth: int, random: Random | None) -> Iterator[Stickers]:
        _, place, fetches = self._links[depth]
        sources, wanted = fetches[:, place].tolist(), self._needs.get(place, cube)
        # Sorted by sticker, so that a seed's cubes do not depend on how the chain was chosen.
        fitting = sorted((cube[at], n) for n, at in enumerate(sources) if cube[at] in wanted)
        if random:
            random.shuffle(fitting)
        return (np.take(cube, fetches[n]).tolist() for _, n in fitting)

    def _ending(self, cube: Stickers, depth: int, random: Random | None) -> Stickers | None:
        self._tries += 1
        if self._tries > _MOST_TRIES:
            raise OutOfBudgetError
        if self.shortages(cube, depth):
            return None
        if depth == len(self._links) - 1:
            return cube
        for after in self._onward(cube, depth, random):
            if found := self._ending(after, depth + 1, random):
                return found
        return None


def allowed_by_look(look: Sequence[object]) -> AllowedStickers:
    alike = {
        colour: frozenset(n for n, c in enumerate(look) if c == colour) for colour in set(look)
    }
    return {place: alike[colour] for place, colour in enumerate(look)}


def puzzle_reachability(
    puzzle: Puzzle, powers: Iterable[Permutation], watch: Watcher, is_free: bool = False
) -> Reachability:
    """Of the solved look, or if it `is_free` of any."""
    needs = {} if is_free else allowed_by_look(puzzle.look)
    return Reachability(needs, tuple(powers), [piece[0] for piece in puzzle.pieces], watch)
