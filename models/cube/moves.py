"""What a list of moves does to a cube, and when a cube is solved."""

from collections.abc import Iterable
from math import prod
from typing import NamedTuple

from sympy.combinatorics import Permutation, PermutationGroup

from models.cube.stickers import FACES, size_of, stickers
from models.cube.turns import Move, permutation

# One letter for each sticker, in the stickers' order. Their number tells the cube's size.
Colouring = str


class CubeCase(NamedTuple):
    """A cube, and the moves to make on it."""

    colouring: Colouring
    moves: tuple[Move, ...] = ()


def solved(size: int = 3) -> Colouring:
    """Each sticker has the letter of its face."""
    return "".join(face * (len(stickers(size)) // 6) for face in FACES)


SOLVED = solved()


def face_turns(size: int = 3) -> dict[str, Permutation]:
    """The six generators: a clockwise quarter turn of each face."""
    return {face: permutation(Move(face), size) for face in FACES}


def cube_group(size: int = 3) -> PermutationGroup:
    """Everything that face turns can do, and on a larger cube turns of its inner layers too."""
    turns = [Move(face, 1, (layer,)) for layer in range(size // 2) for face in FACES]
    return PermutationGroup([permutation(turn, size) for turn in turns])


def compose(moves: Iterable[Move], size: int = 3) -> Permutation:
    """The one element that does the same as all the moves in turn."""
    identity = Permutation(size=len(stickers(size)))
    return prod((permutation(move, size) for move in moves), start=identity)


def apply(element: Permutation, colouring: Colouring) -> Colouring:
    """Each place shows the sticker that was sent to it, hence the inverse."""
    if not isinstance(element, Permutation):
        raise TypeError(f"expected a Permutation, such as compose returns, found {element!r:.40}")
    if element.size != len(colouring):
        raise ValueError(f"expected {element.size} stickers, found {len(colouring)}")
    return "".join((~element)(colouring))


def faces(colouring: Colouring) -> dict[str, str]:
    """The letters on each face."""
    area = size_of(len(colouring)) ** 2
    return {face: colouring[n * area : (n + 1) * area] for n, face in enumerate(FACES)}


def is_solved(colouring: Colouring) -> bool:
    """Each face is of one colour."""
    return all(len(set(face)) == 1 for face in faces(colouring).values())
