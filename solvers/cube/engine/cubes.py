"""The cube's goals and moves, in the terms that the engine has for any puzzle."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.cosets import TURNS
from models.cube.goals import BLANK, Goal, goals
from models.cube.moves import apply, compose
from models.cube.pieces import names, pieces
from models.cube.stickers import FACES
from models.cube.turns import Move, powers
from solvers.core.checksums import edited
from solvers.cube.engine.finders import ByTheChain, Finder, InTwoPhases, speller_for
from solvers.cube.engine.usual_views import usual_pairs
from solvers.permutations.engine.aim import Aim, painting, used_up_in
from solvers.permutations.engine.chain import chain_of
from solvers.permutations.engine.reach import Needs, Reach, UndecidedError
from solvers.permutations.engine.rows import Array, Steps, as_row, compact, shuffles
from solvers.permutations.engine.search import Search
from solvers.permutations.engine.tables import layers
from solvers.protocol import Watcher

_MOST_HOMES = 1000
_DBL = 14  # a sticker of the corner that stands in for a 2x2's centres


@lru_cache(maxsize=128)
def steps_of(moves: tuple[Algorithm, ...], size: int) -> Steps:
    return tuple(compose(each, size) for each in moves)


@lru_cache(maxsize=512)
def needs_of(goal: Goal) -> Needs:
    """Stickers come on whole pieces, and those that some places use up are of no use to others."""
    needs: Needs = {}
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


def reach_of(needs: Needs, steps: Steps, size: int) -> Reach:
    return Reach(needs, steps, [piece[0] for piece in pieces(size)])


def _all_needs(way: Goal) -> list[Needs]:
    return [needs_of(replace(way, wanted=apply(~left, way.wanted))) for left in way.endings]


def possible_ways(goal: Goal, steps: Steps) -> tuple[Goal, ...]:
    """Moves that leave the centres alone cannot reach the goal in another grip."""
    centres = [piece[0] for piece in pieces(goal.size) if len(piece) == 1]
    is_fixed = centres and all(step(n) == n for step in steps for n in centres)
    is_centred = all(goal.view[n] == goal.wanted[n] != BLANK for n in centres)
    are_distinct = len({goal.view[n] for n in centres}) == len(centres)
    return tuple(goal.ways[:1] if is_fixed and is_centred and are_distinct else goal.ways)


def reachable_ways(element: Permutation, goal: Goal, steps: Steps) -> tuple[Goal, ...]:
    """Those of the goal's ways to which the steps may bring the cube."""

    def may_reach(needs: Needs) -> bool:
        try:
            return bool(reach_of(needs, steps, goal.size).ending((~element).array_form))
        except UndecidedError:
            return True

    return tuple(way for way in possible_ways(goal, steps) if any(map(may_reach, _all_needs(way))))


@lru_cache(maxsize=128)
def aim_of(ways: tuple[Goal, ...]) -> Aim:
    """Any of the `ways` will do. They paint the cube differently, and want the same look."""
    goal = ways[0]
    paints, (home, *_) = zip(*(painting(needs_of(way), len(way.view)) for way in ways), strict=True)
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


def ways_to(element: Permutation, goal: Goal, moves: tuple[Algorithm, ...]) -> tuple[Goal, ...]:
    """Those of the goal's ways that the moves may reach, from a cube without faults."""
    steps = steps_of(moves, goal.size)
    if moves == usual_moves(goal) and not edited("cube"):
        # Face turns can solve the cube, and so reach any goal on the way there.
        if _is_named(goal) and (goal.size == 3 or element(_DBL) == _DBL):
            return (goal.ways[0],)
        if goal.size == 3 and goal.view == goal.wanted and len(possible_ways(goal, steps)) == 1:
            return (goal.ways[0],)
    return reachable_ways(element, goal, steps)


def search_for(
    element: Permutation,
    ways: tuple[Goal, ...],
    moves: tuple[Algorithm, ...],
    count: int,
    watch: Watcher,
) -> Search:
    cube, aim, steps = as_row(element), aim_of(ways), steps_of(moves, size := ways[0].size)
    finder: Finder = ByTheChain(cube, aim, steps, watch)
    if size == 3 and (speller := speller_for(moves)).known.keys() >= set(TURNS):
        finder = InTwoPhases(cube, aim, speller, moves == tuple(zip(TURNS)), watch)
    return Search(cube, aim, steps, finder, count, watch)
