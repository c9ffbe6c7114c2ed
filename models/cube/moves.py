"""Moves as elements of a permutation group.

A permutation sends the number of a sticker's place to the number of the place that it goes to.
`p * q` means p first and then q, the order in which moves are written.
"""

from collections.abc import Iterable
from functools import cache
from math import prod
from typing import NamedTuple

from sympy.combinatorics import Permutation, PermutationGroup

from models.cube.stickers import FACES, NORMAL, NUMBER, STICKERS, Sticker, dot, quarter_turn

# One letter for each sticker, in the stickers' order.
Colouring = str

SOLVED: Colouring = "".join(face * 9 for face in FACES)
IDENTITY = Permutation(size=len(STICKERS))


class Move(NamedTuple):
    """Clockwise quarter turns of some layers, counted inward from a face: 0 is the face."""

    face: str
    quarters: int = 1
    layers: tuple[int, ...] = (0,)

    def inverse(self) -> "Move":
        return self._replace(quarters=-self.quarters % 4)


@cache
def permutation(move: Move) -> Permutation:
    """Stickers in the turning layers swing about the face's axis; the others stay."""
    axis = NORMAL[move.face]

    def turned(sticker: Sticker) -> Sticker:
        if 1 - dot(sticker.place, axis) not in move.layers:
            return sticker
        return Sticker(quarter_turn(sticker.place, axis), quarter_turn(sticker.normal, axis))

    return Permutation([NUMBER[turned(sticker)] for sticker in STICKERS]) ** move.quarters


def face_turns() -> dict[str, Permutation]:
    """The six generators: a clockwise quarter turn of each face."""
    return {face: permutation(Move(face)) for face in FACES}


def cube_group() -> PermutationGroup:
    """Everything that face turns can do."""
    return PermutationGroup(list(face_turns().values()))


def compose(moves: Iterable[Move]) -> Permutation:
    """The one element that does the same as all the moves in turn."""
    return prod(map(permutation, moves), start=IDENTITY)


def apply(element: Permutation, colouring: Colouring) -> Colouring:
    """Each place shows the sticker that was sent to it, hence the inverse."""
    return "".join((~element)(colouring))


def exchanged(colouring: Colouring, first: int, second: int) -> Colouring:
    """With two stickers peeled off and stuck back in each other's places."""
    letters = list(colouring)
    letters[first], letters[second] = letters[second], letters[first]
    return "".join(letters)


def centres(colouring: Colouring) -> dict[str, str]:
    """The letter in the middle of each face."""
    return dict(zip(FACES, colouring[4::9], strict=True))


def solved_like(colouring: Colouring) -> Colouring:
    """The solved cube with the same centres."""
    return "".join(centre * 9 for centre in centres(colouring).values())


def stickers_off(colouring: Colouring) -> list[int]:
    """The stickers that differ from the centre of their face."""
    goal = solved_like(colouring)
    return [n for n, colour in enumerate(colouring) if colour != goal[n]]


def is_solved(colouring: Colouring) -> bool:
    """Each face is of one colour."""
    return not stickers_off(colouring)
