"""Grips and moves, for someone who holds the cube."""

from collections.abc import Iterable

from models.cube.colours import scheme
from models.cube.moves import Colouring
from models.cube.stickers import FACE_NAME, size_of
from models.cube.turns import Move
from models.notation.cube.contest import in_words


def describe_grip(colouring: Colouring) -> str:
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


def in_brackets(steps: Iterable[str]) -> str:
    """A solution's steps on one line, with brackets round each that is an algorithm."""
    return " ".join(f"({text})" if " " in text else text for text in steps)
