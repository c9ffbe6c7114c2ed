"""What a search is for, and what it may do: a goal, a cube to match, a set of moves."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from operator import add

from models.cube.algorithms import Algorithm
from models.cube.colours import scheme, solved_like
from models.cube.goals import BLANK, Goal, goals, in_place, subgroup
from models.cube.grips import rotations
from models.cube.moves import Colouring, CubeCase, apply, compose
from models.cube.pieces import name, pieces
from models.cube.stickers import FACES, size_of
from models.cube.turns import Move, powers
from models.notation.cube.contest import USUAL_COLOURS, in_colours, in_words
from models.notation.cube.names import parse_moves, spell
from models.notation.errors import quote
from solvers.core.errors import InputError
from solvers.core.source import Source
from solvers.cube.reader import free_form
from solvers.cube.reader.arguments import given_case, given_moves
from solvers.display.words import listed

MOST_MOVES = 600  # in a move set, and in any one algorithm of it
_EACH_FACE_DOWN = "", "z2", "z", "z'", "x", "x'"

MoveSet = tuple[Algorithm, ...]  # each counts as one move
GivenMoves = Iterable[Algorithm | Move | str] | str


def solvable_size(size: int) -> int:
    """The size, if a cube of that size can be searched."""
    if size not in (2, 3):
        raise ValueError(
            f"only cubes of size 2 and 3 can be solved or scrambled, not {size!r};"
            " analyze and group take sizes up to 7"
        )
    return size


def named_goal(goal: Goal | str, size: int) -> Goal:
    """Text is a sum of names, pieces and subgroups."""
    if not isinstance(goal, Goal | str):
        raise TypeError(f"expected a goal's name or a Goal, found {goal!r:.40}")
    if isinstance(goal, str):
        return reduce(add, (_term(text.strip(), size) for text in goal.split("+")))
    if goal.size != size:
        raise _no_such_goal(goal.name, size)
    return goal


def with_auf(goal: Goal, auf: bool) -> Goal:
    """With `auf`, the same goal but for a turn of the top layer."""
    if auf and goal.within:
        raise ValueError("--auf does not go with a subgroup as the goal")
    return replace(goal, auf=True) if auf else goal


def _term(text: str, size: int) -> Goal:
    if named := goals(size).get(text.lower()):
        return named
    if text.startswith(("<", "⟨")):
        generators = free_form.generators(Source.argument(text, "--goal"), size)
        title = f"<{', '.join(spell(moves, size) for moves in generators)}>"
        return subgroup(title, (compose(moves, size) for moves in generators))
    known = {"".join(sorted(name(piece, size))) for piece in pieces(size)}
    words = text.replace(",", " ").split()
    for word in words or [text]:
        if word.lower() in goals(size):
            raise ValueError(f"expected + between goals, as in eo+cross, found {quote(text)}")
        if "".join(sorted(word.upper())) not in known or len(word) == 1:
            raise _no_such_goal(word, size)
    return in_place(" ".join(words).upper(), size)


def _no_such_goal(word: str, size: int) -> ValueError:
    named = f"a goal of the {size}x{size} ({listed(goals(size), 'or')})"
    return ValueError(f"expected {named}, pieces such as DFR, or <R, U>, found {quote(word)}")


def given_grips(colour: str | None, colouring: Colouring) -> list[Algorithm]:
    """The rotations that put this colour on the bottom, or for "any" each of the six."""
    if colour is None:
        return [()]
    size = size_of(len(colouring))
    shown = in_colours(colouring)

    def bottom(grip: Algorithm) -> str:
        return in_words(scheme(apply(compose(grip, size), shown))["D"], shown).lower()

    grips = {bottom(grip): grip for grip in (parse_moves(text, size) for text in _EACH_FACE_DOWN)}
    for grip in rotations(size).values():  # a 2x2 goes by one corner, so those may miss a colour
        grips.setdefault(bottom(grip), grip)
    wanted = str(colour).strip().lower()
    if wanted == "any":
        return list(grips.values())
    if wanted not in grips:
        raise ValueError(f"expected {listed([*grips, 'any'], 'or')}, found {quote(str(colour))}")
    return [grips[wanted]]


def given_goal(goal: Goal | str | None, to: CubeCase | str | None, colouring: Colouring) -> Goal:
    """A goal by name, or else the goal of matching the cube `to`."""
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
    """The target, translated if it is in face letters, in other colours, or in the usual ones."""
    letters = set(target) - {BLANK}
    ours = "".join(scheme(colouring).values())
    if letters <= set(colouring):
        return target
    for theirs in FACES, "".join(scheme(target).values()), USUAL_COLOURS:
        if letters <= set(theirs) and len(set(theirs) - {BLANK}) == len(FACES):
            return target.translate(str.maketrans(theirs, ours))
    found = listed(sorted(letters - set(colouring)))
    raise ValueError(f"expected the cube's letters ({ours}) in --to, found {found}")


def given_move_set(moves: GivenMoves, size: int) -> MoveSet:
    """The moves that a search may make."""
    if isinstance(moves, str | Move):
        moves = [moves]
    found: list[Algorithm] = []
    for each in moves:
        if isinstance(each, str):
            found += free_form.move_set(Source.argument(each, "--moves"), size)
        else:
            found.append(given_moves([each] if isinstance(each, Move) else each, size))
    return move_set(found, size)


def move_set(algorithms: Sequence[Algorithm], size: int) -> MoveSet:
    """A single move brings its powers. A longer algorithm is used only as it is written."""
    turns = powers((moves[0] for moves in algorithms if len(moves) == 1), size)
    longer = dict.fromkeys(moves for moves in algorithms if len(moves) > 1)
    if not 0 < len(turns) + len(longer) <= MOST_MOVES:
        raise ValueError(f"expected one move or more to solve with, and at most {MOST_MOVES}")
    for moves in longer:
        if len(moves) > MOST_MOVES or compose(moves, size).is_Identity:
            expected = f"an algorithm that does something, in at most {MOST_MOVES} moves"
            raise ValueError(f"expected {expected}, found {quote(spell(moves, size))}")
    return (*((turn,) for turn in turns), *longer)
