"""Does this solution solve this scramble, and if not, where is the slip?"""

from dataclasses import dataclass

from models.cube.algorithms import Algorithm, lengths
from models.cube.colours import element_of, identify, stickers_off
from models.cube.grips import around_the_core
from models.cube.moves import Colouring, CubeCase, apply, compose, is_solved
from models.cube.pieces import Cycle, cycles
from models.cube.stickers import size_of
from solvers.core.answers import Dealt, Shown
from solvers.core.source import Source
from solvers.cube.engine.diagnosis import faults
from solvers.cube.engine.milestones import Milestone, milestones
from solvers.cube.engine.repairs import Repair, repairs
from solvers.cube.reader.arguments import given_case, given_moves
from solvers.cube.reader.free_form import one_solution
from solvers.cube.shortcuts import require_checkable

MOST_MOVES = 1000


@dataclass(frozen=True)
class Check(Shown):
    """A solution, the stages that it reaches, the cycles that it leaves, and what would mend it."""

    view = "solvers.cube.views.check:CheckView"

    colouring: Colouring
    moves: Algorithm
    stages: tuple[Milestone, ...]
    left: tuple[Cycle, ...]
    repairs: tuple[Repair, ...]

    @property
    def size(self) -> int:
        return size_of(len(self.colouring))

    @property
    def after(self) -> Colouring:
        return apply(compose(self.moves, self.size), self.colouring)

    @property
    def solved(self) -> bool:
        return is_solved(self.after)

    @property
    def lengths(self) -> dict[str, int]:
        return lengths(self.moves, self.size)


def check(
    scramble: CubeCase | str | Dealt[CubeCase],
    solution: Algorithm | str,
    size: int | None = None,
    niss: bool = False,
) -> Check:
    """With `niss`, the solution's moves in brackets are on the inverse scramble."""
    start, mixing = given_case(scramble, size, "scramble")
    size = size_of(len(start))
    if isinstance(solution, str):
        solution = one_solution(Source.argument(solution, "solution"), size, niss)
    moves = given_moves(solution, size)
    if len(moves) > MOST_MOVES:
        raise ValueError(f"expected at most {MOST_MOVES:,} moves to check, found {len(moves):,}")
    require_checkable()
    if size > 3 and not is_solved(start):
        raise ValueError("expected a scramble for a cube of this size, found facelets")
    if size <= 3 and (fault := next(faults(start), None)):
        raise ValueError(f"no turns can solve this cube. {fault}")
    colouring = apply(compose(mixing, size), start)
    after = apply(compose(moves, size), colouring)
    stages = tuple(milestones(colouring, moves))
    if is_solved(after):
        return Check(colouring, moves, stages, left=(), repairs=())
    if size <= 3:
        left = tuple(cycles(element_of(identify(after), size)))
    else:
        left = _visible_cycles(start, mixing + moves)
    shortest_first = sorted(repairs(colouring, moves), key=lambda repair: len(repair.moves))
    return Check(colouring, moves, stages, left, tuple(shortest_first))


def _visible_cycles(solved_cube: Colouring, moves: Algorithm) -> tuple[Cycle, ...]:
    """On a large cube, centres of one colour may have changed places, which does not show."""
    size = size_of(len(solved_cube))
    _, rotation = around_the_core(moves, size)
    upright = compose(moves, size) * ~rotation
    wrong = set(stickers_off(apply(upright, solved_cube)))
    return tuple(cycle for cycle in cycles(upright) if wrong.intersection(sum(cycle.pieces, ())))
