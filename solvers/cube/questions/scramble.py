"""Random-state scrambles. The cube adds a goal to keep, and the competitions' least distance."""

from collections.abc import Sequence
from typing import Any, overload

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm, inverse
from models.cube.goals import Goal, goals
from models.cube.moves import CubeCase, solved
from models.cube.stickers import size_of
from models.notation.cube.names import spell
from solvers.core.answers import Dealt
from solvers.cube.engine.encoding import (
    allowed_stickers,
    cube_reachability,
    generators_of,
    usual_moves,
)
from solvers.cube.questions import cube_or_puzzle, unless_usual
from solvers.cube.questions.solve import solve
from solvers.cube.questions.unscramble import unscramble
from solvers.cube.reader.goals import named_goal, solvable_size
from solvers.cube.shortcuts import require_built_in, require_searchable
from solvers.permutations.engine.reachability import Stickers
from solvers.permutations.engine.results import SearchResult
from solvers.permutations.questions.scramble import PuzzleScrambler, Scrambler
from solvers.permutations.reader.puzzles import GivenPuzzle
from solvers.protocol import Watcher, unwatched

LEAST_DISTANCE = {2: 4, 3: 2}  # from solved, by size, as in the WCA's regulation 4b3


class Scrambles(Dealt[CubeCase]):
    """Each is a solved cube, and moves."""

    noun = "scramble"
    key = "scrambles"
    drawing = "solvers.cube.views.drawing:draw_dealt"

    @staticmethod
    def line(case: CubeCase) -> str:
        return spell(case.moves, size_of(len(case.colouring)))

    def more_details(self) -> dict[str, object]:
        return {"facelets": [solve(case).after for case in self]}


class CubeScrambler(Scrambler[CubeCase]):
    """Draws from all the unsolved cubes, or from those that are at the goal to `keep`."""

    dealt = Scrambles
    noun = "cube"
    nothing_to_draw = "expected a goal to keep that leaves something to scramble, as f2l does"

    def __init__(self, watch: Watcher, size: int = 3, keep: Goal | str | None = None) -> None:
        self._solved = solved(solvable_size(size))
        self._watch = watch
        self.least_distance = LEAST_DISTANCE[size]
        moves = usual_moves(goals(size)["solved"])
        require_searchable(moves, size)
        self._kept = None
        allowed = {}
        if keep is not None:
            self._kept = named_goal(keep, size)
            require_built_in(self._kept)
            allowed = allowed_stickers(self._kept)
        self.reachability = cube_reachability(allowed, generators_of(moves, size), size)

    def will_do(self, state: Stickers) -> bool:
        if list(state) == sorted(state):
            return False
        if self._kept and self._kept.within:  # the allowed stickers are only part of a subgroup
            return self._kept.is_reached(~Permutation(state))
        return True

    def solve(self, state: Stickers) -> SearchResult[Algorithm]:
        colouring = "".join(self._solved[sticker] for sticker in state)
        return unscramble(CubeCase(colouring), self._watch, seconds=0)

    def undone(self, steps: Sequence[Algorithm]) -> CubeCase:
        return CubeCase(self._solved, inverse(sum(steps, ())))


@overload
def scramble(
    seed: int | None = ..., count: int = ..., *, puzzle: GivenPuzzle, watch: Watcher = ...
) -> Dealt[str]: ...
@overload
def scramble(
    seed: int | None = ...,
    count: int = ...,
    size: int = ...,
    keep: Goal | str | None = ...,
    watch: Watcher = ...,
) -> Dealt[CubeCase]: ...
def scramble(
    seed: int | None = None,
    count: int = 1,
    size: int = 3,
    keep: Goal | str | None = None,
    watch: Watcher = unwatched,
    puzzle: GivenPuzzle | None = None,
) -> Dealt[Any]:
    """Each is a solved cube and moves. With `keep`, they leave that goal reached."""
    return scrambler_for(puzzle, size, keep, watch).deal(seed, count)


def scrambler_for(
    puzzle: GivenPuzzle | None, size: int, keep: Goal | str | None, watch: Watcher
) -> Scrambler[Any]:
    """For a caller that wants each scramble as soon as it is found."""
    return cube_or_puzzle(
        puzzle, CubeScrambler, PuzzleScrambler, watch, size=unless_usual(size), keep=keep
    )
