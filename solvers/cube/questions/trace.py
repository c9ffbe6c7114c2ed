"""How IDA* finds the shortest way to a goal."""

from collections.abc import Iterable
from dataclasses import dataclass

from models.cube.goals import Goal
from models.cube.moves import Colouring, CubeCase, apply, compose
from solvers.core.traces import Trace
from solvers.cube.engine.tracing import Step, record_search
from solvers.cube.questions.unscramble import GivenCube, Posed, posed, unanswered
from solvers.cube.reader.arguments import given_case
from solvers.cube.reader.goals import GivenMoves, solvable_size
from solvers.display.words import listed
from solvers.protocol import Watcher, unwatched

VIEWS = "twist", "flip", "slice", "corners"


@dataclass(frozen=True)
class Deepening(Trace[Step]):
    view = "solvers.cube.views.trace:DeepeningView"

    colouring: Colouring
    views: tuple[str, ...]


def trace(
    cube: GivenCube,
    watch: Watcher = unwatched,
    *,
    views: Iterable[str] = VIEWS,
    size: int | None = None,
    goal: Goal | str | None = None,
    to: CubeCase | str | None = None,
    moves: GivenMoves | None = None,
) -> Deepening:
    """The search for every shortest solution, with only the tables of those `views` to prune it."""
    views = tuple(dict.fromkeys(views.split() if isinstance(views, str) else views))
    if unknown := [view for view in views if view not in VIEWS]:
        raise ValueError(f"expected views out of {listed(VIEWS)}, found {unknown[0]!r:.40}")
    blank = unanswered(given_case(cube, size and solvable_size(size)), goal, to, moves)
    for reason in blank.faults or (question := posed(blank)).blank.obstacles:
        raise ValueError(f"there is no search to show. {reason}")
    return traced(question, views, watch)


def traced(question: Posed, views: tuple[str, ...], watch: Watcher) -> Deepening:
    blank, element, ways, _ = question
    if len(blank.turns) < len(blank.move_set):
        raise ValueError("a search can be traced only in single moves, and not in algorithms")
    steps, views = record_search(element, ways, blank.move_set, views, watch)
    held = apply(compose(blank.grip, blank.size), blank.colouring)
    return Deepening(*steps.result(), held, views)
