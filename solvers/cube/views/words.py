"""Grips, moves and cycles in words, for someone who holds the cube."""

from itertools import groupby

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.colours import scheme
from models.cube.goals import Goal
from models.cube.moves import Colouring
from models.cube.pieces import cycles
from models.cube.stickers import FACE_NAME, size_of
from models.cube.turns import Move
from models.notation.cube.contest import in_words
from models.notation.cube.names import spell
from solvers.core.errors import printable
from solvers.display.words import entry

_MOST_SHOWN = 120  # moves
_GOALS_WITH_THE = "cross", "xcross", "block", "target"


def describe_goal(goal: Goal) -> str:
    """What follows "reach". The solved cube needs no name."""
    name = printable(goal.name)
    if name == "solved":
        return ""
    return f"the {name}" if name in _GOALS_WITH_THE else name


def describe_grip(colouring: Colouring) -> str:
    """How to hold the cube, by its centres or else by one corner."""
    size = size_of(len(colouring))
    colour = {face: in_words(letter, colouring) for face, letter in scheme(colouring).items()}
    if size % 2:
        centres = f"the {colour['U']} centre on top and the {colour['F']} centre in front"
        return f"Hold the {size}x{size} with {centres}."
    corner = f"the lower back left corner has {colour['D']} below and {colour['B']} behind"
    return f"Hold the {size}x{size} so that {corner}."


def describe_move(move: Move, size: int = 3) -> str:
    """Such as "right face, clockwise"."""
    face = f"{FACE_NAME[move.face]} face"
    way = ["no turn", "clockwise", "a half turn", "anticlockwise"][move.quarters % 4]
    if move.layers == (0,):
        return f"{face}, {way}"
    if len(move.layers) == size:
        return f"the whole cube, {way} as seen from the {face}"
    if move.layers[0] == 0:
        return f"{face} and what lies behind it, {len(move.layers)} layers in all, {way}"
    return f"inner layer, {way} as seen from the {face}"


def moves_text(moves: Algorithm, size: int, empty: str = "none") -> str:
    """Cut short if repeats have made it too long to read."""
    more = f" ... ({len(moves):,} moves)" if len(moves) > _MOST_SHOWN else ""
    return spell(moves[:_MOST_SHOWN], size) + more or empty


def cycles_by_kind(element: Permutation) -> dict[str, str]:
    kinds = groupby(cycles(element), lambda cycle: cycle.kind)
    return {f"{kind.title()}s": " ".join(map(repr, found)) for kind, found in kinds}


def cycle_lines(element: Permutation) -> list[str]:
    lines = [entry(kind, found) for kind, found in cycles_by_kind(element).items()]
    if any(cycle.twist for cycle in cycles(element)):
        key = "A lap twists a corner clockwise (+) or back (-), or flips an edge (+)"
        lines.append(entry("", key))
    return lines or [entry("Effect", "none: every sticker ends where it began")]
