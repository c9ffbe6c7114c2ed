"""Why some turns cannot reach a goal, in words.

The plainest reason that holds is given: a piece that the cube lacks, then a piece outside its
orbit, then a kind of piece that cannot all be right at once.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from sympy.combinatorics import Permutation

from models.cube.colours import solved_like
from models.cube.goals import BLANK, Goal
from models.cube.pieces import KIND, Piece, letters_on, name, pieces
from models.notation.cube.contest import in_words
from solvers.core.budget import OutOfBudgetError
from solvers.cube.engine.diagnosis import faults
from solvers.cube.engine.encoding import allowed_stickers, cube_reachability
from solvers.display.words import listed
from solvers.permutations.engine.reachability import Demand, Stickers
from solvers.permutations.engine.states import Generators

_MISORIENTED = {2: "flipped", 3: "twisted"}  # by a piece's number of stickers


def obstacles(element: Permutation, goal: Goal, generators: Generators) -> list[str]:
    """For a goal that the group has refused: the plainest reasons that there are."""
    state = (~element).array_form
    is_whole_cube = goal.view == solved_like(goal.view) and BLANK not in goal.wanted
    if is_whole_cube and (found := list(faults(goal.wanted))):
        return [f"In the goal: {fault[0].lower()}{fault[1:]}" for fault in found]
    nearest = min(goal.ways, key=lambda way: len(_shortages(state, way, generators)))
    return (
        list(_missing_pieces(nearest))
        or list(_out_of_orbit(state, nearest, generators))
        or list(_not_together(state, nearest, generators))
        or ["These moves can put each kind of piece right, but not all kinds at once."]
    )


def _shortages(state: Stickers, goal: Goal, generators: Generators) -> list[Demand]:
    return cube_reachability(allowed_stickers(goal), generators, goal.size).shortages(state)


def _missing_pieces(goal: Goal) -> Iterator[str]:
    allowed = allowed_stickers(goal)
    for place in pieces(goal.size):
        if place[0] in allowed and not all(allowed[point] for point in place):
            colours = in_words(letters_on(place, goal.wanted), goal.view)
            where = f"{KIND[len(place)]} at {name(place, goal.size)}"
            yield f"The goal wants a {colours} {where}, and the cube has none to spare."


def _out_of_orbit(state: Stickers, goal: Goal, generators: Generators) -> Iterator[str]:
    allowed = allowed_stickers(goal)
    place_of = {point: place for place in pieces(goal.size) for point in place}
    fixed: set[Piece] = set()  # no move turns it
    misoriented: set[Piece] = set()  # its piece can come, but only the wrong way round
    out_of_reach: set[Piece] = set()
    for orbit, stickers in _shortages(state, goal, generators):
        wanting = [point for point in orbit if allowed.get(point) == stickers]
        holding = {
            place_of[point]
            for point in orbit
            if any(state[side] in stickers for side in place_of[point])
        }
        places = {place_of[point] for point in wanting}
        if len(orbit) == 1:
            fixed |= places
        elif len(holding) >= len(wanting):
            misoriented |= places
        else:
            out_of_reach |= places
    for sides, where in _by_kind(fixed, goal.size):
        yield f"The {KIND[sides]} is wrong at {where}, which these moves never turn."
    if any(KIND[len(place)] == "centre" for place in fixed):
        yield "To hold the cube another way, add a rotation to the scramble."
    for sides, where in _by_kind(out_of_reach, goal.size, "each of "):
        yield f"These moves cannot bring the right {KIND[sides]} to {where}."
    for sides, where in _by_kind(misoriented - out_of_reach, goal.size, "each of "):
        how = f"un{_MISORIENTED[sides]}"
        yield f"These moves cannot bring the right {KIND[sides]} to {where} {how}."


def _by_kind(places: Iterable[Piece], size: int, each: str = "") -> Iterator[tuple[int, str]]:
    """For each kind of piece, its number of stickers and a list of its places in words."""
    for sides in KIND:
        if names := [name(place, size) for place in sorted(places) if len(place) == sides]:
            yield sides, (each if len(names) > 1 else "") + listed(names)


def _not_together(state: Stickers, goal: Goal, generators: Generators) -> Iterator[str]:
    sides_at = {point: len(place) for place in pieces(goal.size) for point in place}
    for sides, kind in KIND.items():
        allowed = {
            point: stickers
            for point, stickers in allowed_stickers(goal).items()
            if sides_at[point] == sides
        }
        if not allowed:
            continue
        with suppress(OutOfBudgetError):
            if cube_reachability(allowed, generators, goal.size).find_goal_state(state) is None:
                yield f"These moves can put any one {kind} right, but not all the {kind}s at once."
