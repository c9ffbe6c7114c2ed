"""Questions about the puzzles, and how they are answered."""

from models.exports import keep_old_paths
from solvers.core.answers import details, draw, explain
from solvers.core.errors import InputError, Note
from solvers.core.registry import load_solver
from solvers.core.source import Source
from solvers.protocol import Solver

__version__ = "0.2.0"
__all__ = ["InputError", "Note", "Solver", "Source", "details", "draw", "explain", "load_solver"]

keep_old_paths(
    {
        f"solvers.{name}": f"solvers.core.{name}"
        for name in ("answers", "errors", "registry", "source")
    }
)
