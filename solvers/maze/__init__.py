"""Can the piece reach its target, and how?"""

from typing import TYPE_CHECKING

from solvers.core.registry import questions_on_demand

if TYPE_CHECKING:
    from solvers.maze.questions.advise import advise
    from solvers.maze.questions.deal import deal
    from solvers.maze.questions.plan import plan
    from solvers.maze.questions.solve import solve
    from solvers.maze.questions.trace import trace
else:  # so that a command does not wait for the others' imports
    __getattr__ = questions_on_demand("maze")

__all__ = ["advise", "deal", "plan", "solve", "trace"]
