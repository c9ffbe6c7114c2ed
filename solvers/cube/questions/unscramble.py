"""Moves that bring a cube to a goal, or the reasons why there are none."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple, overload

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm, inverse, simplified
from models.cube.colours import element_of, identify
from models.cube.goals import BLANK, Goal
from models.cube.grips import around_the_core, rotations, without_rotations
from models.cube.methods import Method
from models.cube.moves import Colouring, CubeCase, apply, compose, is_solved
from models.cube.stickers import size_of
from models.cube.turns import Turns
from solvers.core.answers import Dealt, Shown
from solvers.cube.engine.diagnosis import faults, suggestions
from solvers.cube.engine.encoding import generators_of, reachable_ways, usual_moves
from solvers.cube.engine.obstacles import obstacles
from solvers.cube.engine.search import as_index_words, cube_search
from solvers.cube.engine.stages import SolvedStage, solve_stages
from solvers.cube.questions.puzzles import refuse_beside
from solvers.cube.questions.puzzles.unscramble import Solution, solved_in
from solvers.cube.reader.arguments import given_case
from solvers.cube.reader.goals import (
    GivenMoves,
    MoveSet,
    given_goal,
    given_grips,
    given_move_set,
    solvable_size,
)
from solvers.cube.reader.methods import GivenMethod, given_method
from solvers.cube.shortcuts import require_searchable
from solvers.permutations.engine.found import Found, Interrupted, check_effort
from solvers.permutations.engine.schedule import run_schedule
from solvers.permutations.reader.puzzles import GivenPuzzle
from solvers.protocol import Watcher, unwatched

if TYPE_CHECKING:
    from solvers.cube.questions.trace import Deepening

GivenCube = CubeCase | str | Dealt[CubeCase]


@dataclass(frozen=True)
class Outcome(Found[Algorithm], Shown):
    view = "solvers.cube.views.unscramble:UnscrambleView"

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
    trace: "Deepening | None" = None

    @property
    def size(self) -> int:
        return self.goal.size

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


@overload
def unscramble(
    cube: Any, watch: Watcher = ..., *, puzzle: GivenPuzzle, **more: Any
) -> Solution: ...
@overload
def unscramble(
    cube: GivenCube, watch: Watcher = ..., *, puzzle: None = ..., **more: Any
) -> Outcome: ...
def unscramble(  # type: ignore[misc]
    cube: Any,
    watch: Watcher = unwatched,
    *,
    size: int | None = None,
    goal: Goal | str | None = None,
    to: CubeCase | str | None = None,
    moves: GivenMoves | None = None,
    shortest: bool = False,
    seconds: float | None = None,
    solutions: int | None = None,
    trace: bool = False,
    method: GivenMethod | None = None,
    colour: str | None = None,
    auf: bool = False,
    niss: bool = False,
    puzzle: GivenPuzzle | None = None,
) -> Outcome | Solution:
    """Which of these `moves` bring this cube to the `goal`, or make it look like `to`?"""
    check_effort(solutions, seconds)
    if puzzle is not None:
        refuse_beside("puzzle", size=size, goal=goal, to=to, trace=trace, method=method)
        refuse_beside("puzzle", colour=colour, auf=auf, niss=niss)
        return solved_in(puzzle, cube, moves, shortest, seconds, solutions, watch)
    if method is not None:
        refuse_beside("method", goal=goal, to=to, moves=moves, shortest=shortest, trace=trace)
        refuse_beside("method", seconds=seconds, solutions=solutions)
    if colour is not None:
        refuse_beside("colour", to=to)
    case = given_case(cube, size and solvable_size(size), niss=niss)
    blank = replace(unanswered(case, goal, to, moves, auf), asked=solutions, wants_proof=shortest)
    steps = None if method is None else given_method(method, blank.size)
    if blank.faults:
        return blank
    grips, blank = given_grips(colour, blank.colouring), replace(blank, has_colour=bool(colour))
    if steps:
        return _by_method(blank, steps, grips, watch)
    if blank.goal.name == "solved" and moves is None and not auf:
        grips = grips[:1]  # every colour is as far from that
    outcomes: list[Outcome] = []
    for grip in grips:
        question = posed(blank, grip, is_solved(case.colouring))
        try:
            outcomes.append(_answer(question, seconds and seconds / len(grips), trace, watch))
        except Interrupted as stop:  # nothing is known of the colours that were not tried
            untried = [blank] * (len(grips) - len(outcomes) - 1)
            raise Interrupted(_best([*outcomes, stop.best, *untried])) from None
    return _best(outcomes)


def unanswered(
    case: CubeCase,
    goal: Goal | str | None,
    to: CubeCase | str | None,
    moves: GivenMoves | None,
    auf: bool = False,
) -> Outcome:
    start, scramble = case
    size = solvable_size(size_of(len(start)))
    colouring = apply(compose(scramble, size), start)
    aim = given_goal(goal, to, colouring)
    if auf and aim.within:
        raise ValueError("--auf does not go with a subgroup as the goal")
    move_set = usual_moves(aim) if moves is None else given_move_set(moves, size)
    require_searchable(move_set, size)
    blank = Outcome(colouring, replace(aim, auf=True) if auf else aim, move_set, scramble)
    # Moves neither make nor mend a fault, so it is told of the cube as it was entered.
    if found := tuple(faults(start)):
        return replace(blank, colouring=start, faults=found, suggestions=tuple(suggestions(start)))
    return blank


class Posed(NamedTuple):
    """A question that is ready for a search. With no ways, `blank` says why there can be none."""

    blank: Outcome
    element: Permutation
    ways: tuple[Goal, ...]
    undos: list[Algorithm]


def _element(blank: Outcome, grip: Algorithm) -> Permutation:
    return element_of(identify(apply(compose(grip, blank.size), blank.colouring)), blank.size)


def posed(blank: Outcome, grip: Algorithm = (), was_solved: bool = False) -> Posed:
    aim, element, size = blank.goal, _element(blank, grip), blank.size
    blank = replace(blank, grip=grip)
    is_a_cube = aim.name == "target" and BLANK not in aim.wanted
    for target in _held_any_way(aim) if is_a_cube else [aim]:
        if ways := reachable_ways(element, target, blank.move_set):
            blank = replace(blank, goal=target, is_regripped=target != aim)
            undos = _undos(blank.scramble + grip, size) if was_solved else []
            return Posed(blank, element, ways, undos)
    reasons = obstacles(element, aim, generators_of(blank.move_set, size))
    return Posed(replace(blank, obstacles=tuple(reasons)), element, (), [])


def _held_any_way(goal: Goal) -> Iterator[Goal]:
    return (replace(goal, wanted=apply(grip, goal.wanted)) for grip in rotations(goal.size))


def _undos(scramble: Algorithm, size: int) -> list[Algorithm]:
    ways = without_rotations, around_the_core
    return [simplified(way(inverse(scramble), size)[0]) for way in ways]


def _answer(question: Posed, seconds: float | None, trace: bool, watch: Watcher) -> Outcome:
    blank, element, ways, undos = question
    if not ways:
        return blank
    if trace:
        from solvers.cube.questions.trace import VIEWS, traced

        blank = replace(blank, trace=traced(question, VIEWS, watch))
    if any(way.is_reached(element) for way in ways):
        return replace(blank, steps=((),), grips=(blank.grip,))
    search = cube_search(element, ways, blank.move_set, blank.asked or 1, watch)

    def replayed() -> Outcome:
        steps = tuple(tuple(blank.move_set[n] for n in walk) for walk in search.solutions)
        for each in steps:
            if not blank.goal.is_reached(element * compose(sum(each, ()), blank.size)):
                raise AssertionError(f"the search's answer does not solve {blank.colouring}")
        grips = (blank.grip,) * len(steps)
        found = replace(blank, steps=steps, grips=grips, searched=search.searched)
        return replace(found, is_undone=bool(steps) and sum(steps[0], ()) in undos)

    known = as_index_words(undos, blank.move_set)
    return run_schedule(search, known, seconds, blank.wants_proof, replayed)


def _best(outcomes: list[Outcome]) -> Outcome:
    """Of several colours' answers. Only what all of them rule out is ruled out."""
    possible = [each for each in outcomes if not each.obstacles] or outcomes
    found = [pair for each in possible for pair in zip(each.steps, each.grips, strict=True)]
    found = sorted(found, key=lambda pair: len(pair[0]))[: outcomes[0].asked or 1]
    best = next((each for each in possible if found and each.grip == found[0][1]), possible[0])
    steps, grips = tuple(zip(*found, strict=True)) or ((), ())
    return replace(best, steps=steps, grips=grips, searched=min(e.searched for e in possible))


def _by_method(blank: Outcome, method: Method, grips: list[Algorithm], watch: Watcher) -> Outcome:
    """The colour is the one on which the first stage is shortest."""

    def first_stage(grip: Algorithm) -> int:
        stages = solve_stages(_element(blank, grip), method.stages[:1], False, watch)
        return sum(len(done.moves) for done in stages)

    grip = min(grips, key=first_stage) if len(grips) > 1 else grips[0]
    stages = tuple(solve_stages(_element(blank, grip), method.stages, blank.goal.auf, watch))
    steps = tuple((move,) for done in stages for move in done.moves)
    found = replace(blank, goal=stages[-1].goal, steps=(steps,), grip=grip, grips=(grip,))
    return replace(found, method=method.name, stages=stages)
