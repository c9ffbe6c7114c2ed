"""The general solver for a group of permutations."""

from typing import Any

from models.permutations import Puzzle
from solvers.core.general import GeneralSolver
from solvers.permutations.questions.solve import PermutationAnswer, count_positions, solve_position


class PermutationSolver(GeneralSolver):
    """A case is a Puzzle and a position to solve, or a Puzzle alone to count."""

    def solve(self, case: Puzzle | tuple[Puzzle, Any]) -> PermutationAnswer:
        if isinstance(case, Puzzle):
            return count_positions(case, self.request)
        puzzle, position = case
        return solve_position(puzzle, position, self.request)
