"""`puzzles maze plan`."""

from collections.abc import Sequence

from solvers.inputs import numbered_cases
from solvers.maze import itinerary, planner
from solvers.report import Output, Report


def plan(files: Sequence[str], max_turns: int, only: int | None, output: Output) -> None:
    with Report(output, "plan") as report:
        for number, game in numbered_cases("maze", files, only, report):
            found = itinerary.Plan(game, planner.plan(game, max_turns, report.watch), max_turns)
            title = f"Case {number}: {itinerary.headline(found)}"
            report.draw(itinerary, found, title, number)
            report.tell(itinerary, found, title, case=number)
