"""Questions about the puzzles, and how they are answered."""

from typing import TYPE_CHECKING

from models.exports import keep_old_paths, on_demand
from solvers.core.answers import details, draw, explain
from solvers.core.errors import InputError, ModelError, Note
from solvers.core.registry import load_solver
from solvers.core.source import Source
from solvers.protocol import Solver

if TYPE_CHECKING:
    from solvers.core.tracebacks import describe_error
    from solvers.general import run, solve
else:  # the contests' commands must not pay for these
    __getattr__ = on_demand(__name__, "solvers.general", "solvers.core.tracebacks")

__version__ = "0.2.0"
__all__ = [
    "InputError",
    "ModelError",
    "Note",
    "Solver",
    "Source",
    "describe_error",
    "details",
    "draw",
    "explain",
    "load_solver",
    "run",
    "solve",
]

keep_old_paths(
    {
        f"solvers.{name}": f"solvers.core.{name}"
        for name in ("answers", "errors", "registry", "source")
    }
)
