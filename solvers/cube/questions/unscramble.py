"""Moves that bring a cube to a goal. The cube adds its diagnosis, its colours and its methods."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, overload

from models.cube.algorithms import Algorithm
from models.cube.goals import Goal
from models.cube.methods import Method
from models.cube.moves import CubeCase, is_solved
from solvers.cube.engine.stages import solve_stages
from solvers.cube.questions import cube_or_puzzle, refuse_beside
from solvers.cube.questions._problem import (
    CubeResult,
    GivenCube,
    GripProblem,
    diagnosed,
    element_in_grip,
)
from solvers.cube.questions.trace import VIEWS, record_trace
from solvers.cube.reader.arguments import given_case
from solvers.cube.reader.goals import GivenMoves, given_grips, solvable_size
from solvers.cube.reader.methods import GivenMethod, given_method
from solvers.cube.shortcuts import require_built_in
from solvers.permutations.engine.results import Interrupted, SearchOptions
from solvers.permutations.questions.unscramble import PuzzleResult, pose
from solvers.permutations.reader.puzzles import GivenPuzzle
from solvers.protocol import Watcher, unwatched


@overload
def unscramble(
    cube: Any, watch: Watcher = ..., *, puzzle: GivenPuzzle, **more: Any
) -> PuzzleResult: ...
@overload
def unscramble(
    cube: GivenCube, watch: Watcher = ..., *, puzzle: None = ..., **more: Any
) -> CubeResult: ...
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
) -> CubeResult | PuzzleResult:
    """Which of these `moves` bring this cube to the `goal`, or make it look like `to`?"""
    options = SearchOptions(shortest, seconds, solutions)
    problem = cube_or_puzzle(
        puzzle,
        partial(pose_cube, trace=trace),
        partial(pose, trace=trace),
        cube,
        moves,
        size=size,
        goal=goal,
        to=to,
        method=method,
        colour=colour,
        auf=auf,
        niss=niss,
    )
    return problem.solve(options, watch)


@dataclass(frozen=True)
class CubeProblem:
    """What to solve: a cube, which may be held in any of some grips. Each is a search problem."""

    asked: CubeResult
    grips: list[Algorithm]
    was_solved: bool  # before the scramble
    wants_trace: bool

    def solve(self, options: SearchOptions, watch: Watcher = unwatched) -> CubeResult:
        """The grips share the time."""
        asked = replace(self.asked, asked=options.solutions, wants_proof=options.shortest)
        if asked.faults:
            return asked
        if options.seconds:
            options = replace(options, seconds=options.seconds / len(self.grips))
        results: list[CubeResult] = []
        for grip in self.grips:
            problem = GripProblem(asked, grip, self.was_solved)
            try:
                if self.wants_trace and problem.ways:
                    trace = record_trace(problem, VIEWS, watch)
                    problem.empty_result = replace(problem.empty_result, trace=trace)
                results.append(problem.solve(options, watch))
            except KeyboardInterrupt as stop:  # nothing is known of the grips that were not tried
                best = (
                    stop.best
                    if isinstance(stop, Interrupted)
                    else problem.undone(problem.empty_result)
                )
                untried = [asked] * (len(self.grips) - len(results) - 1)
                raise Interrupted(_merged([*results, best, *untried])) from None
        return _merged(results)


@dataclass(frozen=True)
class MethodProblem:
    """What to solve: a cube, stage by stage, in the grip where the first stage is shortest."""

    asked: CubeResult
    grips: list[Algorithm]
    method: Method

    def solve(self, options: SearchOptions, watch: Watcher = unwatched) -> CubeResult:
        """Each stage has a budget of its own, so there are no options."""
        refuse_beside("method", **vars(options))
        if self.asked.faults:
            return self.asked

        def first_stage_length(grip: Algorithm) -> int:
            element = element_in_grip(self.asked.colouring, grip)
            solved = solve_stages(element, self.method.stages[:1], False, watch)
            return sum(len(stage.moves) for stage in solved)

        grip = min(self.grips, key=first_stage_length) if len(self.grips) > 1 else self.grips[0]
        element = element_in_grip(self.asked.colouring, grip)
        stages = tuple(solve_stages(element, self.method.stages, self.asked.goal.auf, watch))
        steps = tuple((move,) for stage in stages for move in stage.moves)
        return replace(
            self.asked,
            goal=stages[-1].goal,
            steps=(steps,),
            grip=grip,
            grips=(grip,),
            method=self.method.name,
            stages=stages,
        )


def pose_cube(
    cube: GivenCube,
    moves: GivenMoves | None,
    size: int | None = None,
    goal: Goal | str | None = None,
    to: CubeCase | str | None = None,
    trace: bool = False,
    method: GivenMethod | None = None,
    colour: str | None = None,
    auf: bool = False,
    niss: bool = False,
) -> CubeProblem | MethodProblem:
    """Reads the arguments that say what to solve."""
    if method is not None:
        refuse_beside("method", goal=goal, to=to, moves=moves, trace=trace)
    if colour is not None:
        refuse_beside("colour", to=to)
    case = given_case(cube, size and solvable_size(size), niss=niss)
    asked = diagnosed(case, goal, to, moves, auf)
    grips: list[Algorithm] = []
    if not asked.faults:  # or else the cube may have no such colour
        grips = given_grips(colour, asked.colouring)
        asked = replace(asked, has_colour=bool(colour))
    if method is not None:
        return MethodProblem(asked, grips, _read_method(method, asked.size))
    if asked.goal.name == "solved" and moves is None and not auf:
        grips = grips[:1]  # every colour is as far from that
    return CubeProblem(asked, grips, is_solved(case.colouring), trace)


def _read_method(given: GivenMethod, size: int) -> Method:
    method = given_method(given, size)
    for stage in method.stages:
        for goal in stage.goals:
            require_built_in(goal)
    return method


def _merged(results: list[CubeResult]) -> CubeResult:
    """The shortest solutions in any grip. Only what every grip rules out is ruled out."""
    possible = [result for result in results if not result.obstacles] or results
    solutions = [(steps, result) for result in possible for steps in result.steps]
    solutions.sort(key=lambda solution: len(solution[0]))
    shortest = solutions[: results[0].asked or 1]
    return replace(
        shortest[0][1] if shortest else possible[0],
        steps=tuple(steps for steps, _ in shortest),
        grips=tuple(result.grip for _, result in shortest),
        searched=min(result.searched for result in possible),
        is_complete=shortest == solutions and all(result.is_complete for result in possible),
    )
