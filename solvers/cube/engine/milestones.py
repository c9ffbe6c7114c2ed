"""When a solution first reaches each named goal, on whichever colour."""

from collections.abc import Iterator
from typing import NamedTuple

from models.cube.algorithms import Algorithm
from models.cube.colours import element_of, identify
from models.cube.goals import goals
from models.cube.grips import rotations
from models.cube.moves import Colouring, apply, is_solved
from models.cube.stickers import FACES, size_of
from models.cube.turns import permutation
from solvers.cube.engine.encoding import allowed_stickers

_ORDER = "eo", "block", "eoline", "cross", "xcross", "domino", "f2l", "oll"  # of those that tie


class Milestone(NamedTuple):
    name: str
    after: int  # so many moves, rotations included
    # The letters of the colours that it is held with. The solved cube has none.
    bottom: str = ""
    front: str = ""


def milestones(colouring: Colouring, moves: Algorithm) -> Iterator[Milestone]:
    size = size_of(len(colouring))
    named = {name: goals(size)[name] for name in _ORDER if size < 4 and name in goals(size)}
    # With no centres, the cube does not say which way its colours belong.
    left = {
        n: [allowed_stickers(w) for w in goal.ways[: 1 if size % 2 else 24]]
        for n, goal in named.items()
    }
    grips = [(grip.array_form, (~grip).array_form) for grip in rotations(size)]
    middles = [FACES.index(face) * size**2 + size**2 // 2 for face in "DF"]
    for after in range(len(moves) + 1):
        colouring = apply(permutation(moves[after - 1], size), colouring) if after else colouring
        cube = (~element_of(identify(colouring), size)).array_form if left else []
        held = [
            ([to[cube[at]] for at in back], [colouring[back[at]] for at in middles])
            for to, back in grips
            if left
        ]
        for name, ways in list(left.items()):
            for row, letters in held:
                if any(all(row[at] in some for at, some in needs.items()) for needs in ways):
                    del left[name]
                    yield Milestone(name, after, *letters)
                    break
        if is_solved(colouring):
            yield Milestone("solved", after)
            return
