"""The one place where the maze chooses between its shortcuts and the plain model.

    question       shortcut                                 plain model
    verdict        verdicts.py: pruning and a relaxation    `winning_turns`
    plan           planner.py: iterative deepening          plain.py: breadth-first search
    advice         minimax.py, on bitboards                 plain.py: minimax
    explanation    verdicts.py: the lazy graph              `board_graph`
    trace          its two switches, as asked               both off

The shortcuts were tested against the built-in rules, and answer for no others. So the plain model
answers if it is asked for, if the model's code has been edited, or if it is given a subclass.
"""

from collections.abc import Iterator

from models.maze.board import Board, Game
from models.maze.graph import GraphOf, board_graph, winning_turns
from models.maze.pushes import Move, Position
from solvers.core.checksums import edited, note_if_edited
from solvers.core.errors import note
from solvers.maze.engine import minimax, verdicts
from solvers.maze.engine.plain import PlainMinimax, PlainPlanner
from solvers.maze.engine.planner import Outcome, Planner
from solvers.protocol import Watcher


def _is_built_in(position: Position) -> bool:
    """A subclass of Card cannot get this far: a Game and a Board turn it into a Card."""
    game = position.game
    return type(position) is Position and type(game) is Game and type(game.board) is Board


def _needs_plain_model(position: Position, plain: bool) -> bool:
    return plain or note_if_edited("maze") or not _is_built_in(position)


def wins(position: Position, plain: bool = False) -> bool:
    """Whether one turn reaches the target."""
    if _needs_plain_model(position, plain):
        return any(winning_turns(position))
    return verdicts.wins(position)


def find_plan(position: Position, max_turns: int, watch: Watcher, plain: bool) -> Outcome:
    """A plan of the fewest turns, if one is found."""
    planner = PlainPlanner if _needs_plain_model(position, plain) else Planner
    return planner(position, watch).search(max_turns)


def evaluations(
    position: Position, watch: Watcher, plain: bool, only: Move | None = None
) -> Iterator[minimax.Evaluation]:
    """How each move, or only the one given, fares against the opponent's replies."""
    if _needs_plain_model(position, plain):
        return PlainMinimax(position, watch).evaluations(only)
    return minimax.evaluations(position, watch, only=only)


def graph_builder(position: Position) -> GraphOf:
    """How to make the graphs that explain an answer. Any note was given with the answer."""
    if edited("maze") or not _is_built_in(position):
        return board_graph
    return verdicts.LazyGraph


def allows_trace_switches(position: Position) -> bool:
    """Whether a trace may prune and relax. If not, a note says so."""
    if edited("maze"):
        rules = "your edited model"
    elif not _is_built_in(position):
        rules = "your subclass"
    else:
        return True
    note(f"note: the shortcuts may not hold for {rules}, so the trace takes neither")
    return False
