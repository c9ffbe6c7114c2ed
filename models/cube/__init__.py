"""The cube: a move is a permutation of the 54 stickers."""

from models.cube.moves import SOLVED, Move, apply, compose, cube_group, face_turns, is_solved
from models.cube.notation import parse_moves

__all__ = [
    "SOLVED",
    "Move",
    "apply",
    "compose",
    "cube_group",
    "face_turns",
    "is_solved",
    "parse_moves",
]
