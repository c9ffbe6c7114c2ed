"""Whether a solution reaches a goal, and each edit of one move that would make it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.colours import solved_like
from models.cube.goals import BLANK, Goal
from models.cube.grips import rotations
from models.cube.moves import Colouring, apply, compose, solved
from models.cube.stickers import FACES, size_of
from models.cube.turns import Move, permutation, powers
from solvers.permutations.engine.states import Array

_LONGEST_INSPECTION = 4  # rotations; two are enough for any grip


class Repair(NamedTuple):
    """One edit to a solution. An insertion has no `old` move, and a deletion no `new` one."""

    at: int  # how many moves come before it
    old: Move | None
    new: Move | None
    moves: Algorithm  # the solution as it is then


class Referee:
    """Judges solutions of the cube `start` against a goal, as the cube is held at the end."""

    def __init__(self, start: Permutation, goal: Goal) -> None:
        self.start, self.goal = start, goal
        ways = replace(goal, any_colours=True).ways
        self._views = np.array([_codes(way.view) for way in ways])
        self._wanted = [_codes(apply(~ending, goal.wanted)) for ending in goal.endings]

    def accepts(self, moves: Algorithm, end: Permutation) -> bool:
        """Whether these moves, which leave the cube as `end`, reach the goal."""
        return any(self.goal.is_reached(~grip * end) for grip in self._grips(moves))

    def may_accept(self, states: Array) -> Array:
        """A quick test of many states at once: which look right in some colours?"""
        found = np.zeros(len(states), bool)
        for wanted in self._wanted:
            places = wanted != ord(BLANK)
            found |= (self._views[:, states[:, places]] == wanted[places]).all(2).any(0)
        return found

    def held(self, moves: Algorithm, end: Permutation) -> Permutation:
        """`end`, with its pieces named as the goal names them."""
        grip = _grip_of(end) if self.goal.any_colours else self._grips(moves)[-1]
        return ~grip * end

    def wrong_stickers(self, held: Permutation) -> tuple[int, ...]:
        """The places that do not show what the goal wants. A subgroup has none to blame."""
        if self.goal.within:
            return ()
        look = _codes(apply(held, self.goal.view))
        wrong = (np.flatnonzero((each != ord(BLANK)) & (each != look)) for each in self._wanted)
        return tuple(min(wrong, key=len).tolist())

    def _grips(self, moves: Algorithm) -> list[Permutation]:
        """A goal with fixed colours takes them from the start, or from after an inspection."""
        size = self.goal.size
        grips = [compose((), size)]
        if not self.goal.any_colours:
            for count, move in enumerate(moves[:_LONGEST_INSPECTION], 1):
                if len(move.layers) < size:
                    break
                grips.append(_grip_of(self.start * compose(moves[:count], size)))
        return grips


def repairs(referee: Referee, moves: Algorithm) -> Iterator[Repair]:
    """Tries every edit. Each takes constant time, given the prefixes' and suffixes' products."""
    size = referee.goal.size
    elements = [permutation(move, size) for move in moves]
    suffixes = [compose((), size)]
    for element in reversed(elements):
        suffixes.append(element * suffixes[-1])
    finishes = [_state(suffix) for suffix in reversed(suffixes)]
    new_moves = [(), *((move,) for move in _every_move(size))]
    turns = np.array([_state(compose(new, size)) for new in new_moves])

    seen = {moves}
    state = _state(referee.start)
    for at in range(len(moves) + 1):
        if at:
            state = state[_state(elements[at - 1])]
        # The solution resumes at `at` if nothing is taken out, and one later if a move is.
        resumptions = range(at, min(at + 1, len(moves)) + 1)
        ends = np.stack([state[turns[:, finishes[resume]]] for resume in resumptions], axis=1)
        ends = ends.reshape(-1, len(state))
        for index in np.flatnonzero(referee.may_accept(ends)).tolist():
            choice, removed = divmod(index, len(resumptions))
            new = new_moves[choice]
            mended = moves[:at] + new + moves[at + removed :]
            if mended not in seen and referee.accepts(mended, ~Permutation(ends[index].tolist())):
                seen.add(mended)
                yield Repair(at, moves[at] if removed else None, new[0] if new else None, mended)


def _state(element: Permutation) -> Array:
    """The sticker at each point."""
    return np.array((~element).array_form)


def _codes(look: str) -> Array:
    return np.array(list(map(ord, look)), np.int32)


@lru_cache(maxsize=64)
def _grip_of(element: Permutation) -> Permutation:
    """The rotation that puts the centres, or else the corner at DBL, where the element does."""
    size = size_of(element.size)
    return _rotations_by_look(size)[solved_like(apply(element, solved(size)))]


@cache
def _rotations_by_look(size: int) -> dict[Colouring, Permutation]:
    return {apply(rotation, solved(size)): rotation for rotation in rotations(size)}


@cache
def _every_move(size: int) -> tuple[Move, ...]:
    """Of one layer, or of the outer ones up to the whole cube. Face turns are first."""
    single = [(layer,) for layer in range(size)]
    wide = [tuple(range(depth)) for depth in range(2, size + 1)]
    return powers((Move(face, 1, layers) for face in FACES for layers in single + wide), size)
