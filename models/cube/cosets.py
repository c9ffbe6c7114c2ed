"""The subgroup half way to solved, and views that tell how far a cube is from it."""

from collections.abc import Iterable, Sequence
from string import ascii_lowercase

from models.cube.goals import BLANK, Abstraction
from models.cube.moves import solved
from models.cube.pieces import name, pieces
from models.cube.stickers import FACES
from models.cube.turns import Move
from models.cube.turns import Turns as Turns
from models.cube.turns import powers as powers

# The two-phase search's own. What it finds is spelt again in the turns that the model allows.
TURNS = tuple(Move(face, quarters) for face in FACES for quarters in (1, 2, 3))
SUBGROUP_TURNS = tuple(turn for turn in TURNS if turn.face in "UD" or turn.quarters == 2)


def small_views(size: int = 3) -> dict[str, Abstraction]:
    """Views with few enough looks to list. The slice is the four edges between U and D."""
    corners, edges = ([piece for piece in pieces(size) if len(piece) == n] for n in (3, 2))
    in_slice = [edge for edge in edges if name(edge, size)[0] not in "UD"]

    def painted(patches: Sequence[Iterable[int]]) -> Abstraction:
        paint = {n: ascii_lowercase[index] for index, patch in enumerate(patches) for n in patch}
        return "".join(paint.get(sticker, BLANK) for sticker in range(len(solved(size))))

    return {
        # A cube is in the subgroup when it looks solved in these three.
        "twist": painted([[corner[0] for corner in corners]]),
        "flip": painted([[edge[0] for edge in edges]]),
        "slice": painted([sum(in_slice, ())]),
        # A cube in the subgroup is solved when it looks solved in these three.
        "corners": painted(corners),
        "edges": painted([edge for edge in edges if edge not in in_slice]),
        "order": painted(in_slice),
        # These two add nothing to that, but see it coming from further off.
        "top corners": painted([sum((p for p in corners if name(p, size)[0] == "U"), ())]),
        "top edges": painted([sum((p for p in edges if name(p, size)[0] == "U"), ())]),
    }
