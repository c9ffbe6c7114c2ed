"""One phase of the search: every way down to its goal, a whole frontier of cubes at a time."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce

import numpy as np

from models.cube.moves import Move
from models.cube.stickers import FACES
from solvers.cube.engine.tables import Array, Phase, Tables, keys, shuffles

# Larger batches fall out of the processor's cache; smaller ones spend their time in Python.
_BATCH = 4096

Looks = dict[str, Array]  # for each view, the number of each cube's look


def _may_follow(turn: Move, before: Move) -> bool:
    """Turns of one face merge, and opposite faces commute, so one order of those is enough."""
    return FACES.index(before.face) - FACES.index(turn.face) not in (0, 3)


class Descent:
    def __init__(self, phase: Phase, tables: Tables, spend: Callable[[int], None]) -> None:
        """`spend` is told how many cubes each step handles, and may raise to end the search."""
        self.turns, self._phase, self._tables, self._spend = phase.turns, phase, tables, spend
        self._follows = self.followers(phase.turns)

    def followers(self, turns: Sequence[Move]) -> Array:
        """For each of those turns, which of this phase's may come next."""
        return np.array([[_may_follow(turn, before) for turn in self.turns] for before in turns])

    def any_turn(self, cubes: Array) -> Array:
        return np.ones((len(cubes), len(self.turns)), bool)

    def look(self, cubes: Array) -> Looks:
        return {
            name: np.searchsorted(self._tables[f"{name} keys"], keys(np.take(view, cubes)))
            for name, view in self._phase.views.items()
        }

    def estimate(self, looks: Looks) -> Array:
        """No cube is nearer to the goal than this."""
        bounds = [self._distance(a, b, looks[a], looks[b]) for a, b in self._phase.pairs]
        return reduce(np.maximum, bounds)

    def play(self, cubes: Array, walks: Array) -> Array:
        """Each cube after its own walk."""
        self._spend(len(cubes) * walks.shape[1])
        starts = np.arange(0, cubes.size, cubes.shape[1])[:, None]
        for turns in walks.T:
            cubes = cubes.take(shuffles(self.turns).take(turns, axis=0) + starts)
        return cubes

    def walks(
        self, looks: Looks, allowed: Array, length: int, short_by: int = 0
    ) -> Iterator[tuple[Array, Array]]:
        """The walks of this length that may end within `short_by` turns of the goal.

        `allowed` gives the turns with which each cube may start. Each batch is the index of
        the cube for each walk, and the walks as rows of turn numbers.
        """
        if length == 0:
            [cubes] = np.nonzero(self.estimate(looks) <= short_by)
            yield cubes, np.empty((len(cubes), 0), np.intp)
            return
        for start in range(0, len(allowed), _BATCH):
            part = slice(start, start + _BATCH)
            batch = {name: numbers[part] for name, numbers in looks.items()}
            parents, turns, after = self._step(batch, allowed[part], length - 1 + short_by)
            onward = self._follows.take(turns, axis=0)
            for cubes, rest in self.walks(after, onward, length - 1, short_by):
                yield start + parents[cubes], np.column_stack([turns[cubes], rest])

    def _step(self, looks: Looks, allowed: Array, within: int) -> tuple[Array, Array, Looks]:
        """Give every cube every turn, and keep what could still reach the goal in time."""
        self._spend(len(allowed))
        after = {name: self._tables[f"{name} moves"].take(looks[name], axis=0) for name in looks}
        (a, b), *others = self._phase.pairs
        kept = np.flatnonzero(allowed & (self._distance(a, b, after[a], after[b]) <= within))
        for a, b in others:
            kept = kept[self._distance(a, b, after[a].take(kept), after[b].take(kept)) <= within]
        parents, turns = np.divmod(kept, len(self.turns))
        return parents, turns, {name: numbers.take(kept) for name, numbers in after.items()}

    def _distance(self, a: str, b: str, first: Array, second: Array) -> Array:
        table = self._tables[f"{a} {b}"]
        return np.asarray(table.take(first * table.shape[1] + second))
