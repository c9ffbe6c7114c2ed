"""The 24 ways to hold a cube, and what becomes of moves when it is held another way."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.moves import compose
from models.cube.stickers import FACES, size_of
from models.cube.turns import Move, permutation, usual


@cache
def rotations(size: int = 3) -> Mapping[Permutation, Algorithm]:
    """Each turn of the whole cube, with its shortest spelling. The identity is first."""
    whole = [Move(face, quarters, tuple(range(size))) for face in "RUF" for quarters in (1, 2, 3)]
    found: dict[Permutation, Algorithm] = {}
    for length in range(3):
        for moves in product(whole, repeat=length):
            found.setdefault(compose(moves, size), moves)
    return found


def carried(move: Move, rotation: Permutation) -> Move:
    """What turns the same pieces the same way, after the rotation."""
    size = size_of(rotation.size)
    area = size**2
    sticker = FACES.index(move.face) * area  # any on the face shows where that goes
    face = FACES[rotation(sticker) // area]
    return usual(move._replace(face=face), size)


def without_rotations(moves: Iterable[Move], size: int = 3) -> tuple[Algorithm, Permutation]:
    """Moves that do the same in one grip, and the rotation that is then left over."""
    kept = []
    back = compose([], size)  # the rotation that returns to the first grip
    for move in moves:
        if len(move.layers) == size:
            back = permutation(move.inverse(), size) * back
        else:
            kept.append(carried(move, back))
    return tuple(kept), ~back


def around_the_core(moves: Iterable[Move], size: int = 3) -> tuple[Algorithm, Permutation]:
    """The same, in turns of single layers that leave the centres, or else DBL, where they are."""
    kept = []
    back = compose([], size)  # the rotation that returns to the first grip
    for move in moves:
        face, quarters, layers = carried(move, back)
        if _fixed_layer(face, size) in layers:
            # Turn the other layers back, and then the whole cube forward.
            back *= permutation(Move(face, quarters, tuple(range(size))).inverse(), size)
            quarters = -quarters
            layers = tuple(n for n in range(size) if n not in layers)
        kept += [usual(Move(face, quarters, (layer,)), size) for layer in layers]
    return tuple(kept), ~back


def _fixed_layer(face: str, size: int) -> int:
    """Counted from this face: the middle layer, or on an even cube the one that DBL is in."""
    if size % 2:
        return size // 2
    return size - 1 if face in "URF" else 0
