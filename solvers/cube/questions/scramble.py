"""Scrambles that give every cube the same chance."""

from collections.abc import Iterator
from random import Random

from models.cube.algorithms import Algorithm, inverse
from models.cube.goals import Goal, goals
from models.cube.moves import CubeCase, solved
from solvers.answers import Dealt, first_cases
from solvers.cube.engine.aim import needs_of
from solvers.cube.engine.premises import check_premises
from solvers.cube.engine.reach import Reach
from solvers.cube.questions.unscramble import unscramble, usual_turns
from solvers.cube.reader.targets import named_goal, solvable_size
from solvers.protocol import Watcher, unwatched

LEAST_DISTANCE = {2: 4, 3: 2}  # from solved, by size, as in the WCA's regulation 4b3
_MOST_DRAWS = 100
_NO_CUBES = "expected a goal to keep that leaves something to scramble, as f2l does"


class Scrambles(Dealt[CubeCase]):
    pass


def scramble(
    seed: int | None = None,
    count: int = 1,
    size: int = 3,
    keep: Goal | str | None = None,
    watch: Watcher = unwatched,
) -> Scrambles:
    """Each is a solved cube and moves. With `keep`, they leave that goal reached."""
    return Scrambles(tuple(first_cases(scrambles(seed, size, keep, watch), count)))


def scrambles(
    seed: int | None, size: int, keep: Goal | str | None, watch: Watcher
) -> Iterator[CubeCase]:
    """Random moves would favour some cubes. So draw the cube, and then find moves that make it."""
    home, stickers = solved(solvable_size(size)), range(6 * size**2)
    turns = usual_turns(goals(size)["solved"])
    check_premises(turns, size)
    reach = Reach(needs_of(named_goal(keep, size)) if keep is not None else {}, turns, size)

    def drawn(random: Random) -> Algorithm:
        """The solution of a cube that is not solved already."""
        cubes = (reach.ending(stickers, random) for _ in range(_MOST_DRAWS))
        if not (cube := next((c for c in cubes if c and list(c) != list(stickers)), None)):
            raise ValueError(_NO_CUBES)
        colouring = "".join(home[sticker] for sticker in cube)
        if (solution := unscramble(CubeCase(colouring), watch, seconds=0).moves) is None:
            raise ValueError("no moves were found that make the cube which was drawn")
        return solution

    # A cube that is too easy is drawn again from a second stream, so later ones stay the same.
    first, again = Random(seed), Random(None if seed is None else f"{seed} again")
    while True:
        solutions = map(drawn, [first] + [again] * _MOST_DRAWS)
        if not (moves := next((m for m in solutions if len(m) >= LEAST_DISTANCE[size]), None)):
            raise ValueError(_NO_CUBES)
        yield CubeCase(home, inverse(moves))
