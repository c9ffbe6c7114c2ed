"""The cube: a move is a permutation of the stickers."""

from models.cube.cosets import small_views
from models.cube.goals import Goal, goals, showing
from models.cube.invariants import flip, parity, twist
from models.cube.moves import (
    SOLVED,
    CubeCase,
    Move,
    apply,
    compose,
    cube_group,
    face_turns,
    is_solved,
    solved,
)
from models.cube.notation import parse_moves, spell
from models.cube.pieces import CORNERS, EDGES, cycles

__all__ = [
    "CORNERS",
    "EDGES",
    "SOLVED",
    "CubeCase",
    "Goal",
    "Move",
    "apply",
    "compose",
    "cube_group",
    "cycles",
    "face_turns",
    "flip",
    "goals",
    "is_solved",
    "parity",
    "parse_moves",
    "showing",
    "small_views",
    "solved",
    "spell",
    "twist",
]
