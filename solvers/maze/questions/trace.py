"""How the search gets from a game to its verdict."""

from dataclasses import dataclass

from models.maze.board import Game
from solvers.core.checksums import edited
from solvers.core.errors import note
from solvers.core.traces import Trace
from solvers.maze.engine.tracing import Step, recorded
from solvers.maze.reader.games import Given, given_position


@dataclass(frozen=True)
class Spreading(Trace[Step]):
    view = "solvers.maze.views.trace:SpreadingView"

    game: Game


def trace(game: Given, *, relaxed: bool = False, skip_far: bool = False) -> Spreading:
    """Each move in turn, until one wins. The two switches are the shortcuts that `solve` takes."""
    position = given_position(game)
    if (relaxed or skip_far) and edited("maze"):
        note("note: the shortcuts may not hold for your edited model, so the trace takes neither")
        relaxed = skip_far = False
    return Spreading(*recorded(position, relaxed, skip_far).result(), position.game)
