"""Each change, insertion or deletion of one move that makes a solution work."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

from models.cube.algorithms import Algorithm
from models.cube.moves import Colouring, apply, compose, is_solved
from models.cube.stickers import FACES, size_of
from models.cube.turns import Move, permutation, powers


class Repair(NamedTuple):
    at: int  # how many moves come before it
    old: Move | None
    new: Move | None
    moves: Algorithm


@cache
def _every_move(size: int) -> tuple[Move, ...]:
    """Of one layer, or of the outer ones up to the whole cube. Face turns are first."""
    layers = [each for n in range(size) for each in ((n,), tuple(range(n + 1)))]
    return powers((Move(face, 1, some) for face in FACES for some in layers), size)


def repairs(colouring: Colouring, moves: Algorithm) -> Iterator[Repair]:
    size, seen = size_of(len(colouring)), {moves}
    elements = [permutation(move, size) for move in moves]
    before = list(accumulate(elements, lambda cube, each: apply(each, cube), initial=colouring))
    ends = accumulate(reversed(elements), lambda end, each: each * end, initial=compose((), size))
    finish = [itemgetter(*(~end).array_form) for end in ends][::-1]
    turn = {new: itemgetter(*(~permutation(new, size)).array_form) for new in _every_move(size)}
    for at, cube in enumerate(before):
        for new, after in [(None, cube), *((new, make(cube)) for new, make in turn.items())]:
            for gone in range(1 + (at < len(moves))):
                if is_solved("".join(finish[at + gone](after))):
                    mended = (*moves[:at], *([new] if new else []), *moves[at + gone :])
                    if mended not in seen:
                        seen.add(mended)
                        yield Repair(at, moves[at] if gone else None, new, mended)
