"""One file for each command (its text, JSON and picture), and how the puzzle is drawn."""

from solvers.cube.views.words import describe_grip, describe_move
from solvers.permutations.views import in_brackets

__all__ = ["describe_grip", "describe_move", "in_brackets"]
