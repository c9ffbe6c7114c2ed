"""Is the cube solved, what does an algorithm do, and which moves solve this cube?"""

from typing import TYPE_CHECKING

from solvers.core.registry import questions_on_demand

if TYPE_CHECKING:
    from solvers.cube.questions.analyze import analyze
    from solvers.cube.questions.check import check
    from solvers.cube.questions.group import group
    from solvers.cube.questions.scramble import scramble
    from solvers.cube.questions.solve import solve
    from solvers.cube.questions.trace import trace
    from solvers.cube.questions.unscramble import unscramble
else:  # `solve` and `analyze` do without NumPy
    __getattr__ = questions_on_demand("cube")

__all__ = ["analyze", "check", "group", "scramble", "solve", "trace", "unscramble"]
