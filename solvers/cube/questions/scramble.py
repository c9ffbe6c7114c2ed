"""Scrambles that give every cube the same chance."""

from collections.abc import Iterator
from random import Random
from typing import overload

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm, inverse
from models.cube.goals import Goal, goals
from models.cube.moves import CubeCase, solved
from models.cube.stickers import size_of
from models.notation.cube.names import spell
from solvers.core.answers import Dealt, first_cases
from solvers.cube.engine.encoding import (
    allowed_stickers,
    cube_reachability,
    generators_of,
    usual_moves,
)
from solvers.cube.questions.puzzles import refuse_beside
from solvers.cube.questions.puzzles.scramble import Words, scrambles_of
from solvers.cube.questions.solve import solve
from solvers.cube.questions.unscramble import unscramble
from solvers.cube.reader.goals import named_goal, solvable_size
from solvers.cube.shortcuts import require_searchable
from solvers.permutations.engine.reachability import Stickers
from solvers.permutations.reader.puzzles import GivenPuzzle
from solvers.protocol import Watcher, unwatched

LEAST_DISTANCE = {2: 4, 3: 2}  # from solved, by size, as in the WCA's regulation 4b3
_MOST_DRAWS = 100
_NO_CUBES = "expected a goal to keep that leaves something to scramble, as f2l does"


class Scrambles(Dealt[CubeCase]):
    noun, key = "scramble", "scrambles"
    drawing = "solvers.cube.views.drawing:draw_dealt"

    @staticmethod
    def line(case: CubeCase) -> str:
        return spell(case.moves, size_of(len(case.colouring)))

    def more_details(self) -> dict[str, object]:
        return {"facelets": [solve(case).after for case in self]}


@overload
def scramble(
    seed: int | None = ..., count: int = ..., *, puzzle: GivenPuzzle, watch: Watcher = ...
) -> Words: ...
@overload
def scramble(
    seed: int | None = ...,
    count: int = ...,
    size: int = ...,
    keep: Goal | str | None = ...,
    watch: Watcher = ...,
) -> Scrambles: ...
def scramble(
    seed: int | None = None,
    count: int = 1,
    size: int = 3,
    keep: Goal | str | None = None,
    watch: Watcher = unwatched,
    puzzle: GivenPuzzle | None = None,
) -> Scrambles | Words:
    """Each is a solved cube and moves. With `keep`, they leave that goal reached."""
    if puzzle is not None:
        refuse_beside("puzzle", size=size != 3, keep=keep)
        return Words(tuple(first_cases(scrambles_of(puzzle, seed, watch), count)))
    return Scrambles(tuple(first_cases(scrambles(seed, size, keep, watch), count)))


def scrambles(
    seed: int | None, size: int, keep: Goal | str | None, watch: Watcher
) -> Iterator[CubeCase]:
    """Random moves would favour some cubes. So draw the cube, and then find moves that make it."""
    home, stickers = solved(solvable_size(size)), range(6 * size**2)
    moves = usual_moves(goals(size)["solved"])
    require_searchable(moves, size)
    kept = None if keep is None else named_goal(keep, size)
    reach = cube_reachability(
        allowed_stickers(kept) if kept else {}, generators_of(moves, size), size
    )

    def will_do(cube: Stickers | None) -> bool:
        """A subgroup's needs are not all of it."""
        is_mixed = bool(cube) and list(cube or ()) != list(stickers)
        return is_mixed and (not kept or not kept.within or kept.is_reached(~Permutation(cube)))

    def drawn(random: Random) -> Algorithm:
        """The solution of a cube that is not solved already."""
        cubes = (reach.find_goal_state(stickers, random) for _ in range(_MOST_DRAWS))
        if not (cube := next(filter(will_do, cubes), None)):
            raise ValueError(_NO_CUBES)
        colouring = "".join(home[sticker] for sticker in cube)
        if (solution := unscramble(CubeCase(colouring), watch, seconds=0).moves) is None:
            raise ValueError("no moves were found that make the cube which was drawn")
        return solution

    # A cube that is too easy is drawn again from a second stream, so later ones stay the same.
    first, again = Random(seed), Random(None if seed is None else f"{seed} again")
    while True:
        solutions = map(drawn, [first] + [again] * _MOST_DRAWS)
        if not (undo := next((m for m in solutions if len(m) >= LEAST_DISTANCE[size]), None)):
            raise ValueError(_NO_CUBES)
        yield CubeCase(home, inverse(undo))
