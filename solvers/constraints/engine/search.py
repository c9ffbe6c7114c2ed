"""The search for a whole problem: its solutions kept or only counted, and how far it got."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from solvers.constraints.csp import CSP, Label
from solvers.constraints.engine.propagation import propagate
from solvers.constraints.engine.solutions import solutions_of
from solvers.core.budget import Budget, OutOfBudgetError, Share

_STEPS_BEFORE_PROPAGATION = 20_000
_PROPAGATION_STEPS = 200_000
_STEPS_FOR_ONE_CONSTRAINT = 1_000


class Search(Budget):
    """Backtracking within another budget. A step is a value tried.

    If it is long in finding a first solution, arc consistency is tried once. That refutes at
    once some problems on which backtracking would never end, such as 20 pigeons in 19 holes.
    """

    def __init__(self, csp: CSP, budget: Budget) -> None:
        super().__init__()
        self.found = 0
        self.kept: list[tuple[Any, ...]] = []  # for each solution, the value of each variable
        self.is_complete = False  # there is no solution but those found
        self._csp = csp
        self._budget = budget

    def run(self, most: int | None, keep: int) -> None:
        """Finds that many solutions, or all, and keeps the first few."""
        with suppress(OutOfBudgetError):
            for solution in islice(solutions_of(self._csp, self), most):
                if self.found < keep:
                    self.kept.append(tuple(solution[name] for name in self._csp.domains))
                self.found += 1
            self.is_complete = self.found != most

    def spend(self, steps: int = 1) -> None:
        self.spent += steps
        self._budget.spend(steps)
        if self.spent == _STEPS_BEFORE_PROPAGATION and not self.found:
            _, domains = propagate(self._csp, Share(self._budget, _PROPAGATION_STEPS))
            if not all(domains.values()):
                self.is_complete = True
                raise OutOfBudgetError


def unsatisfiable_alone(csp: CSP, budget: Budget) -> Iterator[Label]:
    """The constraints that a short search shows no values can meet."""
    for constraint in csp.constraints:
        if budget.is_spent:
            return
        domains = {name: csp.domains[name] for name in constraint.label.variables}
        share = Share(budget, _STEPS_FOR_ONE_CONSTRAINT)
        with suppress(Exception):  # out of budget, or it needs another constraint as its guard
            if next(solutions_of(CSP(domains, (constraint,)), share), None) is None:
                yield constraint.label
