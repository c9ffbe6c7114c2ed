"""Why some turns cannot reach a goal, in words.

A goal may be met in several grips, and with the top layer turned. The reasons are about one of
those ways: the one that fits the cube as it is held. The plainest that hold are given: a piece that
the cube lacks, then a piece outside its orbit, then pieces that cannot all be right at once.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from sympy.combinatorics import Permutation

from models.cube.colours import solved_like
from models.cube.goals import BLANK, Goal
from models.cube.moves import apply
from models.cube.pieces import KIND, Piece, letters_on, name, pieces
from models.notation.cube.contest import in_words
from solvers.core.budget import OutOfBudgetError
from solvers.cube.engine.diagnosis import faults
from solvers.cube.engine.encoding import allowed_stickers, cube_reachability, fitting_stickers
from solvers.display.words import listed
from solvers.permutations.engine.reachability import Stickers
from solvers.permutations.engine.states import Generators, as_moves, least_in_orbit

_MISORIENTED = {2: "flipped", 3: "twisted"}  # by a piece's number of stickers
_ENDINGS = "lined up", "a U short of lined up", "a U2 short of lined up", "a U' short of lined up"


def obstacles(element: Permutation, goals: Sequence[Goal], generators: Generators) -> list[str]:
    """The plainest reasons why the group has refused a goal. `goals` are its grips that count."""
    goal = goals[0]
    is_whole_cube = goal.view == solved_like(goal.view) and BLANK not in goal.wanted
    if is_whole_cube and (found := list(faults(goal.wanted))):
        return [f"In the goal: {fault[0].lower()}{fault[1:]}" for fault in found]

    state = (~element).array_form
    ways = [way for each in goals for way in each.ways]
    reference = _reference(goal, generators)
    held = min(ways, key=lambda way: _count_wrong(state, way, reference))
    endings = [replace(held, wanted=apply(~ending, held.wanted)) for ending in goal.endings]
    unmoved = [place for place in pieces(goal.size) if _is_unmoved(place, generators)]
    way = min(endings, key=lambda way: _count_wrong(state, way, unmoved))
    if missing := list(_missing_pieces(held)):
        return missing

    reasons = [*_out_of_orbit(state, way, generators), *_short_orbits(state, way, generators)]
    reasons = reasons or _not_together(state, way, generators)
    if len(ways) > 1 and goal.size == 2:
        corner = name(reference[0], goal.size)
        reasons.append(f"That goes by the corner now at {corner}. No other grip would help.")
    elif len(ways) > 1 and (held != ways[0] or not set(reference) <= set(unmoved)):
        reasons.append("That goes by the centres as they are now. No other grip would help.")
    if goal.auf:
        ending = _ENDINGS[endings.index(way)]
        reasons.append(f"That is for a top layer that ends {ending}. No other ending would help.")
    return reasons


def _reference(goal: Goal, generators: Generators) -> Sequence[Piece]:
    """What tells the grip: the centres, or else a corner, if possible one that stays and counts."""
    if centres := [place for place in pieces(goal.size) if len(place) == 1]:
        return centres

    def merit(corner: Piece) -> tuple[bool, bool]:
        counts = BLANK not in letters_on(corner, goal.wanted)
        return counts and _is_unmoved(corner, generators), name(corner, goal.size) == "DBL"

    return [max(pieces(goal.size), key=merit)]


def _is_unmoved(place: Piece, generators: Generators) -> bool:
    return bool((as_moves(generators)[:, place[0]] == place[0]).all())


def _count_wrong(state: Stickers, goal: Goal, places: Iterable[Piece]) -> int:
    points = (point for place in places for point in place)
    return sum(goal.wanted[point] not in (BLANK, goal.view[state[point]]) for point in points)


def _fitting_pieces(goal: Goal) -> dict[Piece, set[Piece]]:
    """For each place that the goal cares about, the pieces that can show what it wants there."""
    fitting = fitting_stickers(goal)
    every = pieces(goal.size)
    return {
        place: {piece for piece in every if not fitting[place[0]].isdisjoint(piece)}
        for place in every
        if place[0] in fitting
    }


def _missing_pieces(goal: Goal) -> Iterator[str]:
    pools = _fitting_pieces(goal)
    for place, pool in pools.items():
        rivals = [other for other in pools if other != place and set() < pools[other] <= pool]
        if len(rivals) >= len(pool):
            colours = in_words(letters_on(place, goal.wanted), goal.view)
            where = f"{KIND[len(place)]} at {name(place, goal.size)}"
            yield f"The goal wants a {colours} {where}, and the cube has none to spare."


def _out_of_orbit(state: Stickers, goal: Goal, generators: Generators) -> Iterator[str]:
    """The places that cannot be put right, even one at a time."""
    fitting = fitting_stickers(goal)
    orbit_of = least_in_orbit(as_moves(generators))
    fixed: list[Piece] = []
    misoriented: list[Piece] = []  # its piece can come, but only the wrong way round
    out_of_reach: list[Piece] = []
    for place, pool in _fitting_pieces(goal).items():
        can_come = {state[n] for n, orbit in enumerate(orbit_of) if orbit == orbit_of[place[0]]}
        if can_come & fitting[place[0]]:
            continue
        if _is_unmoved(place, generators):
            fixed.append(place)
        elif any(can_come.intersection(piece) for piece in pool):
            misoriented.append(place)
        else:
            out_of_reach.append(place)
    for sides, where in _by_kind(fixed, goal.size):
        yield f"The {KIND[sides]} is wrong at {where}, which these moves leave in place."
    if any(KIND[len(place)] == "centre" for place in fixed):
        yield "To hold the cube another way, add a rotation to the scramble."
    for sides, where in _by_kind(out_of_reach, goal.size, "any of "):
        yield f"These moves cannot bring the right {KIND[sides]} to {where}."
    for sides, where in _by_kind(misoriented, goal.size, "any of "):
        how = f"un{_MISORIENTED[sides]}"
        yield f"These moves cannot bring the right {KIND[sides]} to {where} {how}."


def _by_kind(places: Iterable[Piece], size: int, several: str = "") -> Iterator[tuple[int, str]]:
    """For each kind of piece, its number of stickers and a list of its places in words."""
    for sides in KIND:
        if names := [name(place, size) for place in sorted(places) if len(place) == sides]:
            yield sides, (several if len(names) > 1 else "") + listed(names)


def _short_orbits(state: Stickers, goal: Goal, generators: Generators) -> Iterator[str]:
    """The places that want alike pieces, of which their orbit has some but too few."""
    fitting = fitting_stickers(goal)
    place_of = {point: place for place in pieces(goal.size) for point in place}
    short = {}  # for each set of places, whether enough pieces can come the wrong way round
    for orbit, stickers in cube_reachability(fitting, generators, goal.size).shortages(state):
        if not any(state[point] in stickers for point in orbit):
            continue
        places = frozenset(place_of[point] for point in orbit if fitting.get(point) == stickers)
        holding = {place_of[n] for n in orbit if any(state[s] in stickers for s in place_of[n])}
        short[places] = len(holding) >= len(places)
    for places in sorted(short, key=sorted):
        if not any(other < places for other in short):
            [(sides, where)] = _by_kind(places, goal.size, "each of ")
            how = f" un{_MISORIENTED[sides]}" if short[places] else ""
            yield f"These moves cannot bring the right {KIND[sides]} to {where}{how}."


def _not_together(state: Stickers, goal: Goal, generators: Generators) -> list[str]:
    """For a cube in which any one place can be put right."""
    sides_at = {point: len(place) for place in pieces(goal.size) for point in place}
    reasons = []
    is_decided = not goal.within  # a subgroup asks for more than its view shows
    for sides, kind in KIND.items():
        allowed = {
            point: stickers
            for point, stickers in allowed_stickers(goal).items()
            if sides_at[point] == sides
        }
        if not allowed:
            continue
        try:
            if cube_reachability(allowed, generators, goal.size).find_goal_state(state) is None:
                reasons.append(
                    f"These moves can put any one {kind} right, but not all the {kind}s at once."
                )
        except OutOfBudgetError:
            is_decided = False
    if is_decided:
        return reasons or [
            "These moves can put each kind of piece right, but not all kinds at once."
        ]
    return reasons or ["These moves can put any one piece right, but not all the pieces at once."]
