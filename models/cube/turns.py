"""Turns as permutations of the stickers. On a cube, a turn and a move are the same thing.

A permutation sends the number of a sticker's place to the number of the place that it goes to.
`p * q` means p first and then q, the order in which moves are written.
On a first reading, stop after `permutation`.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from sympy.combinatorics import Permutation

from models.cube.stickers import FACES, NORMAL, Sticker, opposite, quarter_turn, stickers


class Move(NamedTuple):
    """Clockwise quarter turns of some layers, counted inward from a face: 0 is the face."""

    face: str
    quarters: int = 1
    layers: tuple[int, ...] = (0,)

    def inverse(self) -> "Move":
        return Move(self.face, -self.quarters % 4, self.layers)


Turns = tuple[Move, ...]


@cache
def permutation(move: Move, size: int = 3) -> Permutation:
    """Stickers in the turning layers swing about the face's axis; the others stay."""
    if not isinstance(move, Move) or not isinstance(move.quarters, int):
        raise TypeError(f"expected a Move, found {move!r:.40}; parse_moves reads text")
    if move.face not in NORMAL or not set(move.layers) <= set(range(size)):
        raise ValueError(f"a cube of size {size} has no {move}")
    axis, number = NORMAL[move.face], stickers(size)

    def turned(sticker: Sticker) -> Sticker:
        if sticker.layer(move.face, size) not in move.layers:
            return sticker
        return Sticker(quarter_turn(sticker.place, axis), quarter_turn(sticker.normal, axis))

    return Permutation([number[turned(sticker)] for sticker in number]) ** move.quarters


def powers(generators: Iterable[Move], size: int = 3) -> Turns:
    """Each counts as one turn: R gives R, R2 and R', but R2 gives only itself."""
    found = {
        usual(move._replace(quarters=move.quarters * times), size)
        for move in generators
        for times in (1, 2, 3)
        if move.quarters * times % 4
    }
    return tuple(sorted(found, key=lambda m: (m.layers, FACES.index(m.face), m.quarters)))


def usual(move: Move, size: int) -> Move:
    """The same turn as it is usually named: on a cube of size 3, 2R is M' and 3Lw is x'."""
    face, quarters, layers = move
    from_opposite = tuple(sorted(size - 1 - layer for layer in layers))
    if layers != from_opposite:
        is_usual = layers < from_opposite  # count from the nearer face
    elif len(layers) == size:
        is_usual = face in "RUF"  # as x, y and z go
    else:
        is_usual = face in "LDF"  # as M, E and S go
    if is_usual:
        return Move(face, quarters % 4, layers)
    return Move(opposite(face), -quarters % 4, from_opposite)
