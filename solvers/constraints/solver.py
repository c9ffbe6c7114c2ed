"""The general solver for a constraint.Problem."""

from constraint import Problem

from solvers.constraints.questions.solve import ConstraintAnswer, solve
from solvers.core.general import GeneralSolver


class ConstraintSolver(GeneralSolver):
    """Backtracking with forward checking, and a conflict for a no."""

    def solve(self, case: Problem) -> ConstraintAnswer:
        return solve(case, self.request)
