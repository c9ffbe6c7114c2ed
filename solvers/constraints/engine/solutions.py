"""A problem's solutions, found by python-constraint's backtracking search under a budget."""

from collections.abc import Hashable, Iterator
from typing import Any

from constraint import Constraint, Problem

from solvers.core.budget import Budget

Assignment = dict[Hashable, Any]  # a value for some of the variables; a solution has one for each


class _Spender(Constraint):  # type: ignore[misc]
    """A constraint that forbids nothing, and spends a step each time that it is checked."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget

    def __call__(self, *_: Any) -> bool:
        self.budget.spend()
        return True


def spending(budget: Budget) -> Constraint:
    """A constraint that bounds the search of any problem that it is added to, on all variables.

    A step is a value tried that the earlier constraints let pass.
    """
    return _Spender(budget)


def solutions(problem: Problem, budget: Budget | None = None) -> Iterator[Assignment]:
    """Each solution as it is found. Raises OutOfBudgetError if the budget is spent first."""
    if budget is None:
        yield from problem.getSolutionIter()
        return
    spender = _Spender(budget)
    problem.addConstraint(spender)
    try:
        yield from problem.getSolutionIter()
    finally:  # the problem may be the caller's, and a constraint cannot be taken off it
        spender.budget = Budget()
