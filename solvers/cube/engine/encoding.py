"""The cube's goals and moves, in the terms that the engine has for any puzzle."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.goals import BLANK, Goal, goals
from models.cube.moves import apply, compose
from models.cube.pieces import names, pieces
from models.cube.stickers import FACES
from models.cube.turns import Move, powers
from solvers.core.budget import OutOfBudgetError
from solvers.core.checksums import edited
from solvers.cube.engine.coordinates import usual_pairs
from solvers.permutations.engine.goal_test import Aim, painting, used_up_in
from solvers.permutations.engine.reachability import AllowedStickers, Reachability
from solvers.permutations.engine.schreier_sims import chain_of
from solvers.permutations.engine.states import Array, Generators, as_row, compact, shuffles
from solvers.permutations.engine.tables import layers

_MOST_HOMES = 1000
_DBL = 14  # a sticker of the corner that stands in for a 2x2's centres


@lru_cache(maxsize=128)
def generators_of(moves: tuple[Algorithm, ...], size: int) -> Generators:
    return tuple(compose(each, size) for each in moves)


@lru_cache(maxsize=512)
def allowed_stickers(goal: Goal) -> AllowedStickers:
    """Stickers come on whole pieces, and those that some places use up are of no use to others."""
    needs: AllowedStickers = {}
    for place in pieces(goal.size):
        wanted = [goal.wanted[sticker] for sticker in place]
        if set(wanted) != {BLANK}:
            fitting = [
                piece
                for piece in names(goal.size)
                if len(piece) == len(place)
                and all(
                    want in (BLANK, goal.view[n]) for want, n in zip(wanted, piece, strict=True)
                )
            ]
            needs |= {at: frozenset(piece[n] for piece in fitting) for n, at in enumerate(place)}
    while True:
        used_up = used_up_in(needs)
        taken = frozenset[int]().union(*used_up)
        fewer = {at: some if some in used_up else some - taken for at, some in needs.items()}
        if fewer == needs:
            return dict(sorted(needs.items()))
        needs = fewer


def cube_reachability(needs: AllowedStickers, steps: Generators, size: int) -> Reachability:
    return Reachability(needs, steps, [piece[0] for piece in pieces(size)])


def _all_needs(way: Goal) -> list[AllowedStickers]:
    return [allowed_stickers(replace(way, wanted=apply(~left, way.wanted))) for left in way.endings]


def possible_ways(goal: Goal, steps: Generators) -> tuple[Goal, ...]:
    """Moves that leave the centres alone cannot reach the goal in another grip."""
    centres = [piece[0] for piece in pieces(goal.size) if len(piece) == 1]
    is_fixed = centres and all(step(n) == n for step in steps for n in centres)
    is_centred = all(goal.view[n] == goal.wanted[n] != BLANK for n in centres)
    are_distinct = len({goal.view[n] for n in centres}) == len(centres)
    return tuple(goal.ways[:1] if is_fixed and is_centred and are_distinct else goal.ways)


def _reachable_by_chain(element: Permutation, goal: Goal, steps: Generators) -> tuple[Goal, ...]:
    """Those of the goal's ways to which the steps may bring the cube."""

    def may_reach(needs: AllowedStickers) -> bool:
        try:
            return bool(
                cube_reachability(needs, steps, goal.size).find_goal_state((~element).array_form)
            )
        except OutOfBudgetError:
            return True

    return tuple(way for way in possible_ways(goal, steps) if any(map(may_reach, _all_needs(way))))


@lru_cache(maxsize=128)
def aim_of(ways: tuple[Goal, ...]) -> Aim:
    """Any of the `ways` will do. They paint the cube differently, and want the same look."""
    goal = ways[0]
    paints, (home, *_) = zip(
        *(painting(allowed_stickers(way), len(way.view)) for way in ways), strict=True
    )
    homes = home[np.array([as_row(~left) for left in goal.endings])]
    grips = []
    if goal.within:
        grips = [as_row(compose((), way.size) if way.grip is None else ~way.grip) for way in ways]
        homes = _finer_homes(home, goal)
        paints = tuple(homes[0][grip] for grip in grips)
    groups = [chain_of(generators) for generators in goal.within]
    is_usual = goal.name in (*goals(goal.size), "target")
    needs = [each for way in ways for each in _all_needs(way)]
    pairs = usual_pairs if is_usual else None
    return Aim(needs, np.array(paints), homes, pieces(goal.size), groups, pairs, grips)


def _finer_homes(home: Array, goal: Goal) -> Array:
    """A subgroup's view may show too little. So tell the corners apart, if that adds few looks."""
    finer = home.astype(int)
    corners = [sticker for piece in pieces(goal.size) if len(piece) == 3 for sticker in piece]
    finer[corners] = 100 + np.arange(len(corners))
    found: list[Array] = []
    for layer in layers(compact(finer)[None], shuffles(goal.within[-1])):
        found.append(layer.rows)
        if sum(map(len, found)) > _MOST_HOMES:
            return home[None]
    return np.concatenate(found)


def usual_moves(goal: Goal) -> tuple[Algorithm, ...]:
    """Face turns. On a 2x2, L is R with a change of grip, which only part of a cube could show."""
    is_enough = goal.size == 2 and (_is_named(goal) or not (BLANK in goal.wanted or goal.within))
    return tuple((turn,) for turn in powers(map(Move, "URF" if is_enough else FACES), goal.size))


def _is_named(goal: Goal) -> bool:
    return replace(goal, auf=False) in goals(goal.size).values()


def reachable_ways(
    element: Permutation, goal: Goal, moves: tuple[Algorithm, ...]
) -> tuple[Goal, ...]:
    """Those of the goal's ways that the moves may reach, from a cube without faults."""
    steps = generators_of(moves, goal.size)
    if moves == usual_moves(goal) and not edited("cube"):
        # Face turns can solve the cube, and so reach any goal on the way there.
        if _is_named(goal) and (goal.size == 3 or element(_DBL) == _DBL):
            return (goal.ways[0],)
        if goal.size == 3 and goal.view == goal.wanted and len(possible_ways(goal, steps)) == 1:
            return (goal.ways[0],)
    return _reachable_by_chain(element, goal, steps)
