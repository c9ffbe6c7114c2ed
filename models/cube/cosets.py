"""The subgroup of Kociemba's two-phase algorithm, and the abstractions that guide a search.

Phase 1 brings a cube into the subgroup <U, D, R2, L2, F2, B2>, and phase 2 solves it within that.
Each small view is an abstraction (see goals.py) with few enough abstract states to number them all.
That number is a coordinate, and the fewest turns that solve it are a lower bound for the cube.
"""

from collections.abc import Iterable
from itertools import chain
from string import ascii_lowercase

from models.cube.goals import BLANK, Abstraction
from models.cube.moves import solved
from models.cube.pieces import name, pieces
from models.cube.stickers import FACES
from models.cube.turns import Move
from models.cube.turns import Turns as Turns
from models.cube.turns import powers as powers

# The turns of phases 1 and 2. What the search finds is spelt again in those that `powers` allows.
TURNS = tuple(Move(face, quarters) for face in FACES for quarters in (1, 2, 3))
SUBGROUP_TURNS = tuple(turn for turn in TURNS if turn.face in "UD" or turn.quarters == 2)


def small_views(size: int = 3) -> dict[str, Abstraction]:
    """The abstractions by name. The slice is the four edges between U and D."""
    corners = [piece for piece in pieces(size) if len(piece) == 3]
    edges = [piece for piece in pieces(size) if len(piece) == 2]
    slice_edges = [edge for edge in edges if name(edge, size)[0] not in "UD"]
    other_edges = [edge for edge in edges if edge not in slice_edges]
    top_corners = [corner for corner in corners if name(corner, size)[0] == "U"]
    top_edges = [edge for edge in edges if name(edge, size)[0] == "U"]

    def painted(*patches: Iterable[int]) -> Abstraction:
        """Each patch of stickers has a paint of its own, and the rest are blank."""
        paints = [BLANK] * len(solved(size))
        for index, patch in enumerate(patches):
            for sticker in patch:
                paints[sticker] = ascii_lowercase[index]
        return "".join(paints)

    return {
        # Phase 1: a cube is in the subgroup when it looks solved in these three.
        "twist": painted(corner[0] for corner in corners),
        "flip": painted(edge[0] for edge in edges),
        "slice": painted(chain(*slice_edges)),
        # Phase 2: a cube in the subgroup is solved when it looks solved in these three.
        "corners": painted(*corners),
        "edges": painted(*other_edges),
        "order": painted(*slice_edges),
        # These two add nothing to the goal, but give better lower bounds.
        "top corners": painted(chain(*top_corners)),
        "top edges": painted(chain(*top_edges)),
    }
