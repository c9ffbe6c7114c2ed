"""What a search is for, and what it may do: a goal, a cube to match, a set of moves."""

from collections.abc import Iterable

from models.cube.colours import scheme, solved_like
from models.cube.goals import BLANK, Goal, goals
from models.cube.moves import Colouring, CubeCase, apply, compose
from models.cube.notation.contest import USUAL_COLOURS
from models.cube.stickers import FACES, size_of
from models.cube.turns import Move, Turns, powers
from models.errors import quote
from solvers.cube.reader import typed
from solvers.cube.reader.given import given_case, given_moves
from solvers.display.words import listed
from solvers.errors import InputError
from solvers.source import Source


def solvable_size(size: int) -> int:
    if size not in (2, 3):
        raise ValueError(
            f"only cubes of size 2 and 3 can be solved or scrambled, not {size!r};"
            " analyze and group take sizes up to 7"
        )
    return size


def named_goal(goal: Goal | str, size: int) -> Goal:
    if not isinstance(goal, Goal | str):
        raise TypeError(f"expected a goal's name or a Goal, found {goal!r:.40}")
    found = goal if isinstance(goal, Goal) else goals(size).get(goal.strip().lower())
    if not found or found.size != size:
        name, choices = goal.name if isinstance(goal, Goal) else goal, listed(goals(size), "or")
        raise ValueError(f"expected a goal of the {size}x{size} ({choices}), found {quote(name)}")
    return found


def given_goal(goal: Goal | str | None, to: CubeCase | str | None, colouring: Colouring) -> Goal:
    size = size_of(len(colouring))
    if to is None:
        return named_goal("solved" if goal is None else goal, size)
    if goal is not None:
        raise ValueError("choose one of --goal and --to")
    try:
        start, moves = given_case(to, size, "--to", BLANK)
    except InputError as error:
        error.hints.append(
            f"The cube to solve is a {size}x{size}; --size says what a scramble is for."
        )
        raise
    target = apply(compose(moves, size), start)
    return Goal("target", solved_like(colouring), _in_letters_of(colouring, target))


def _in_letters_of(colouring: Colouring, target: Colouring) -> Colouring:
    """Other letters than the cube's own name its faces: as such, by the centres, or as usual."""
    letters, ours = set(target) - {BLANK}, scheme(colouring)
    if letters <= set(colouring):
        return target
    for theirs in FACES, "".join(scheme(target).values()), USUAL_COLOURS:
        if letters <= set(theirs) and len(set(theirs) - {BLANK}) == len(FACES):
            return target.translate(str.maketrans(theirs, "".join(ours.values())))
    found = listed(sorted(letters - set(colouring)))
    raise ValueError(
        f"expected the cube's letters ({''.join(ours.values())}) in --to, found {found}"
    )


def given_turns(moves: Iterable[Move | str] | str, size: int) -> Turns:
    found: list[Move] = []
    for each in [moves] if isinstance(moves, str | Move) else moves:
        if isinstance(each, str):
            found += typed.move_set(Source.argument(each, "--moves"), size)
        else:
            found += given_moves([each], size)
    if not (turns := powers(found, size)):
        raise ValueError("expected one move or more to solve with")
    return turns
