"""Whether one push and one walk reach the target, and which."""

from dataclasses import dataclass

from models.maze.board import Game, Square
from models.maze.graph import winning_turns
from models.maze.pushes import Position, Turn
from solvers.answers import Shown, Unpacks
from solvers.maze.engine.verdicts import wins
from solvers.maze.reader.games import Given, given_position


@dataclass(frozen=True, eq=False)
class MazeAnswer(Shown, Unpacks):
    game: Game
    solved: bool
    last: Square | None = None

    _fields = "game", "solved"

    @property
    def position(self) -> Position:
        return Position(self.game, self.last)

    @property
    def verdict(self) -> str:
        return "You can win in one move." if self.solved else "Bad luck!"

    def moves(self) -> list[Turn]:
        """Every winning move, shortest walk first."""
        turns = winning_turns(self.position) if self.solved else ()
        return sorted(turns, key=lambda turn: len(turn.path))


def solve(game: Given) -> MazeAnswer:
    """Can the piece reach its target after one push?"""
    position = given_position(game)
    return MazeAnswer(position.game, wins(position), position.last)
