"""`puzzles maze plan`."""

from collections.abc import Sequence

from solvers import maze
from solvers.console.inputs import numbered, read_cases
from solvers.console.report import Output, Report
from solvers.maze.reader import read_games


def plan(files: Sequence[str], max_turns: int, only: int | None, output: Output) -> None:
    with Report(output, "plan", "Case") as report:
        for number, game in numbered(read_cases("maze", read_games, files, report), only):
            report.tell(maze.plan(game, max_turns, report.watch), number)
