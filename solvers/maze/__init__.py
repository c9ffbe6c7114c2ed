"""Can the piece reach its target, and how?"""

from solvers.maze.questions.advise import advise
from solvers.maze.questions.deal import deal
from solvers.maze.questions.plan import plan
from solvers.maze.questions.solve import solve
from solvers.maze.questions.trace import trace

__all__ = ["advise", "deal", "plan", "solve", "trace"]
