"""Kociemba's two-phase algorithm: short solutions in face turns.

Phase 1 brings the cube into the subgroup <U, D, R2, L2, F2, B2>, and phase 2 solves it there. Each
is a depth-limited search with pattern databases. Longer first phases often give shorter totals.

A solution may also have a *tail* of a turn or two after phase 2, known elsewhere as pre-moves: if
some turns solve `tail * cube`, then they and the tail solve the cube.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count
from typing import ClassVar, NamedTuple

import numpy as np
from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm, inverse, simplified
from models.cube.cosets import SUBGROUP_TURNS, TURNS
from models.cube.grips import carried
from models.cube.moves import SOLVED, compose
from models.cube.turns import permutation
from models.notation.cube.names import parse_moves
from solvers.core.budget import Budget
from solvers.cube.engine.coordinates import axes, named_coordinate
from solvers.permutations.engine.coordinates import Coordinate
from solvers.permutations.engine.ida_star import (
    DepthLimitedSearch,
    Leaves,
    Nodes,
    move_pruning_table,
)
from solvers.permutations.engine.pattern_databases import PatternDatabase, PatternDatabaseHeuristic
from solvers.permutations.engine.states import (
    Array,
    Generators,
    apply_words,
    as_moves,
    as_state,
    fingerprints,
    inverses,
)
from solvers.protocol import Watcher

_MAX_PHASE_2 = 12  # long second phases are slow, and another first phase is cheaper
_MAX_TAIL = 2

FACE_TURNS = tuple(map(permutation, TURNS))
_SUBGROUP_TURNS = tuple(map(permutation, SUBGROUP_TURNS))
_MOVES = as_moves(FACE_TURNS)
_MAY_FOLLOW = move_pruning_table(FACE_TURNS)
_MAY_FOLLOW_IN_SUBGROUP = move_pruning_table(_SUBGROUP_TURNS)
_EXITS_SUBGROUP = np.array([turn not in SUBGROUP_TURNS for turn in TURNS])

_Solutions = list[tuple[int, Algorithm]]  # each with the index of the state that it solves


class _Roots(NamedTuple):
    """Where phase 1 starts, for the tails of one length."""

    tails: list[Algorithm]
    states: Array  # each cube with each tail
    states_per_node: int  # neighbours that have the same first phases share a node
    nodes: Nodes
    estimates: Array


@cache
def _tails(length: int) -> tuple[list[Algorithm], Array]:
    """The tails of that length, and their states.

    Neighbours differ only in starting with R or R', say, and so have the same first phases.
    """
    tails: list[Algorithm] = []
    if length == 0:
        tails = [()]
    elif length == 1:
        tails = [(turn,) for turn in TURNS if turn not in SUBGROUP_TURNS]
    else:
        shorter, _ = _tails(length - 1)
        for index, turn in enumerate(TURNS):
            tails += [
                (*tail, turn) for tail in shorter if _MAY_FOLLOW[TURNS.index(tail[-1]), index]
            ]
    return tails, np.array([as_state(compose(tail)) for tail in tails])


def _coordinates(
    names: list[str], grip: Permutation, generators: Generators, watch: Watcher
) -> list[Coordinate]:
    solved = np.arange(len(SOLVED), dtype=np.uint8)[None]
    return [named_coordinate(name, grip, solved, as_moves(generators), watch) for name in names]


def _phase_1_heuristic(watch: Watcher) -> PatternDatabaseHeuristic:
    twist, flip, middle = _coordinates(["twist", "flip", "slice"], axes(3)[0], FACE_TURNS, watch)
    turned = compose(parse_moves("y"))  # the same subgroup, but another idea of a flip
    twist_y, flip_y = _coordinates(["twist", "flip"], turned, FACE_TURNS, watch)
    pairs = [(twist, middle), (twist, flip), (flip, middle), (twist_y, flip_y)]
    return PatternDatabaseHeuristic(PatternDatabase(*pair, watch) for pair in pairs)


def _phase_2_heuristic(watch: Watcher) -> PatternDatabaseHeuristic:
    names = ["corners", "edges", "order", "top corners", "top edges"]
    corners, edges, order, top_corners, top_edges = _coordinates(
        names, axes(3)[0], _SUBGROUP_TURNS, watch
    )
    pairs = [(corners, top_edges), (edges, top_corners), (corners, order), (edges, order)]
    return PatternDatabaseHeuristic(PatternDatabase(*pair, watch) for pair in pairs)


class TwoPhase:
    """The two-phase algorithm with its tables, which all searches share."""

    _shared: "ClassVar[TwoPhase | None]" = None

    @classmethod
    def shared(cls, watch: Watcher) -> "TwoPhase":
        cls._shared = cls._shared or cls(watch)
        return cls._shared

    def __init__(self, watch: Watcher) -> None:
        self._phase_1 = _phase_1_heuristic(watch)
        self._phase_2 = _phase_2_heuristic(watch)
        self._grips = [as_state(grip) for grip in axes(3)]
        self._turned_back = [{turn: carried(turn, ~grip) for turn in TURNS} for grip in axes(3)]

    def solutions(
        self, cubes: Array, max_length: Callable[[], int], budget: Budget
    ) -> Iterator[list[Algorithm]]:
        """Turns that solve any of the cubes, and are no more than `max_length()` at the time."""
        # Each cube on each axis, and its inverse too: some of the six are far easier than others.
        both = np.stack([cubes, inverses(cubes)])
        variants = np.stack([inverses(grip)[both[..., grip]] for grip in self._grips])
        variants = variants.reshape(-1, len(SOLVED))
        _, first = np.unique(fingerprints(variants), return_index=True)
        distinct = np.sort(first)
        for batch in self._search(variants[distinct], max_length, budget):
            found = []
            for index, turns in batch:
                axis, is_inverse = divmod(int(distinct[index]) // len(cubes), 2)
                turns = simplified(self._turned_back[axis][turn] for turn in turns)
                found.append(inverse(turns) if is_inverse else turns)
            yield found

    def _search(
        self, cubes: Array, max_length: Callable[[], int], budget: Budget
    ) -> Iterator[_Solutions]:
        """In order of the turns outside phase 2: those of phase 1 and of the tail together."""
        roots_for = cache(lambda tail_length: self._roots(cubes, tail_length))
        for outside in count():
            if outside > max_length():
                return
            for tail_length in range(min(outside, _MAX_TAIL) + 1):
                roots = roots_for(tail_length)
                for first_phases in self._first_phases(roots, outside - tail_length, budget):
                    yield []  # the caller may stop here, or lower `max_length`
                    if not len(first_phases.roots):
                        continue
                    limit = min(_MAX_PHASE_2, max_length() - outside)
                    for batch in self._second_phases(roots.states, first_phases, limit, budget):
                        found = []
                        for index, turns in batch:
                            cube, tail = divmod(index, len(roots.tails))
                            found.append((cube, turns + roots.tails[tail]))
                        yield found

    def _roots(self, cubes: Array, tail_length: int) -> _Roots:
        tails, tail_states = _tails(tail_length)
        states = tail_states[:, cubes].swapaxes(0, 1).reshape(-1, len(SOLVED))
        states_per_node = 2 if tail_length else 1
        nodes = self._phase_1.encode(states[::states_per_node])
        return _Roots(tails, states, states_per_node, nodes, self._phase_1.estimate(nodes))

    def _first_phases(self, roots: _Roots, length: int, budget: Budget) -> Iterator[Leaves]:
        """The words of that length that bring one of `roots.states` into the subgroup."""
        [near] = (roots.estimates <= length).nonzero()
        if not len(near):
            return
        search = DepthLimitedSearch(self._phase_1, _MAY_FOLLOW, budget)
        nodes = [values[near] for values in roots.nodes]
        for indices, words in search.leaves(nodes, search.all_moves(len(near)), length):
            indices = near[indices]
            if words.size:  # one that ends with a turn of the subgroup was in it a turn earlier
                is_new = _EXITS_SUBGROUP[words[:, -1]]
                indices = indices[is_new]
                words = words[is_new]
            if len(indices) and roots.states_per_node == 2:
                indices = np.r_[2 * indices, 2 * indices + 1]
                words = np.vstack([words, words])
            yield Leaves(indices, words)

    def _second_phases(
        self, states: Array, first_phases: Leaves, limit: int, budget: Budget
    ) -> Iterator[_Solutions]:
        """The first phases, each with every second phase of at most `limit` turns."""
        heuristic = self._phase_2
        search = DepthLimitedSearch(heuristic, _MAY_FOLLOW_IN_SUBGROUP, budget, heuristic.at_goal)
        indices, prefixes = first_phases
        budget.count(prefixes.size)
        nodes = heuristic.encode(apply_words(states[indices], prefixes, _MOVES))
        if prefixes.size:
            allowed = _MAY_FOLLOW[:, ~_EXITS_SUBGROUP][prefixes[:, -1]]
        else:
            allowed = search.all_moves(len(indices))
        [near] = (heuristic.estimate(nodes) <= limit).nonzero()
        nodes = [values[near] for values in nodes]
        for roots, suffixes in search.leaves(nodes, allowed[near], max(limit, 0)):
            found = []
            for row, suffix in zip(near[roots], suffixes, strict=True):
                first = tuple(TURNS[index] for index in prefixes[row])
                second = tuple(SUBGROUP_TURNS[index] for index in suffix)
                found.append((int(indices[row]), first + second))
            yield found
