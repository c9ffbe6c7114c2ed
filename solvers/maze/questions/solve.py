"""Whether one push and one walk reach the target, and which."""

from dataclasses import dataclass, replace

from models.maze.board import Game, Square
from models.maze.graph import winning_turns
from models.maze.pushes import Position, Turn
from solvers.core.answers import Shown, Unpacks
from solvers.maze import shortcuts
from solvers.maze.questions.trace import MazeTrace
from solvers.maze.questions.trace import trace as trace_search
from solvers.maze.reader.games import Given, given_position


@dataclass(frozen=True, eq=False)
class MazeAnswer(Shown, Unpacks):
    """The verdict on a game. Its winning moves are found only when they are asked for."""

    view = "solvers.maze.views.solve:SolveView"

    game: Game
    solved: bool
    last: Square | None = None
    trace: MazeTrace | None = None
    given: Position | None = None  # kept for its class, which may have rules of its own

    _fields = "game", "solved"

    @property
    def position(self) -> Position:
        if self.given is None:
            return Position(self.game, self.last)
        return replace(self.given, game=self.game, last=self.last)

    @property
    def verdict(self) -> str:
        return "You can win in one move." if self.solved else "Bad luck!"

    def moves(self) -> list[Turn]:
        """Every winning move, shortest walk first."""
        if not self.solved:
            return []
        position = self.position
        turns = winning_turns(position, shortcuts.graph_builder(position))
        return sorted(turns, key=lambda turn: len(turn.path))


def solve(game: Given, *, plain: bool = False, trace: bool = False) -> MazeAnswer:
    """Can the piece reach its target after one push?"""
    position = given_position(game)
    solved = shortcuts.wins(position, plain)
    search = trace_search(position) if trace else None
    return MazeAnswer(position.game, solved, position.last, search, position)
