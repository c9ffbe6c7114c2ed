"""One file for each command (its text, JSON and picture), and how the puzzle is drawn."""

from typing import TYPE_CHECKING

from models.exports import each_on_demand
from solvers.cube.views.words import describe_grip, describe_move
from solvers.permutations.views import in_brackets

if TYPE_CHECKING:
    from solvers.cube.views.mending import mend
    from solvers.cube.views.stages import stage_names
else:  # `solve` and `analyze` do without NumPy
    __getattr__ = each_on_demand(
        __name__, mend=f"{__name__}.mending", stage_names=f"{__name__}.stages"
    )

__all__ = ["describe_grip", "describe_move", "in_brackets", "mend", "stage_names"]
