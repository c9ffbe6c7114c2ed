"""The cube: a move is a permutation of the stickers.

Read these first. They are all that the contest's question needs.

1. stickers.py  where each sticker is
2. turns.py     what one turn does, and which turns there are
3. moves.py     what a list of turns does, and when a cube is solved

For the way back, go on to pieces.py, invariants.py, goals.py and methods/. puzzle.py is the same
idea with no cube in it. colours.py finds the pieces on a cube, grips.py holds it another way,
algorithms.py rewrites moves, and notation/ reads and writes.
"""

from typing import TYPE_CHECKING

from models.cube.cosets import small_views
from models.cube.goals import Goal, goals, in_place, showing, subgroup
from models.cube.invariants import flip, parity, twist
from models.cube.methods import Method, Stage
from models.cube.moves import (
    SOLVED,
    CubeCase,
    apply,
    compose,
    cube_group,
    face_turns,
    is_solved,
    solved,
)
from models.cube.pieces import CORNERS, EDGES, cycles
from models.cube.turns import Move
from models.exports import on_demand
from models.permutations import Puzzle

if TYPE_CHECKING:
    from models.notation.cube.contest import in_colours
    from models.notation.cube.names import parse_moves, spell
else:  # the notation imports these rules, so it cannot be imported with them
    __getattr__ = on_demand(__name__, "models.notation.cube.names", "models.notation.cube.contest")

__all__ = [
    "CORNERS",
    "EDGES",
    "SOLVED",
    "CubeCase",
    "Goal",
    "Method",
    "Move",
    "Puzzle",
    "Stage",
    "apply",
    "compose",
    "cube_group",
    "cycles",
    "face_turns",
    "flip",
    "goals",
    "in_colours",
    "in_place",
    "is_solved",
    "parity",
    "parse_moves",
    "showing",
    "small_views",
    "solved",
    "spell",
    "subgroup",
    "twist",
]
