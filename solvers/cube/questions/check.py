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
    for fault in faults(start) if size <= 3 else ():
        raise ValueError(f"no turns can solve this cube. {fault}")
    colouring = apply(compose(mixing, size), start)
    after = apply(compose(moves, size), colouring)
    reached = tuple(milestones(colouring, moves))
    if is_solved(after):
        return Check(colouring, moves, reached, (), ())
    if size <= 3:
        left = list(cycles(element_of(identify(after), size)))
    else:  # centres of one colour may have changed places, which does not show
        upright = compose(mixing + moves, size) * ~around_the_core(mixing + moves, size)[1]
        off = set(stickers_off(apply(upright, start)))
        left = [cycle for cycle in cycles(upright) if off & set(sum(cycle.pieces, ()))]
    mends = sorted(repairs(colouring, moves), key=lambda repair: len(repair.moves))
    return Check(colouring, moves, reached, tuple(left), tuple(mends))
