"""How IDA* finds the shortest way to a goal."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from models.cube.goals import Goal
from models.cube.moves import Colouring, CubeCase
from models.cube.turns import Move
from solvers.answers import Dealt
from solvers.cube.questions.unscramble import Posed, posed
from solvers.display.words import listed
from solvers.protocol import Watcher, unwatched
from solvers.traces import Trace

if TYPE_CHECKING:
    from solvers.cube.engine.tracing import Step  # noqa: F401

VIEWS = "twist", "flip", "slice", "corners"


@dataclass(frozen=True)
class Deepening(Trace["Step"]):
    colouring: Colouring
    views: tuple[str, ...]


def trace(
    cube: CubeCase | str | Dealt[CubeCase],
    watch: Watcher = unwatched,
    *,
    views: Iterable[str] = VIEWS,
    size: int | None = None,
    goal: Goal | str | None = None,
    to: CubeCase | str | None = None,
    moves: Iterable[Move | str] | str | None = None,
) -> Deepening:
    """The search for every shortest solution, with only the tables of those `views` to prune it."""
    views = tuple(dict.fromkeys(views.split() if isinstance(views, str) else views))
    if unknown := [view for view in views if view not in VIEWS]:
        raise ValueError(f"expected views out of {listed(VIEWS)}, found {unknown[0]!r:.40}")
    question = posed(cube, size, goal, to, moves)
    for reason in question.blank.faults + question.blank.obstacles:
        raise ValueError(f"there is no search to show. {reason}")
    return traced(question, views, watch)


def traced(question: Posed, views: tuple[str, ...], watch: Watcher) -> Deepening:
    from solvers.cube.engine.tracing import recorded  # every other answer does without NumPy

    blank, element, ways = question.blank, question.element, question.ways
    steps, views = recorded(element, ways, blank.turns, views, watch)
    return Deepening(*steps.result(), blank.colouring, views)
