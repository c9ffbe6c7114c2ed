"""The search's own descent and tables, with one cube in a batch so that it goes depth first."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

import numpy as np
from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.goals import Goal
from solvers.core.budget import OutOfBudgetError
from solvers.core.traces import Recorder
from solvers.cube.engine.coordinates import axes, named_lens
from solvers.cube.engine.encoding import aim_of, generators_of
from solvers.permutations.engine.ida_star import Descent, Meter, State, followers
from solvers.permutations.engine.optimal import Exhaustive
from solvers.permutations.engine.pattern_databases import PairGuide
from solvers.permutations.engine.search import LONGEST
from solvers.permutations.engine.states import Array, as_row, play, shuffles
from solvers.protocol import Watcher

_COUNTED_AT_ONCE = 2048  # cubes, once steps are no longer kept


class Step(NamedTuple):
    kind: str  # bound, try, cut, dead end or solution
    bound: int
    moves: Algorithm = ()
    distances: tuple[int, ...] = ()  # in each view's table
    view: str = ""  # the one that cut the branch
    look: str = ""  # and how the cube looks in it


class _Watched(Descent):
    """It is its own guide, and asks the real one. Its state adds each cube's way and its turns."""

    cost = 0

    def __init__(
        self,
        cube: Array,
        ways: tuple[Goal, ...],
        turns: tuple[Algorithm, ...],
        views: Sequence[str],
        watch: Watcher,
    ) -> None:
        size, aim = ways[0].size, aim_of(ways)
        steps = generators_of(turns, size)
        super().__init__(self, followers(steps), Meter())
        self._cube, self._turns, self._shuffles = cube, turns, shuffles(steps)
        blank, *lenses = (
            named_lens(n, axes(size)[0], aim.homes, self._shuffles, watch) for n in ("", *views)
        )
        self._lenses = {name: lens for name, lens in zip(views, lenses, strict=True) if len(lens)}
        self._real = PairGuide([(lens, blank) for lens in self._lenses.values()], watch)
        self._starts, self._reach = aim.paints[:, cube], Exhaustive(aim, steps).reach
        self.steps = Recorder[Step]("bounds", "tried", "cut", "solutions")
        self.views, self._bound = tuple(self._lenses), 0

    def batch(self) -> int:
        return _COUNTED_AT_ONCE if self.steps.is_full else 1

    def _described(self, kind: str, way: int, walk: Sequence[int]) -> Step:
        row = play(self._starts[[way]], np.array([walk], np.intp), self._shuffles)
        distances = tuple(int(each[0]) for each in self._real.bounds(self._real.look(row)))
        step = Step(kind, self._bound, tuple(self._turns[turn][0] for turn in walk), distances)
        if kind != "cut":
            return step
        view = self.views[distances.index(max(distances))]
        return step._replace(view=view, look=self._lenses[view].seen(row).tobytes().decode())

    def _record(self, kind: str, ways: Array, walks: Array, **amounts: int) -> None:
        done = 0
        while done < len(walks) and not self.steps.is_full:
            self.steps.add(self._described(kind, ways[done], walks[done].tolist()), **amounts)
            done += 1
        rest = len(walks) - done
        self.steps.count(rest, **{name: rest * amount for name, amount in amounts.items()})

    def step(self, state: State, allowed: Array, within: int) -> tuple[Array, Array, State]:
        *numbers, ways, walks = state
        if walks.shape[1]:
            self._record("try", ways, walks, tried=1)
        parents, turns, after = self._real.step(numbers, allowed, within)
        is_cut = allowed.copy()
        is_cut[parents, turns] = False
        above, last = is_cut.nonzero()
        self._record("cut", ways[above], np.c_[walks[above], last], tried=1, cut=1)
        return parents, turns, [*after, ways[parents], np.c_[walks[parents], turns]]

    def run(self) -> None:
        """A bound is searched to its end, so the totals do not depend on the order of the turns."""
        state, count_of_ways = self._real.look(self._starts), len(self._starts)
        roots = [*state, np.arange(count_of_ways), np.empty((count_of_ways, 0), np.intp)]
        estimates, is_found = self._real.estimate(state), False
        for self._bound in count(int(estimates.min())):
            self.steps.add(self._described("bound", int(estimates.argmin()), ()), bounds=1)
            for ways, walks in self.walks(roots, self.any_turn(count_of_ways), self._bound):
                hits = self._reach(self._cube, walks) if len(walks) else np.empty(0, bool)
                tried = 1 if self._bound else 0
                self._record("dead end", ways[~hits], walks[~hits], tried=tried)
                self._record("solution", ways[hits], walks[hits], tried=tried, solutions=1)
                is_found |= bool(hits.any())
            if is_found or self._bound >= LONGEST:
                return


def record_search(
    element: Permutation,
    ways: tuple[Goal, ...],
    turns: tuple[Algorithm, ...],
    views: Sequence[str],
    watch: Watcher,
) -> tuple[Recorder[Step], tuple[str, ...]]:
    """The steps, and those of the views that are small enough to have a table."""
    search = _Watched(as_row(element), ways, turns, views, watch)
    with suppress(OutOfBudgetError):
        search.run()
    return search.steps, search.views
