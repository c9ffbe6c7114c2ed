"""What the searches and explanations take for granted, so that it can be checked after an edit.

Everything here asks the plain model, and sympy.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import factorial
from typing import NamedTuple

from sympy.combinatorics import Permutation, PermutationGroup

from models.cube.algorithms import Algorithm, inverse, simplified
from models.cube.grips import rotations, without_rotations
from models.cube.moves import apply, compose, is_solved, solved
from models.cube.pieces import names, pieces
from models.cube.stickers import FACES, size_of
from models.cube.turns import Move, permutation, powers
from models.notation.cube.names import spell

_GRIPS = 24
_CORNER_POSITIONS = factorial(8) * 3**7
_EDGE_POSITIONS = factorial(12) * 2**11 // 2  # their parity is that of the corners
# By size, counting every grip. The corners of a 2x2 are all that tells how it is held.
_USUAL_ORDER = {2: _CORNER_POSITIONS, 3: _CORNER_POSITIONS * _EDGE_POSITIONS * _GRIPS}


class Invariants(NamedTuple):
    """The three sums that no turn changes. Real pieces can be solved if all are 0."""

    twist: int = 0
    flip: int = 0
    parity: int = 0


def broken_by_moves(moves: tuple[Algorithm, ...], size: int) -> Iterator[str]:
    """Each precondition of the search that fails with these moves, in words."""
    single_turns = [move[0] for move in moves if len(move) == 1]
    for turn in dict.fromkeys(turn for move in moves for turn in move):
        element = permutation(turn, size)
        name = spell([turn], size)
        if any(tuple(map(element, piece)) not in names(size) for piece in names(size)):
            yield f"{name} takes pieces apart, and the search needs them whole"
        has_undo = turn.inverse() in single_turns and permutation(turn.inverse(), size) == ~element
        if turn in single_turns and not has_undo:
            yield f"no single turn undoes {name}, and the search needs one"
    solved_cubes = {apply(rotation, solved(size)) for rotation in rotations(size)}
    if len(solved_cubes) != _GRIPS or not all(map(is_solved, solved_cubes)):
        yield f"x, y and z no longer give the {_GRIPS} ways to hold a solved cube"


def broken_by_rewriting(moves: Algorithm, size: int) -> Iterator[str]:
    """Each form that `analyze` gives for these moves and that no longer does what it is said to."""
    in_one_grip, rotation = without_rotations(moves, size)
    effects = {
        "inverse": ~compose(inverse(moves), size),
        "simpler form": compose(simplified(moves), size),
        "form without rotations": compose(in_one_grip, size) * rotation,
    }
    for form, effect in effects.items():
        if effect != compose(moves, size):
            yield f"the usual {form} of these moves is wrong"


@cache
def face_turn_group(size: int) -> PermutationGroup:
    """What a search can do with the face turns that the model allows."""
    turns = powers(map(Move, FACES), size)
    return PermutationGroup([permutation(turn, size) for turn in turns])


@cache
def _group_of_all_turns(size: int) -> PermutationGroup:
    """Of any layers, by any amount. What lies outside it, no algorithm can do."""
    blocks = [tuple(range(first, end)) for end in range(1, size + 1) for first in range(end)]
    turns = (Move(*parts) for parts in product(FACES, (1, 2, 3), blocks))
    group = PermutationGroup(list(rotations(size)))
    for turn in turns:  # Schreier-Sims is quicker with few generators
        if not group.contains(element := permutation(turn, size)):
            group = PermutationGroup([*group.generators, element])
    return group


def _coset_representatives(size: int) -> Iterator[tuple[Invariants, Permutation]]:
    """For each value of the invariants, a twist, a flip and a swap that give it."""
    degree = len(solved(size))
    twist = Permutation([pieces(size)[0]], size=degree)
    edges = [piece for piece in pieces(size) if len(piece) == 2]
    if not edges:
        yield from ((Invariants(twists), twist**twists) for twists in range(3))
        return
    flip = Permutation([edges[0]], size=degree)
    swap = Permutation(list(zip(edges[0], edges[1], strict=True)), size=degree)
    for twists, flips, swaps in product(range(3), range(2), range(2)):
        yield Invariants(twists, flips, swaps), twist**twists * flip**flips * swap**swaps


def invariants_by_coset(element: Permutation) -> Invariants | None:
    """Which twist, flip and swap keep the element out of the group. None if those cannot say."""
    size = size_of(element.size)
    group = _group_of_all_turns(size)
    if group.contains(element):
        return Invariants()
    if group.order() != _USUAL_ORDER[size]:
        return None
    fitting = [
        invariants
        for invariants, representative in _coset_representatives(size)
        if group.contains(~representative * element)
    ]
    return fitting[0] if len(fitting) == 1 else None
