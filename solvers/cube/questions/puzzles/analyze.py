"""What some moves do to any puzzle."""

from dataclasses import dataclass

from sympy.combinatorics import Permutation

from models.permutations import Puzzle, Word
from solvers.core.answers import Dealt, Shown
from solvers.cube.reader.arguments import given_puzzle
from solvers.permutations.reader.puzzles import GivenPuzzle, WordOrPermutation, given_position


@dataclass(frozen=True)
class Effect(Shown):
    view = "solvers.cube.views.puzzles.analyze:EffectView"

    puzzle: Puzzle
    moves: Word

    @property
    def element(self) -> Permutation:
        return self.puzzle.compose(self.moves)

    @property
    def order(self) -> int:
        return int(self.element.order())

    @property
    def after(self) -> tuple[object, ...]:
        return self.puzzle.after(self.element)

    @property
    def solved(self) -> bool:
        return self.puzzle.is_solved(self.element)


def effect_on(given: GivenPuzzle, moves: WordOrPermutation | str | Dealt[str]) -> Effect:
    puzzle = given_puzzle(given)
    if isinstance(word := given_position(moves, puzzle, "algorithm"), Permutation):
        raise ValueError("expected moves, found cycles; `group --contains` finds moves for those")
    return Effect(puzzle, word)
