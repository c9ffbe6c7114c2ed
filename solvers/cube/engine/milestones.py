"""When a solution first reaches each named goal, on whichever colour."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from models.cube.algorithms import Algorithm
from models.cube.colours import element_of, identify
from models.cube.goals import goals
from models.cube.grips import rotations
from models.cube.moves import Colouring, apply, is_solved
from models.cube.stickers import FACES, size_of
from models.cube.turns import permutation
from solvers.cube.engine.encoding import allowed_stickers
from solvers.permutations.engine.reachability import AllowedStickers

_ORDER = "eo", "block", "eoline", "cross", "xcross", "domino", "f2l", "oll"  # of those that tie


class Milestone(NamedTuple):
    """A named goal, and the first moment at which a solution reaches it."""

    name: str
    after: int  # so many moves, rotations included
    # The letters of the colours that it is held with. The solved cube has none.
    bottom: str = ""
    front: str = ""


class _HeldCube(NamedTuple):
    """A cube as it is seen in one grip."""

    state: list[int]  # the sticker at each point
    bottom: str
    front: str

    def meets(self, allowed: AllowedStickers) -> bool:
        return all(self.state[point] in stickers for point, stickers in allowed.items())


def milestones(colouring: Colouring, moves: Algorithm) -> Iterator[Milestone]:
    """Replays the moves, and after each one tests the goals not yet reached in all 24 grips."""
    size = size_of(len(colouring))
    unreached = _goal_tests(size)
    for made in range(len(moves) + 1):
        if made:
            colouring = apply(permutation(moves[made - 1], size), colouring)
        cubes = list(_in_every_grip(colouring)) if unreached else []
        for name, ways in list(unreached.items()):
            for cube in cubes:
                if any(map(cube.meets, ways)):
                    del unreached[name]
                    yield Milestone(name, made, cube.bottom, cube.front)
                    break
        if is_solved(colouring):
            yield Milestone("solved", made)
            return


def _goal_tests(size: int) -> dict[str, list[AllowedStickers]]:
    """For each goal that a cube of this size has, the ways to meet it."""
    if size > 3:  # its colours do not tell its pieces apart
        return {}
    tests = {}
    for name in filter(goals(size).__contains__, _ORDER):
        ways = goals(size)[name].ways
        if size % 2:  # its centres say which way its colours belong
            ways = ways[:1]
        tests[name] = list(map(allowed_stickers, ways))
    return tests


@cache
def _grips(size: int) -> list[tuple[list[int], list[int]]]:
    """Each rotation and its inverse, as arrays."""
    return [(rotation.array_form, (~rotation).array_form) for rotation in rotations(size)]


def _in_every_grip(colouring: Colouring) -> Iterator[_HeldCube]:
    """The cube's permutation, conjugated by each rotation."""
    size = size_of(len(colouring))
    state = (~element_of(identify(colouring), size)).array_form
    bottom, front = (FACES.index(face) * size**2 + size**2 // 2 for face in "DF")
    for goes_to, comes_from in _grips(size):
        conjugate = [goes_to[state[point]] for point in comes_from]
        yield _HeldCube(conjugate, colouring[comes_from[bottom]], colouring[comes_from[front]])
