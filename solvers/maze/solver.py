"""The maze behind the Solver protocol."""

from collections.abc import Iterator

from models.maze.board import Game
from models.maze.pushes import Position
from solvers.core.source import Source
from solvers.maze.questions.solve import MazeAnswer, solve
from solvers.maze.reader.games import read_games
from solvers.protocol import Solver


class MazeSolver(Solver[Game | Position, MazeAnswer]):
    """Reads games, and says whether one turn wins each."""

    def __init__(self, plain: bool = False, trace: bool = False) -> None:
        self._plain = plain
        self._trace = trace

    def read(self, source: Source | str) -> Iterator[Game | Position]:
        return read_games(Source.of(source))

    def solve(self, case: Game | Position) -> MazeAnswer:
        return solve(case, plain=self._plain, trace=self._trace)

    def verdict(self, answer: MazeAnswer) -> str:
        return answer.verdict


SOLVER = MazeSolver()
