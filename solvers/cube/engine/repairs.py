"""Each change, insertion or deletion of one move that makes a solution work."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.moves import Colouring, apply, compose, is_solved
from models.cube.stickers import FACES, size_of
from models.cube.turns import Move, permutation, powers

Action = Callable[[Sequence[str]], Sequence[str]]  # from a cube's colours to those after it


class Repair(NamedTuple):
    """One edit to a solution. An insertion has no `old` move, and a deletion no `new` one."""

    at: int  # how many moves come before it
    old: Move | None
    new: Move | None
    moves: Algorithm  # the solution as it is then


def repairs(colouring: Colouring, moves: Algorithm) -> Iterator[Repair]:
    """Tries every edit. Each takes constant time, given the prefixes' and suffixes' products."""
    size = size_of(len(colouring))
    elements = [permutation(move, size) for move in moves]
    suffixes = [compose((), size)]
    for element in reversed(elements):
        suffixes.append(element * suffixes[-1])
    finish_from = [_action(suffix) for suffix in reversed(suffixes)]
    new_moves: dict[Move | None, Action] = {None: lambda cube: cube}
    for move in _every_move(size):
        new_moves[move] = _action(permutation(move, size))

    seen = {moves}
    for at in range(len(moves) + 1):
        if at:
            colouring = apply(elements[at - 1], colouring)
        # Where the solution resumes, if nothing is taken out and if one move is.
        resumptions: dict[int, Move | None] = {at: None}
        if at < len(moves):
            resumptions[at + 1] = moves[at]
        for new, make in new_moves.items():
            cube = make(colouring)
            for resume, old in resumptions.items():
                if is_solved("".join(finish_from[resume](cube))):
                    mended = moves[:at] + ((new,) if new else ()) + moves[resume:]
                    if mended not in seen:
                        seen.add(mended)
                        yield Repair(at, old, new, mended)


def _action(element: Permutation) -> Action:
    """Does what `apply` does, but with the inverse worked out only once."""
    return itemgetter(*(~element).array_form)


@cache
def _every_move(size: int) -> tuple[Move, ...]:
    """Of one layer, or of the outer ones up to the whole cube. Face turns are first."""
    single = [(layer,) for layer in range(size)]
    wide = [tuple(range(depth)) for depth in range(2, size + 1)]
    return powers((Move(face, 1, layers) for face in FACES for layers in single + wide), size)
