"""Sets of turns, the subgroup half way to solved, and views that tell how far a cube is from it."""

from collections.abc import Iterable, Sequence
from string import ascii_lowercase

from models.cube.goals import BLANK, View
from models.cube.moves import Move, solved
from models.cube.notation import parse_moves, usual
from models.cube.pieces import name, pieces
from models.cube.stickers import FACES

Turns = tuple[Move, ...]


def powers(generators: Iterable[Move], size: int = 3) -> Turns:
    """Each counts as one turn: R gives R, R2 and R', but R2 gives only itself."""
    found = {
        usual(move._replace(quarters=move.quarters * times), size)
        for move in generators
        for times in (1, 2, 3)
        if move.quarters * times % 4
    }
    return tuple(sorted(found, key=lambda m: (m.layers, FACES.index(m.face), m.quarters)))


TURNS = powers(map(Move, FACES))
SUBGROUP_TURNS = powers(parse_moves("U D R2 L2 F2 B2"))


def small_views(size: int = 3) -> dict[str, View]:
    """Views with few enough looks to list. The slice is the four edges between U and D."""
    corners, edges = ([piece for piece in pieces(size) if len(piece) == n] for n in (3, 2))
    in_slice = [edge for edge in edges if name(edge, size)[0] not in "UD"]

    def painted(patches: Sequence[Iterable[int]]) -> View:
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
