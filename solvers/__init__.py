"""Questions about the puzzles, and how they are answered."""

from solvers.errors import InputError
from solvers.protocol import Solver
from solvers.registry import load_solver
from solvers.source import Source

__version__ = "0.1.0"
__all__ = ["InputError", "Solver", "Source", "load_solver"]
