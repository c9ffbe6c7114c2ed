"""Why some turns cannot reach a goal, in words."""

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
from solvers.permutations.engine.reachability import Stickers
from solvers.permutations.engine.states import Generators

_ASKEW = {2: "flipped", 3: "twisted"}


def obstacles(element: Permutation, goal: Goal, steps: Generators) -> list[str]:
    """For a goal that the group has refused: the plainest reasons that there are."""
    cube = (~element).array_form
    is_a_cube = goal.view == solved_like(goal.view) and BLANK not in goal.wanted
    if is_a_cube and (found := list(faults(goal.wanted))):
        return [f"In the goal: {fault[0].lower()}{fault[1:]}" for fault in found]
    goal = min(goal.ways, key=lambda way: _shortage_count(cube, way, steps))
    return (
        list(_missing_pieces(goal))
        or list(_out_of_orbit(cube, goal, steps))
        or list(_not_together(cube, goal, steps))
        or ["These moves can put each kind of piece right, but not all kinds at once."]
    )


def _shortage_count(cube: Stickers, goal: Goal, steps: Generators) -> int:
    return len(cube_reachability(allowed_stickers(goal), steps, goal.size).shortages(cube))


def _missing_pieces(goal: Goal) -> Iterator[str]:
    needs = allowed_stickers(goal)
    for place in pieces(goal.size):
        if place[0] in needs and not all(needs[sticker] for sticker in place):
            colours = in_words(letters_on(place, goal.wanted), goal.view)
            where = f"{KIND[len(place)]} at {name(place, goal.size)}"
            yield f"The goal wants a {colours} {where}, and the cube has none to spare."


def _out_of_orbit(cube: Stickers, goal: Goal, steps: Generators) -> Iterator[str]:
    needs = allowed_stickers(goal)
    piece_at = {sticker: piece for piece in pieces(goal.size) for sticker in piece}
    stuck, askew, far = set[Piece](), set[Piece](), set[Piece]()
    for orbit, stickers in cube_reachability(needs, steps, goal.size).shortages(cube):
        places = [at for at in orbit if needs.get(at) == stickers]
        at_hand = sum(any(cube[n] in stickers for n in p) for p in {piece_at[at] for at in orbit})
        cause = stuck if len(orbit) == 1 else askew if at_hand >= len(places) else far
        cause |= {piece_at[at] for at in places}
    for sides, where in _by_kind(stuck, goal.size):
        yield f"The {KIND[sides]} is wrong at {where}, which these moves never turn."
    if any(len(piece) == 1 for piece in stuck):
        yield "To hold the cube another way, add a rotation to the scramble."
    for sides, where in _by_kind(far, goal.size, "each of "):
        yield f"These moves cannot bring the right {KIND[sides]} to {where}."
    for sides, where in _by_kind(askew - far, goal.size, "each of "):
        yield f"These moves cannot bring the right {KIND[sides]} to {where} un{_ASKEW[sides]}."


def _by_kind(places: Iterable[Piece], size: int, each: str = "") -> Iterator[tuple[int, str]]:
    for sides in KIND:
        if names := [name(place, size) for place in sorted(places) if len(place) == sides]:
            yield sides, (each if len(names) > 1 else "") + listed(names)


def _not_together(cube: Stickers, goal: Goal, steps: Generators) -> Iterator[str]:
    for sides, kind in KIND.items():
        places = {sticker for p in pieces(goal.size) if len(p) == sides for sticker in p}
        needs = {at: stickers for at, stickers in allowed_stickers(goal).items() if at in places}
        with suppress(OutOfBudgetError):
            if needs and not cube_reachability(needs, steps, goal.size).find_goal_state(cube):
                yield f"These moves can put any one {kind} right, but not all the {kind}s at once."
