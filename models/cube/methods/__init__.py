"""A method is a list of stages. The files beside this one are the methods that have names."""

from typing import NamedTuple

from models.cube.algorithms import Algorithm
from models.cube.goals import Goal


class Stage(NamedTuple):
    """It reaches its goals, the easiest first, and keeps all that was reached before."""

    name: str
    goals: tuple[Goal, ...]
    moves: tuple[Algorithm, ...]  # each counts as one; none at all means the face turns


class Method(NamedTuple):
    name: str
    stages: tuple[Stage, ...]
