"""The subgroup half way to solved, and views that tell how far a cube is from it.

A view paints the solved cube so that only some differences show: it gives each sticker a number,
with 0 for blank. The turns that leave such a cube looking the same form a subgroup, and each look
that it can have is one coset of that subgroup.
"""

from collections.abc import Iterable, Sequence

from models.cube.moves import SOLVED, Move
from models.cube.pieces import CORNERS, EDGES, Piece, name
from models.cube.stickers import FACES

View = tuple[int, ...]

TURNS = tuple(Move(face, quarters) for face in FACES for quarters in (1, 2, 3))
# Those that generate the subgroup <U, D, R2, L2, F2, B2>.
SUBGROUP_TURNS = tuple(turn for turn in TURNS if turn.face in "UD" or turn.quarters == 2)

_LAYER_EDGES = [edge for edge in EDGES if name(edge)[0] in "UD"]
_SLICE_EDGES = [edge for edge in EDGES if edge not in _LAYER_EDGES]


def _painted(patches: Sequence[Iterable[int]]) -> View:
    """Each patch of stickers in a colour of its own."""
    colour = {sticker: number for number, patch in enumerate(patches, 1) for sticker in patch}
    return tuple(colour.get(sticker, 0) for sticker in range(len(SOLVED)))


def _first_stickers(pieces: Iterable[Piece]) -> list[int]:
    return [piece[0] for piece in pieces]


# A cube is in the subgroup when it looks solved in these three views.
OUTER_VIEWS = {
    "twist": _painted([_first_stickers(CORNERS)]),
    "flip": _painted([_first_stickers(EDGES)]),
    "slice": _painted([sum(_SLICE_EDGES, ())]),
}
# A cube in the subgroup is solved when it looks solved in these three.
INNER_VIEWS = {
    "corners": _painted(CORNERS),
    "edges": _painted(_LAYER_EDGES),
    "order": _painted(_SLICE_EDGES),
}
