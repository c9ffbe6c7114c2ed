"""How the search gets from a game to its verdict."""

from dataclasses import dataclass

from models.maze.board import Game
from solvers.core.traces import Trace
from solvers.maze import shortcuts
from solvers.maze.engine.tracing import Step, record_search
from solvers.maze.reader.games import Given, given_position


@dataclass(frozen=True)
class MazeTrace(Trace[Step]):
    """The breadth-first searches that follow each move of a game."""

    view = "solvers.maze.views.trace:MazeTraceView"

    game: Game
    is_won: bool


def trace(game: Given, *, relaxed: bool = False, skip_far: bool = False) -> MazeTrace:
    """Each move in turn, until one wins. The two switches are the shortcuts that `solve` takes."""
    position = given_position(game)
    if (relaxed or skip_far) and not shortcuts.allows_trace_switches(position):
        relaxed = skip_far = False
    recorder, is_won = record_search(position, relaxed, skip_far)
    return MazeTrace(*recorder.result(), position.game, is_won)
