"""The cube: a move is a permutation of the stickers.

Read these first. They are all that the contest's question needs.

1. stickers.py  where each sticker is
2. turns.py     what one turn does, and which turns there are
3. moves.py     what a list of turns does, and when a cube is solved

Solving a cube needs these too.

4. pieces.py      corners and edges, and a permutation as cycles of them
5. invariants.py  which cubes can be solved
6. grips.py       the 24 ways to hold a cube
7. goals.py       what else may count as solved, such as the cross
8. methods/       goals in stages

The rest can wait until you need it.

algorithms.py  a list of turns inverted, mirrored, simplified and measured
colours.py     which pieces a cube's colours show
cosets.py      the subgroup and the coordinates of Kociemba's two-phase algorithm
puzzles.py     the cube as a `Puzzle` of models/permutations.py, and three small ones

How moves and cubes are written is in models/notation/cube.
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
