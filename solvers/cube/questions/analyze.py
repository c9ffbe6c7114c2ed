"""What an algorithm does."""

from dataclasses import dataclass

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.moves import Colouring, apply, compose, solved
from solvers.answers import Shown
from solvers.cube.reader.given import given_moves


@dataclass(frozen=True)
class Analysis(Shown):
    moves: Algorithm
    element: Permutation
    size: int

    @property
    def order(self) -> int:
        return int(self.element.order())

    @property
    def after(self) -> Colouring:
        return apply(self.element, solved(self.size))


def analyze(algorithm: Algorithm | str, size: int = 3) -> Analysis:
    """What do these moves do to a solved cube?"""
    moves = given_moves(algorithm, size)
    return Analysis(moves, compose(moves, size), size)
