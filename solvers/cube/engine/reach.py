"""What some turns can reach at all, asked of their group and not of a search.

Fix the pieces one by one, and the turns that leave those alone form ever smaller subgroups. sympy
finds that chain. Each link says where the next piece can still be fetched from.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from sympy.combinatorics import Permutation, PermutationGroup

from models.cube.goals import Goal
from models.cube.moves import compose
from models.cube.pieces import pieces
from models.cube.turns import Turns, permutation
from solvers.cube.engine.aim import Needs, needs_of

_MOST_TRIES = 20_000

Cube = Sequence[int]  # the sticker in each place


class UndecidedError(Exception):
    """The goal leaves too many choices to try them all."""


class _Link(NamedTuple):
    orbits: list[list[int]]
    place: int
    fetches: list[list[int]]  # shuffles that bring each place of its orbit to it


@lru_cache(maxsize=32)
def _chain(turns: Turns, size: int, base: tuple[int, ...]) -> list[_Link]:
    whole = PermutationGroup([permutation(turn, size) for turn in turns if turn.quarters < 3])
    _, generators = whole.schreier_sims_incremental(base=list(base))
    links = []
    for place in (*base, base[0]):  # the last link only checks
        group = PermutationGroup(generators or [compose([], size)])
        fetches = [element.array_form for element in group.orbit_transversal(place)]
        links.append(_Link(list(map(sorted, group.orbits())), place, fetches))
        generators = [element for element in generators if element(place) == place]
    return [link for link in links[:-1] if len(link.fetches) > 1] + links[-1:]


class Reach:
    def __init__(self, needs: Needs, turns: Turns, size: int) -> None:
        self._needs = needs
        # The most particular places come first, so that a dead end shows early.
        firsts = (piece[0] for piece in pieces(size))
        base = sorted(firsts, key=lambda place: len(needs.get(place, range(6 * size**2))))
        self._links = _chain(turns, size, tuple(base))
        self._quotas = [
            [
                (orbit, stickers, count)
                for orbit in link.orbits
                for stickers, count in Counter(needs[at] for at in orbit if at in needs).items()
            ]
            for link in self._links
        ]

    def shortages(self, cube: Cube, depth: int = 0) -> Iterator[tuple[list[int], frozenset[int]]]:
        """The orbits that hold too few of some stickers for their own places."""
        for orbit, stickers, count in self._quotas[depth]:
            if sum([cube[place] in stickers for place in orbit]) < count:
                yield orbit, stickers

    def ending(self, cube: Cube, random: Random | None = None) -> Cube | None:
        """A cube that meets the needs and that the turns can make of this one, if there is any.

        With `random`, each is as likely as any other, provided that the needs are a view's.
        """
        self._tries = 0
        return self._ending(cube, 0, random)

    def _ending(self, cube: Cube, depth: int, random: Random | None) -> Cube | None:
        self._tries += 1
        if self._tries > _MOST_TRIES:
            raise UndecidedError
        if any(self.shortages(cube, depth)):
            return None
        if depth == len(self._links) - 1:
            return cube
        _, place, fetches = self._links[depth]
        fitting = [f for f in fetches if cube[f[place]] in self._needs.get(place, cube)]
        # Sorted by sticker, so that a seed's cubes do not depend on how sympy chose its chain.
        fitting.sort(key=lambda fetch: cube[fetch[place]])
        if random:
            random.shuffle(fitting)
        for fetch in fitting:
            if found := self._ending([cube[at] for at in fetch], depth + 1, random):
                return found
        return None


def reachable_ways(element: Permutation, goal: Goal, turns: Turns) -> tuple[Goal, ...]:
    """Those of the goal's ways to which the turns may bring the cube."""

    def may_reach(way: Goal) -> bool:
        try:
            return bool(Reach(needs_of(way), turns, goal.size).ending((~element).array_form))
        except UndecidedError:
            return True

    return tuple(filter(may_reach, goal.ways))
