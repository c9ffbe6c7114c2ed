"""Kociemba's method: short solutions in face turns, by way of <U, D, R2, L2, F2, B2>."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count
from typing import ClassVar

import numpy as np

from models.cube.algorithms import Algorithm, inverse, simplified
from models.cube.cosets import SUBGROUP_TURNS, TURNS
from models.cube.grips import carried
from models.cube.moves import SOLVED, compose
from models.cube.turns import permutation
from models.notation.cube.names import parse_moves
from solvers.cube.engine.coordinates import axes, named_lens
from solvers.permutations.engine.ida_star import Descent, Meter, Walks, followers
from solvers.permutations.engine.pattern_databases import PairGuide
from solvers.permutations.engine.states import Array, as_row, keys, play, shuffles
from solvers.protocol import Watcher

_LONGEST_SECOND = 12  # long second phases are slow, and another first phase is cheaper
_STEPS, _INNER_STEPS = (tuple(map(permutation, turns)) for turns in (TURNS, SUBGROUP_TURNS))
_FOLLOWS, _INNER_FOLLOWS, _SHUFFLES = followers(_STEPS), followers(_INNER_STEPS), shuffles(_STEPS)
_ENTERS = np.array([turn not in SUBGROUP_TURNS for turn in TURNS])


@cache
def _endings(length: int) -> tuple[list[Algorithm], Array]:
    """Moves for after the second phase, and their rows.

    If some moves solve `m * cube`, then they and m solve the cube. Neighbours in this list differ
    only in starting with R or R', say, and so have the same first phases.
    """
    if not length:
        found: list[Algorithm] = [()]
    elif length == 1:
        found = [(turn,) for turn in TURNS if turn not in SUBGROUP_TURNS]
    else:
        longer = ((*moves, turn) for turn in TURNS for moves in _endings(length - 1)[0])
        found = [moves for moves in longer if _FOLLOWS[tuple(map(TURNS.index, moves[-2:]))]]
    return found, np.array([as_row(compose(moves)) for moves in found])


class TwoPhase:
    _made: "ClassVar[TwoPhase | None]" = None

    @classmethod
    def shared(cls, watch: Watcher) -> "TwoPhase":
        cls._made = cls._made or cls(watch)
        return cls._made

    def __init__(self, watch: Watcher) -> None:
        home, (usual, *_) = np.arange(len(SOLVED), dtype=np.uint8), axes(3)
        turned = compose(parse_moves("y"))  # the same subgroup, but another idea of a flip
        twist, flip, middle, twist_y, flip_y = (
            named_lens(name, grip, home[None], _SHUFFLES, watch)
            for grip, names in ((usual, ["twist", "flip", "slice"]), (turned, ["twist", "flip"]))
            for name in names
        )
        corners, edges, order, top_corners, top_edges = (
            named_lens(name, usual, home[None], shuffles(_INNER_STEPS), watch)
            for name in ("corners", "edges", "order", "top corners", "top edges")
        )
        outer = [(twist, middle), (twist, flip), (flip, middle), (twist_y, flip_y)]
        self._outer = PairGuide(outer, watch)
        inner = [(corners, top_edges), (edges, top_corners), (corners, order), (edges, order)]
        self._inner = PairGuide(inner, watch)
        self._grips = [as_row(grip) for grip in axes(3)]
        self._turned_back = [{turn: carried(turn, ~grip) for turn in TURNS} for grip in axes(3)]

    def solutions(
        self, cubes: Array, longest: Callable[[], int], meter: Meter
    ) -> Iterator[list[Algorithm]]:
        """Moves that solve any of the cubes, and are no more than `longest()` at the time."""
        # Each cube held on each axis, and its inverse: some are far easier than others.
        both = np.stack([cubes, np.argsort(cubes).astype(np.uint8)])
        held = np.stack(
            [np.argsort(grip).astype(np.uint8)[both[..., grip]] for grip in self._grips]
        )
        held = held.reshape(-1, len(SOLVED))
        distinct = np.sort(np.unique(keys(held), return_index=True)[1])
        for batch in self._solutions(held[distinct], longest, meter):
            found = []
            for which, moves in batch:
                axis, is_inverse = divmod(int(distinct[which]) // len(cubes), 2)
                moves = simplified(map(self._turned_back[axis].__getitem__, moves))
                found.append(inverse(moves) if is_inverse else moves)
            yield found

    def _solutions(
        self, cubes: Array, longest: Callable[[], int], meter: Meter
    ) -> Iterator[list[tuple[int, Algorithm]]]:
        outer = Descent(self._outer, _FOLLOWS, meter)

        @cache
        def starts(tail: int) -> tuple[Array, list[Array], Array]:
            rows = _endings(tail)[1][:, cubes].swapaxes(0, 1).reshape(-1, len(SOLVED))
            state = self._outer.look(rows[:: 2 if tail else 1])
            return rows, state, self._outer.estimate(state)

        for total in count():
            if total > longest():
                return
            for tail in range(min(total, 2) + 1):
                rows, state, estimate = starts(tail)
                [near] = (estimate <= total - tail).nonzero()
                if not len(near):
                    continue
                endings = _endings(tail)[0]
                hopeful, allowed = [numbers[near] for numbers in state], outer.any_turn(len(near))
                for which, walks in outer.walks(hopeful, allowed, total - tail):
                    yield []
                    if not len(which):
                        continue
                    which = near[which]
                    if total > tail:  # one that ends within the subgroup was there a turn earlier
                        new = _ENTERS[walks[:, -1]]
                        which, walks = which[new], walks[new]
                    if tail:
                        which, walks = np.r_[2 * which, 2 * which + 1], np.vstack([walks, walks])
                    left = min(_LONGEST_SECOND, longest() - total)
                    for batch in self._finished(rows, Walks(which, walks), left, meter):
                        yield [
                            (n // len(endings), moves + endings[n % len(endings)])
                            for n, moves in batch
                        ]

    def _finished(
        self, rows: Array, firsts: Walks, left: int, meter: Meter
    ) -> Iterator[list[tuple[int, Algorithm]]]:
        """The first phases with second phases after them, each with the index of its row."""
        if not len(firsts.cubes):
            return
        inner = Descent(self._inner, _INNER_FOLLOWS, meter, self._inner.arrived)
        meter.spent += firsts.turns.size
        state = self._inner.look(play(rows[firsts.cubes], firsts.turns, _SHUFFLES))
        estimate, allowed = self._inner.estimate(state), inner.any_turn(len(firsts.cubes))
        if firsts.turns.size:
            allowed = _FOLLOWS[:, ~_ENTERS][firsts.turns[:, -1]]
        [near] = (estimate <= left).nonzero()
        for which, seconds in inner.walks([s[near] for s in state], allowed[near], max(left, 0)):
            yield [
                (
                    int(firsts.cubes[n]),
                    (*(TURNS[t] for t in firsts.turns[n]), *(SUBGROUP_TURNS[t] for t in second)),
                )
                for n, second in zip(near[which], seconds, strict=True)
            ]
