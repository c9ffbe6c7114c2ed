"""The Solver for any StateSpace."""

from typing import Any

from models.graphs import StateSpace
from solvers.core.general import GeneralSolver
from solvers.graphs.questions.solve import PathAnswer, solve


class GraphSolver(GeneralSolver):
    """Finds a cheapest path, or shows that no goal can be reached."""

    def solve(self, case: StateSpace[Any]) -> PathAnswer:
        return solve(case, self.request)
