"""Scrambles that give every cube the same chance."""

from collections.abc import Iterator
from random import Random

from models.cube.algorithms import inverse
from models.cube.goals import Goal, goals
from models.cube.moves import CubeCase, solved
from solvers.answers import Dealt, first_cases
from solvers.cube.engine.aim import needs_of
from solvers.cube.engine.reach import Reach
from solvers.cube.questions.unscramble import unscramble, usual_turns
from solvers.cube.reader.targets import named_goal, solvable_size
from solvers.protocol import Watcher, unwatched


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
    return Scrambles(first_cases(scrambles(seed, size, keep, watch), count))


def scrambles(
    seed: int | None, size: int, keep: Goal | str | None, watch: Watcher
) -> Iterator[CubeCase]:
    """Random moves would favour some cubes. So draw the cube, and then find moves that make it."""
    home, random = solved(solvable_size(size)), Random(seed)
    needs = needs_of(named_goal(keep, size)) if keep is not None else {}
    reach, stickers = Reach(needs, usual_turns(goals(size)["solved"]), size), range(len(home))
    while True:
        drawn = (reach.ending(stickers, random) for _ in range(100))
        if not (cube := next((c for c in drawn if c and list(c) != list(stickers)), None)):
            raise ValueError(
                "expected a goal to keep that leaves something to scramble, as f2l does"
            )
        case = CubeCase("".join(home[sticker] for sticker in cube))
        yield CubeCase(home, inverse(unscramble(case, watch, seconds=0).solutions[0]))
