"""The figure that stands for a stepper."""

from solvers import explain
from solvers.core.answers import view_of
from solvers.display.figures import Drawing, column, finished


def frame(step: object) -> Drawing:
    """A title would make it twice as wide, and so too small to read on a phone."""
    return finished(explain(step), column(view_of(step).picture(step)), margin=6)
