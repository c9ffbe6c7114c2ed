"""A cube's goals and moves, as the goal tests and generators of the permutation engine.

A goal's *ways* are the same goal in each grip that counts. Any of them will do.
"""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.goals import BLANK, Goal, goals
from models.cube.moves import apply, compose
from models.cube.pieces import Piece, names, pieces
from models.cube.stickers import FACES
from models.cube.turns import Move, powers
from solvers.core.budget import OutOfBudgetError
from solvers.cube.engine.coordinates import cube_databases
from solvers.cube.shortcuts import face_turns_solve_every_cube
from solvers.permutations.engine.breadth_first import layers
from solvers.permutations.engine.goal_test import GoalTest, goal_abstraction, used_up_sets
from solvers.permutations.engine.reachability import AllowedStickers, Reachability
from solvers.permutations.engine.schreier_sims import stabiliser_chain
from solvers.permutations.engine.states import Array, Generators, as_moves, as_state, compact

_MAX_GOAL_STATES = 1000
_FIRST_SPARE_LABEL = 100  # no goal of a 3x3 has so many
_DBL = 14  # a sticker of the corner that stands in for a 2x2's centres


@lru_cache(maxsize=128)
def generators_of(moves: tuple[Algorithm, ...], size: int) -> Generators:
    """The permutation of each move, which may be a whole algorithm."""
    return tuple(compose(each, size) for each in moves)


def usual_moves(goal: Goal) -> tuple[Algorithm, ...]:
    """Face turns. On a 2x2, L is R with a change of grip, which only part of a cube could show."""
    is_whole = BLANK not in goal.wanted and not goal.within
    faces = "URF" if goal.size == 2 and (_is_named(goal) or is_whole) else FACES
    return tuple((turn,) for turn in powers(map(Move, faces), goal.size))


def _is_named(goal: Goal) -> bool:
    return replace(goal, auf=False) in goals(goal.size).values()


@lru_cache(maxsize=512)
def fitting_stickers(goal: Goal) -> AllowedStickers:
    """The stickers that may end at each point that the goal cares about, on whole pieces."""
    allowed: AllowedStickers = {}
    for place in pieces(goal.size):
        if any(goal.wanted[point] != BLANK for point in place):
            alike = (piece for piece in names(goal.size) if len(piece) == len(place))
            fitting = [piece for piece in alike if _fits(piece, place, goal)]
            for side, point in enumerate(place):
                allowed[point] = frozenset(piece[side] for piece in fitting)
    return allowed


@lru_cache(maxsize=512)
def allowed_stickers(goal: Goal) -> AllowedStickers:
    """The fitting stickers, less those that other points use up."""
    allowed = fitting_stickers(goal)
    while True:
        used_up = used_up_sets(allowed)
        taken = frozenset[int]().union(*used_up)
        fewer = {
            point: stickers if stickers in used_up else stickers - taken
            for point, stickers in allowed.items()
        }
        if fewer == allowed:
            return dict(sorted(allowed.items()))
        allowed = fewer


def _fits(piece: Piece, place: Piece, goal: Goal) -> bool:
    """Whether the piece, that way round, shows what the goal wants in that place."""
    return all(
        goal.wanted[point] in (BLANK, goal.view[sticker])
        for sticker, point in zip(piece, place, strict=True)
    )


def _alternatives(way: Goal) -> list[AllowedStickers]:
    """One for each last turn that the goal lets go unmade."""
    wanted = (apply(~ending, way.wanted) for ending in way.endings)
    return [allowed_stickers(replace(way, wanted=each)) for each in wanted]


def cube_reachability(allowed: AllowedStickers, generators: Generators, size: int) -> Reachability:
    """The backtrack search for that goal, with a base point on each piece."""
    return Reachability(allowed, generators, [piece[0] for piece in pieces(size)])


def reachable_ways(
    element: Permutation, goal: Goal, moves: tuple[Algorithm, ...]
) -> tuple[Goal, ...]:
    """Those of the goal's ways that the moves may reach, from a cube without faults."""
    generators = generators_of(moves, goal.size)
    # A method's earlier stage may have moved the centres.
    is_upright = all(
        element(piece[0]) == piece[0] for piece in pieces(goal.size) if len(piece) == 1
    )
    if is_upright and moves == usual_moves(goal) and face_turns_solve_every_cube():
        # Face turns can solve the cube, and so reach any goal on the way there.
        if _is_named(goal) and (goal.size == 3 or element(_DBL) == _DBL):
            return (goal.ways[0],)
        is_on_the_way = goal.size == 3 and goal.view == goal.wanted
        if is_on_the_way and len(_possible_ways(goal, generators)) == 1:
            return (goal.ways[0],)

    def may_reach(allowed: AllowedStickers) -> bool:
        reachability = cube_reachability(allowed, generators, goal.size)
        try:
            return reachability.find_goal_state((~element).array_form) is not None
        except OutOfBudgetError:
            return True

    ways = _possible_ways(goal, generators) if is_upright else goal.ways
    return tuple(way for way in ways if any(map(may_reach, _alternatives(way))))


def _possible_ways(goal: Goal, generators: Generators) -> tuple[Goal, ...]:
    """Moves that leave the centres alone cannot reach the goal in another grip."""
    centres = [piece[0] for piece in pieces(goal.size) if len(piece) == 1]
    are_fixed = (as_moves(generators)[:, centres] == centres).all()
    are_wanted = all(goal.view[centre] == goal.wanted[centre] != BLANK for centre in centres)
    are_distinct = len({goal.view[centre] for centre in centres}) == len(centres)
    has_one_grip = centres and are_fixed and are_wanted and are_distinct
    return tuple(goal.ways[:1] if has_one_grip else goal.ways)


@lru_cache(maxsize=128)
def cube_goal_test(ways: tuple[Goal, ...]) -> GoalTest:
    """Each of the ways has an abstraction of its own, and all have the same goal states."""
    goal = ways[0]
    degree = len(goal.view)
    symmetries = []
    _, goal_state = goal_abstraction(allowed_stickers(goal), degree)
    if goal.within:
        identity = compose((), goal.size)
        symmetries = [as_state(identity if way.grip is None else ~way.grip) for way in ways]
        goal_states = _subgroup_goal_states(goal_state, goal)
        abstractions = [goal_states[0][symmetry] for symmetry in symmetries]
    else:
        goal_states = goal_state[np.array([as_state(~ending) for ending in goal.endings])]
        abstractions = [goal_abstraction(allowed_stickers(way), degree)[0] for way in ways]
    has_known_databases = goal.name in (*goals(goal.size), "target")
    return GoalTest(
        alternatives=[allowed for way in ways for allowed in _alternatives(way)],
        abstractions=np.array(abstractions),
        goal_states=goal_states,
        pieces=pieces(goal.size),
        subgroups=[stabiliser_chain(generators) for generators in goal.within],
        symmetries=symmetries,
        choose_databases=cube_databases if has_known_databases else None,
    )


def _subgroup_goal_states(goal_state: Array, goal: Goal) -> Array:
    """A subgroup's view may show too little. So tell the corners apart, if that adds few states."""
    finer = goal_state.astype(int)
    corners = [sticker for piece in pieces(goal.size) if len(piece) == 3 for sticker in piece]
    finer[corners] = _FIRST_SPARE_LABEL + np.arange(len(corners))
    found: list[Array] = []
    for layer in layers(compact(finer)[None], as_moves(goal.within[-1])):
        found.append(layer.states)
        if sum(map(len, found)) > _MAX_GOAL_STATES:
            return goal_state[None]
    return np.concatenate(found)
