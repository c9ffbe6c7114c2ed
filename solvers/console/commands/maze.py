"""`puzzles maze plan`, `advise` and `deal`."""

from collections.abc import Sequence
from typing import Any

from models.notation.maze import write_position
from solvers import maze
from solvers.console.inputs import numbered, read_cases, refusals
from solvers.console.report import Output, Report
from solvers.core.answers import first_cases
from solvers.maze.questions.deal import dealt_games
from solvers.maze.reader.games import read_games


def plan(files: Sequence[str], only: int | None, output: Output, **options: Any) -> None:
    with Report(output, "plan", "Case") as report:
        for number, game in numbered(read_cases("maze", read_games, files, report), only):
            report.tell(maze.plan(game, watch=report.watch, **options), number)


def advise(files: Sequence[str], only: int | None, output: Output, plain: bool) -> None:
    with Report(output, "advise", "Case") as report:
        for number, game in numbered(read_cases("maze", read_games, files, report), only):
            report.tell(maze.advise(game, report.watch, plain=plain), number)


def deal(seed: int | None, count: int, size: int, glyphs: bool) -> None:
    with refusals(), Report(Output(), "deal") as report:
        for position in first_cases(dealt_games(seed, size), count):
            report.write(write_position(position, glyphs) + "\n")
