"""Two ways to tell that a cube cannot reach its goal in time. Neither ever overestimates."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from solvers.permutations.engine import tables
from solvers.permutations.engine.ida_star import State
from solvers.permutations.engine.move_masks import MOST_TURNS, open_turns, signposts
from solvers.permutations.engine.states import Array, keys, keys_after
from solvers.protocol import Watcher

# Signposts change no result. They cost about what so many positions do, and 8 bytes an entry.
_WORTH_SIGNPOSTS, _MOST_SIGNPOSTS = 700_000, 12_000_000


class NearGuide:
    """Looks each cube up in the list of those near the goal. Its state is the cubes' rows."""

    cost = 12

    def __init__(self, near: tables.Near, shuffles: Array) -> None:
        self._near, self._shuffles = near, shuffles

    def step(self, state: State, allowed: Array, within: int) -> tuple[Array, Array, State]:
        [rows] = state
        distances = self._near.distance(keys_after(rows, self._shuffles))
        parents, turns = np.nonzero(allowed & (distances <= within))
        return parents, turns, [rows[parents[:, None], self._shuffles[turns]]]


class Lens:
    """A view with few enough looks to list: the goal's own, in fewer paints.

    `homes` are the goal's looks. Grips in which they and the moves are the same share tables.
    """

    def __init__(
        self,
        paints: Array,
        homes: Array,
        shuffles: Array,
        watch: Watcher,
        grip: Array | None = None,
        most_tried: int = tables.MOST_TRIED // 4,
    ) -> None:
        self._paints, self._grip = paints, np.arange(homes.shape[1]) if grip is None else grip
        held = np.argsort(self._grip)[shuffles[:, self._grip]]
        in_order, self._columns = np.unique(held, axis=0, return_inverse=True)
        self.recipe = [self.seen(homes), in_order]
        self.looks = tables.looks(self.recipe[0], self.recipe[1], watch, most_tried)

    def __len__(self) -> int:
        return len(self.looks.keys)

    def after(self) -> Array:
        """By look, and by turn as the cube is really held."""
        return self.looks.after.take(self._columns.ravel(), axis=1).astype(np.intp)

    def numbers(self, rows: Array) -> Array:
        return self.looks.keys.searchsorted(keys(self.seen(rows)))

    def seen(self, rows: Array) -> Array:
        return self._paints.take(rows.take(self._grip, axis=1))


Pair = tuple[Lens, Lens]


class _Pair(NamedTuple):
    first: int
    second: int
    distances: Array
    width: int


def _divided(numbers: Array, by: int) -> tuple[Array, Array]:
    """Several times as fast as np.divmod, which makes no use of a divisor that stays the same."""
    quotients = numbers // by
    return quotients, numbers - quotients * by


class PairGuide:
    """Looks up pairs of small views. Its state is the number of each cube's look in each."""

    def __init__(self, pairs: Iterable[Pair], watch: Watcher) -> None:
        pairs = list(pairs)
        self._lenses = list(dict.fromkeys(lens for pair in pairs for lens in pair))
        self._after = [lens.after() for lens in self._lenses]
        self._pairs = [
            _Pair(
                self._lenses.index(a),
                self._lenses.index(b),
                tables.distances(a.looks, b.looks, a.recipe + b.recipe, watch).ravel(),
                len(b),
            )
            for a, b in pairs
        ]
        self._signposts, self._handled = list[Array](), 0
        self.cost = 1 + len(pairs) // 6

    def look(self, rows: Array) -> State:
        return [lens.numbers(rows) for lens in self._lenses]

    def estimate(self, state: State) -> Array:
        """No cube is nearer to the goal than this."""
        return np.asarray(np.maximum.reduce(self.bounds(state) or [np.zeros(1)]))

    def bounds(self, state: State) -> list[Array]:
        """Each table's own estimate."""
        return [table.take(state[a] * width + state[b]) for a, b, table, width in self._pairs]

    def arrived(self, state: State) -> Array:
        """The indices of the cubes that look solved in every view."""
        [cubes] = (state[0] == self._lenses[0].looks.ends[0]).nonzero()
        if len(cubes):
            cubes = cubes[self.estimate([numbers[cubes] for numbers in state]) == 0]
        return np.asarray(cubes)

    def step(self, state: State, allowed: Array, within: int) -> tuple[Array, Array, State]:
        if not self._pairs:
            return *np.nonzero(allowed), []  # type: ignore[return-value]
        is_open, done = self._sifted(state, within)
        parents, turns = _divided((is_open & allowed).ravel().nonzero()[0], allowed.shape[1])
        after: dict[int, Array] = {}

        def turned(n: int) -> Array:
            if n not in after:
                after[n] = self._after[n].take(state[n].take(parents) * allowed.shape[1] + turns)
            return after[n]

        # Most turns have failed already, so the other views are turned only for the rest.
        for a, b, table, width in self._pairs[done:]:
            is_near = table.take(turned(a) * width + turned(b)) <= within
            if not is_near.all():
                [kept] = is_near.nonzero()
                parents, turns = parents.take(kept), turns.take(kept)
                after = {n: numbers.take(kept) for n, numbers in after.items()}
        return parents, turns, list(map(turned, range(len(state))))

    def _sifted(self, state: State, within: int) -> tuple[Array, int]:
        """Which turns pass the first tables, and how many tables those are."""
        turns, was_short = self._after[0].shape[1], self._handled <= _WORTH_SIGNPOSTS
        self._handled += len(state[0])
        if was_short and self._handled > _WORTH_SIGNPOSTS and turns <= MOST_TURNS:
            sizes = accumulate(pair.distances.size for pair in self._pairs)
            few = self._pairs[: sum(size <= _MOST_SIGNPOSTS for size in sizes)]
            self._signposts = [signposts(t, self._after[a], self._after[b]) for a, b, t, _ in few]
        if self._signposts:
            pairs = zip(self._signposts, self._pairs, strict=False)
            entries = [posts.take(state[a] * width + state[b]) for posts, (a, b, _, width) in pairs]
            return open_turns(np.array(entries), turns, within), len(entries)
        a, b, table, width = self._pairs[0]
        onward = self._after[a].take(state[a], axis=0) * width + self._after[b].take(
            state[b], axis=0
        )
        return table.take(onward) <= within, 1
