"""Questions about the puzzles, and how they are answered."""

from solvers.answers import details, draw, explain
from solvers.errors import InputError, Note
from solvers.protocol import Solver
from solvers.registry import load_solver
from solvers.source import Source

__version__ = "0.2.0"
__all__ = ["InputError", "Note", "Solver", "Source", "details", "draw", "explain", "load_solver"]
