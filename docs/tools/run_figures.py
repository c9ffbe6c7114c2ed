"""The figures of the page on `puzzles run`."""

from pathlib import Path

from solvers import draw, run
from solvers.display.figures import Drawing

MODELS = Path(__file__).parents[1] / "examples" / "models"


def conflict() -> Drawing:
    return draw(run(MODELS / "timetable.py"))


FIGURES = [conflict]
