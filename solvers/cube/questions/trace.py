"""How IDA* finds the shortest way to a goal."""

from collections.abc import Iterable
from dataclasses import dataclass

from models.cube.goals import Goal
from models.cube.moves import Colouring, CubeCase, apply, compose
from solvers.cube.engine.tracing import record_search
from solvers.cube.questions._problem import GivenCube, GripProblem, diagnosed
from solvers.cube.reader.arguments import given_case
from solvers.cube.reader.goals import GivenMoves, solvable_size
from solvers.display.words import listed
from solvers.permutations.questions.trace import SearchTrace
from solvers.protocol import Watcher, unwatched

VIEWS = "twist", "flip", "slice", "corners"


@dataclass(frozen=True)
class CubeTrace(SearchTrace):
    """The steps of IDA* from this colouring."""

    view = "solvers.cube.views.trace:CubeTraceView"

    colouring: Colouring


def trace(
    cube: GivenCube,
    watch: Watcher = unwatched,
    *,
    views: Iterable[str] = VIEWS,
    size: int | None = None,
    goal: Goal | str | None = None,
    to: CubeCase | str | None = None,
    moves: GivenMoves | None = None,
) -> CubeTrace:
    """The search for every shortest solution, with only the tables of those `views` to prune it."""
    views = tuple(dict.fromkeys(views.split() if isinstance(views, str) else views))
    if unknown := [view for view in views if view not in VIEWS]:
        raise ValueError(f"expected views out of {listed(VIEWS)}, found {unknown[0]!r:.40}")
    asked = diagnosed(given_case(cube, size and solvable_size(size)), goal, to, moves)
    if asked.faults:
        raise ValueError(f"there is no search to show. {asked.faults[0]}")
    problem = GripProblem(asked)
    if obstacles := problem.obstacles(watch):
        raise ValueError(f"there is no search to show. {obstacles[0]}")
    return record_trace(problem, views, watch)


def record_trace(problem: GripProblem, views: tuple[str, ...], watch: Watcher) -> CubeTrace:
    """For a problem whose goal may be within reach."""
    asked = problem.empty_result
    if len(asked.turns) < len(asked.move_set):
        raise ValueError("a search can be traced only in single moves, and not in algorithms")
    recorder, used = record_search(problem.element, problem.ways, asked.move_set, views, watch)
    held = apply(compose(asked.grip, asked.size), asked.colouring)
    return CubeTrace(*recorder.result(), used, held)
