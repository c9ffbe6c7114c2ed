"""Does this solution take this scramble to its goal, and if not, where is the slip?"""

from collections.abc import Collection
from dataclasses import dataclass, replace

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm, lengths
from models.cube.colours import element_of, identify, stickers_off
from models.cube.goals import Goal, goals
from models.cube.grips import around_the_core
from models.cube.moves import Colouring, CubeCase, apply, compose, is_solved
from models.cube.pieces import Cycle, cycles
from models.cube.stickers import size_of
from solvers.core.answers import Dealt, Shown
from solvers.core.source import Source
from solvers.cube.engine.diagnosis import faults
from solvers.cube.engine.milestones import Milestone, milestones
from solvers.cube.engine.repairs import Referee, Repair, repairs
from solvers.cube.reader.arguments import given_case, given_moves
from solvers.cube.reader.free_form import one_solution
from solvers.cube.reader.goals import named_goal, with_auf
from solvers.cube.shortcuts import require_built_in, require_checkable

MOST_MOVES = 1000


@dataclass(frozen=True)
class Check(Shown):
    """A solution, the stages that it reaches, the cycles that it leaves, and what would mend it."""

    view = "solvers.cube.views.check:CheckView"

    colouring: Colouring
    moves: Algorithm
    goal: Goal
    solved: bool  # the goal is reached
    stages: tuple[Milestone, ...]
    wrong: tuple[int, ...] = ()  # the places whose stickers miss the goal
    left: tuple[Cycle, ...] = ()
    repairs: tuple[Repair, ...] = ()

    @property
    def size(self) -> int:
        return size_of(len(self.colouring))

    @property
    def after(self) -> Colouring:
        return apply(compose(self.moves, self.size), self.colouring)

    @property
    def lengths(self) -> dict[str, int]:
        return lengths(self.moves, self.size)


def check(
    scramble: CubeCase | str | Dealt[CubeCase],
    solution: Algorithm | str,
    size: int | None = None,
    niss: bool = False,
    goal: Goal | str | None = None,
    auf: bool = False,
) -> Check:
    """With `niss`, the solution's moves in brackets are on the inverse scramble.

    `goal` and `auf` are as in `unscramble`.
    """
    start, mixing = given_case(scramble, size, "scramble")
    size = size_of(len(start))
    if isinstance(solution, str):  # an empty one is what `unscramble` gives a cube at its goal
        source = Source.argument(solution, "solution")
        solution = one_solution(source, size, niss) if solution else ()
    moves = given_moves(solution, size)
    if len(moves) > MOST_MOVES:
        raise ValueError(f"expected at most {MOST_MOVES:,} moves to check, found {len(moves):,}")
    require_checkable()
    if size > 3 and not is_solved(start):
        raise ValueError("expected a scramble for a cube of this size, found facelets")
    if size <= 3 and (fault := next(faults(start), None)):
        raise ValueError(f"no turns can solve this cube. {fault}")
    wanted = with_auf(_given_goal(goal, size), auf)
    colouring = apply(compose(mixing, size), start)
    element = element_of(identify(colouring), size) if size <= 3 else compose(mixing, size)
    referee = Referee(element, wanted)
    end = element * compose(moves, size)
    stages = tuple(milestones(colouring, moves))
    answer = Check(colouring, moves, wanted, referee.accepts(moves, end), stages)
    if answer.solved:
        return answer
    held = referee.held(moves, end)
    wrong = referee.wrong_stickers(held)
    left = _cycles_through(held, wrong) if size <= 3 else _visible_cycles(start, mixing + moves)
    shortest_first = sorted(repairs(referee, moves), key=lambda repair: len(repair.moves))
    return replace(answer, wrong=wrong, left=left, repairs=tuple(shortest_first))


def _given_goal(given: Goal | str | None, size: int) -> Goal:
    whole = goals(size)["solved"]
    if size > 3 and given not in (None, "solved", whole):
        raise ValueError(f"only cubes of size 2 and 3 have goals other than solved, not {size}")
    goal = whole if given is None else named_goal(given, size)
    require_built_in(goal)
    return goal


def _cycles_through(element: Permutation, places: Collection[int]) -> tuple[Cycle, ...]:
    """Those that pass through one of these places. With no places, all of them."""
    return tuple(
        cycle
        for cycle in cycles(element)
        if not places or any(place in places for piece in cycle.pieces for place in piece)
    )


def _visible_cycles(solved_cube: Colouring, moves: Algorithm) -> tuple[Cycle, ...]:
    """On a large cube, centres of one colour may have changed places, which does not show."""
    size = size_of(len(solved_cube))
    _, rotation = around_the_core(moves, size)
    upright = compose(moves, size) * ~rotation
    return _cycles_through(upright, stickers_off(apply(upright, solved_cube)))
