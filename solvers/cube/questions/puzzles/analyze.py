"""What some moves do to any puzzle."""

from dataclasses import dataclass

from sympy.combinatorics import Permutation

from models.cube.puzzle import Puzzle, Word
from solvers.answers import Dealt, Shown
from solvers.cube.reader.puzzles import GivenPuzzle, Position, given_position, given_puzzle


@dataclass(frozen=True)
class Effect(Shown):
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


def effect_on(given: GivenPuzzle, moves: Position | str | Dealt[str]) -> Effect:
    puzzle = given_puzzle(given)
    if isinstance(word := given_position(moves, puzzle, "algorithm"), Permutation):
        raise ValueError("expected moves, found cycles; `group --contains` finds moves for those")
    return Effect(puzzle, word)
