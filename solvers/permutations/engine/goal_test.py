"""A goal as the searches need it, for any puzzle: which stickers may end in each place."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from random import Random

import numpy as np

from models.permutations import Puzzle
from solvers.core.budget import OutOfBudgetError
from solvers.permutations.engine.abstractions import derived_pairs
from solvers.permutations.engine.pattern_databases import Pair
from solvers.permutations.engine.reachability import AllowedStickers, Reachability, allowed_by_look
from solvers.permutations.engine.schreier_sims import Chain
from solvers.permutations.engine.states import Array, Generators, compact, inverses
from solvers.protocol import Watcher

_ENDINGS = 200  # tried for a goal that leaves some pieces free


def used_up_in(needs: AllowedStickers) -> list[frozenset[int]]:
    """The sets of stickers that are needed in just as many places as they have stickers."""
    return [some for some, places in Counter(needs.values()).items() if len(some) == places]


def painting(needs: AllowedStickers, size: int) -> tuple[Array, Array]:
    """A paint for each sticker, and the one look in those paints that the goal has.

    Paints are numbered by place, so all whole cubes are the same goal and share their tables.
    Where there are more stickers than places the paint is 0, and the look is not all of the goal.
    """
    number = {some: paint for paint, some in enumerate(used_up_in(needs), 1)}
    paint_of = {sticker: paint for some, paint in number.items() for sticker in some}
    home = [number.get(needs.get(place, frozenset()), 0) for place in range(size)]
    return compact([paint_of.get(sticker, 0) for sticker in range(size)]), compact(home)


@dataclass(frozen=True, eq=False)
class Aim:
    needs: Sequence[AllowedStickers]  # any of them will do
    paints: Array  # a row for each way to paint the puzzle
    homes: Array  # at the goal, one of those paintings has one of these looks
    pieces: Sequence[Sequence[int]]
    groups: Sequence[Chain] = ()  # the element must be in each of these too
    pairs: Callable[["Aim", Array, int, Watcher], list[Pair]] | None = None  # or else derived
    grips: Sequence[Array] = ()  # for each of the needs, what to do first before asking the groups

    @property
    def is_whole(self) -> bool:
        return len(set(self.homes[0].tolist()) - {0}) == self.homes.shape[1] and not self.groups

    def tables(self, shuffles: Array, most: int, watch: Watcher) -> list[Pair]:
        """Pairs of views whose tables have at most so many entries."""
        if self.pairs:
            return self.pairs(self, shuffles, most, watch)
        return derived_pairs(self.homes, self.pieces, shuffles, most, watch)

    @cached_property
    def _fits(self) -> Array:
        """By place, sticker and needs."""
        fits = np.ones((self.homes.shape[1],) * 2 + (len(self.needs),), bool)
        for number, needs in enumerate(self.needs):
            for place, stickers in needs.items():
                fits[place, :, number] = False
                fits[place, list(stickers), number] = True
        return fits

    def is_met(self, rows: Array) -> Array:
        fits = np.asarray(self._fits[np.arange(rows.shape[1]), rows].all(axis=1))
        for chain, (number, grip) in product(self.groups, enumerate(self.grips)):
            fits[fits[:, number], number] = chain.contains(grip[rows[fits[:, number]]])
        return np.asarray(fits.any(axis=1))

    def starts(self, cube: Array, steps: Generators, watch: Watcher) -> Array:
        """Rows whose solutions in those steps are solutions here: one for each way to end."""
        endings, random = [], Random(0)
        for needs in self.needs:
            reach = Reachability(needs, steps, [piece[0] for piece in self.pieces], watch)
            with suppress(OutOfBudgetError):
                for _ in range(1 if self.is_whole else _ENDINGS):
                    if not (ending := reach.find_goal_state(cube.tolist(), random)):
                        break
                    endings.append(ending)
        found = np.array(endings, cube.dtype).reshape(-1, len(cube))
        return np.asarray(inverses(found[self.is_met(found)])[:, cube])


@lru_cache(maxsize=8)
def solved_aim(puzzle: Puzzle) -> Aim:
    needs = allowed_by_look(puzzle.look)
    paints, home = painting(needs, len(puzzle.look))
    return Aim([needs], paints[None], home[None], puzzle.pieces)
