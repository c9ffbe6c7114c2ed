"""A cube as a search problem, which `unscramble` solves and `trace` shows being solved."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm, inverse, simplified
from models.cube.colours import element_of, identify
from models.cube.goals import BLANK, Goal
from models.cube.grips import around_the_core, rotations, without_rotations
from models.cube.moves import Colouring, CubeCase, apply, compose
from models.cube.stickers import size_of
from models.cube.turns import Move, Turns
from solvers.core.answers import Dealt, Shown
from solvers.core.traces import Trace
from solvers.cube.engine.diagnosis import faults, suggestions
from solvers.cube.engine.encoding import generators_of, reachable_ways, usual_moves
from solvers.cube.engine.obstacles import obstacles
from solvers.cube.engine.search import as_index_words, cube_search
from solvers.cube.engine.stages import SolvedStage
from solvers.cube.reader.goals import (
    GivenMoves,
    MoveSet,
    given_goal,
    given_move_set,
    solvable_size,
    with_auf,
)
from solvers.cube.shortcuts import require_built_in, require_searchable
from solvers.permutations.engine.results import SearchResult
from solvers.permutations.engine.search import AnytimeSearch
from solvers.permutations.engine.states import IndexWord
from solvers.permutations.questions.unscramble import SearchProblem
from solvers.protocol import Watcher

GivenCube = CubeCase | str | Dealt[CubeCase]


@dataclass(frozen=True)
class CubeResult(SearchResult[Algorithm], Shown):
    """What was asked of a cube, and what the search or the diagnosis found."""

    view = "solvers.cube.views.unscramble:CubeResultView"

    colouring: Colouring
    goal: Goal
    move_set: MoveSet
    scramble: Algorithm = ()
    grip: Algorithm = ()  # the rotation after which the first solution, or the refusal, holds
    grips: tuple[Algorithm, ...] = ()  # the rotation that each solution starts with
    has_colour: bool = False  # one was asked for, and so a grip was chosen
    is_regripped: bool = False  # the goal is the target, held another way
    faults: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()
    method: str = ""
    stages: tuple[SolvedStage, ...] = ()
    trace: Trace[Any] | None = None

    @property
    def size(self) -> int:
        return self.goal.size

    @property
    def is_impossible(self) -> bool:
        return bool(self.faults or self.obstacles)

    @property
    def turns(self) -> Turns:
        return tuple(moves[0] for moves in self.move_set if len(moves) == 1)

    @property
    def solutions(self) -> tuple[Algorithm, ...]:
        return tuple(sum(steps, grip) for steps, grip in zip(self.steps, self.grips, strict=True))

    @property
    def moves(self) -> Algorithm | None:
        return self.solutions[0] if self.steps else None

    @property
    def after(self) -> Colouring:
        return apply(compose(self.moves or (), self.size), self.colouring)


def diagnosed(
    case: CubeCase,
    goal: Goal | str | None,
    to: CubeCase | str | None,
    moves: GivenMoves | None,
    auf: bool = False,
) -> CubeResult:
    """The result before any search: the cube, its goal and its moves, and any faults."""
    start, scramble = case
    size = solvable_size(size_of(len(start)))
    colouring = apply(compose(scramble, size), start)
    wanted = given_goal(goal, to, colouring)
    require_built_in(wanted)
    move_set = usual_moves(wanted) if moves is None else given_move_set(moves, size)
    require_searchable(move_set, size)
    result = CubeResult(colouring, with_auf(wanted, auf), move_set, scramble)
    # Moves neither make nor mend a fault, so it is told of the cube as it was entered.
    if found := tuple(faults(start)):
        return replace(result, colouring=start, faults=found, suggestions=tuple(suggestions(start)))
    return result


def element_in_grip(colouring: Colouring, grip: Algorithm) -> Permutation:
    """The permutation of the pieces, as it is seen after that rotation."""
    size = size_of(len(colouring))
    return element_of(identify(apply(compose(grip, size), colouring)), size)


class GripProblem(SearchProblem[Move, CubeResult]):
    """To bring a cube without faults to its goal, when it is held in one grip."""

    def __init__(self, asked: CubeResult, grip: Algorithm = (), was_solved: bool = False) -> None:
        """If the cube `was_solved` before its scramble, then undoing that may be a solution."""
        self._size = asked.size
        self._scramble = asked.scramble + grip if was_solved else None
        self.element = element_in_grip(asked.colouring, grip)
        self.empty_result = replace(asked, grip=grip)
        self.ways: tuple[Goal, ...] = ()  # of meeting the goal, which the moves may reach
        for goal in _acceptable_goals(asked.goal):
            self.ways = reachable_ways(self.element, goal, asked.move_set)
            if self.ways:
                is_regripped = goal != asked.goal
                self.empty_result = replace(self.empty_result, goal=goal, is_regripped=is_regripped)
                break

    @property
    def steps(self) -> MoveSet:
        return self.empty_result.move_set

    def is_solved_by(self, moves: Algorithm) -> bool:
        return self.empty_result.goal.is_reached(self.element * compose(moves, self._size))

    def obstacles(self, watch: Watcher) -> tuple[str, ...]:
        if self.ways:
            return ()
        generators = generators_of(self.steps, self._size)
        goals = list(_acceptable_goals(self.empty_result.goal))
        return tuple(obstacles(self.element, goals, generators))

    def search(self, count: int, watch: Watcher) -> AnytimeSearch:
        return cube_search(self.element, self.ways, self.steps, count, watch)

    @property
    def undos(self) -> list[IndexWord]:
        return as_index_words(self._inverse_scrambles, self.steps)

    def is_undo(self, word: IndexWord) -> bool:
        """However its turns are grouped into algorithms."""
        return self.moves_of(word) in self._inverse_scrambles

    @cached_property
    def _inverse_scrambles(self) -> list[Algorithm]:
        """With its slices and wide turns, and in face turns alone."""
        if self._scramble is None:
            return []
        backwards = inverse(self._scramble)
        rewritten = without_rotations(backwards, self._size), around_the_core(backwards, self._size)
        return [simplified(moves) for moves, _ in rewritten]


def _acceptable_goals(goal: Goal) -> Iterator[Goal]:
    """A target that is a whole cube may be held any way. The way that it was given is first."""
    if goal.name != "target" or BLANK in goal.wanted:
        yield goal
        return
    for rotation in rotations(goal.size):
        yield replace(goal, wanted=apply(rotation, goal.wanted))
