"""Can the piece reach its target, and how?"""

from solvers.maze.questions.plan import plan
from solvers.maze.questions.solve import solve

__all__ = ["plan", "solve"]
