"""`puzzles maze plan`, `advise` and `deal`."""

from collections.abc import Sequence
from typing import Any

from models.maze.notation import write_position
from solvers import maze
from solvers.console.inputs import numbered, read_cases, refusals
from solvers.console.report import Output, Report
from solvers.maze.reader.games import read_games


def plan(files: Sequence[str], max_turns: int, only: int | None, output: Output) -> None:
    with Report(output, "plan", "Case") as report:
        for number, game in numbered(read_cases("maze", read_games, files, report), only):
            report.tell(maze.plan(game, max_turns, report.watch), number)


def advise(files: Sequence[str], only: int | None, output: Output) -> None:
    with Report(output, "advise", "Case") as report:
        for number, game in numbered(read_cases("maze", read_games, files, report), only):
            report.tell(maze.advise(game, report.watch), number)


def deal(glyphs: bool, **options: Any) -> None:
    with refusals(), Report(Output(), "deal") as report:
        for position in maze.deal(**options):
            report.write(write_position(position, glyphs) + "\n")
