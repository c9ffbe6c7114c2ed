"""Is the cube solved, what does an algorithm do, and which moves solve this cube?"""

from solvers.cube.questions.analyze import analyze
from solvers.cube.questions.group import group
from solvers.cube.questions.scramble import scramble
from solvers.cube.questions.solve import solve
from solvers.cube.questions.trace import trace
from solvers.cube.questions.unscramble import unscramble

__all__ = ["analyze", "group", "scramble", "solve", "trace", "unscramble"]
