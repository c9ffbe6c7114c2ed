"""What some moves do to a solved puzzle."""

from dataclasses import dataclass
from typing import Generic

from sympy.combinatorics import Permutation

from models.permutations import Puzzle, Word
from solvers.core.answers import Shown
from solvers.core.source import T
from solvers.permutations.reader.puzzles import GivenPosition, given_position


@dataclass(frozen=True)
class Analysis(Shown, Generic[T]):
    """Some moves, and their product."""

    moves: T
    element: Permutation

    @property
    def order(self) -> int:
        return int(self.element.order())


@dataclass(frozen=True)
class PuzzleAnalysis(Analysis[Word]):
    """What a word does to a Puzzle, by the plain model."""

    view = "solvers.permutations.views.analyze:AnalysisView"

    puzzle: Puzzle

    @property
    def after(self) -> tuple[object, ...]:
        return self.puzzle.after(self.element)

    @property
    def solved(self) -> bool:
        return self.puzzle.is_solved(self.element)


def analyze(puzzle: Puzzle, algorithm: GivenPosition) -> PuzzleAnalysis:
    """What do these moves do?"""
    word = given_position(algorithm, puzzle, "algorithm")
    if not isinstance(word, tuple):
        found = "cycles" if isinstance(word, Permutation) else "colours"
        raise ValueError(f"expected moves, found {found}; `group --contains` finds moves for those")
    return PuzzleAnalysis(word, puzzle.compose(word), puzzle)
