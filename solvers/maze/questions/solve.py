"""Whether one push and one walk reach the target, and which."""

from dataclasses import dataclass

from models.maze.board import Game, Square
from models.maze.graph import winning_turns
from models.maze.pushes import Position, Turn
from solvers.core.answers import Shown, Unpacks
from solvers.core.checksums import gives_way
from solvers.maze.engine.verdicts import quickest_graph, wins
from solvers.maze.questions.trace import Spreading
from solvers.maze.questions.trace import trace as traced
from solvers.maze.reader.games import Given, given_position


@dataclass(frozen=True, eq=False)
class MazeAnswer(Shown, Unpacks):
    view = "solvers.maze.views.solve:SolveView"

    game: Game
    solved: bool
    last: Square | None = None
    trace: Spreading | None = None

    _fields = "game", "solved"

    @property
    def position(self) -> Position:
        return Position(self.game, self.last)

    @property
    def verdict(self) -> str:
        return "You can win in one move." if self.solved else "Bad luck!"

    def moves(self) -> list[Turn]:
        """Every winning move, shortest walk first."""
        turns = winning_turns(self.position, quickest_graph()) if self.solved else ()
        return sorted(turns, key=lambda turn: len(turn.path))


def solve(game: Given, *, plain: bool = False, trace: bool = False) -> MazeAnswer:
    """Can the piece reach its target after one push?"""
    position = given_position(game)
    solved = any(winning_turns(position)) if plain or gives_way("maze") else wins(position)
    return MazeAnswer(position.game, solved, position.last, traced(position) if trace else None)
