"""A problem's solutions, found by python-constraint's backtracking search under a budget."""

from collections.abc import Hashable, Iterator
from copy import copy
from typing import Any

from constraint import BacktrackingSolver, Constraint, Problem, Solver

from solvers.constraints.csp import CSP, holds
from solvers.core.budget import Budget, OutOfBudgetError

Assignment = dict[Hashable, Any]  # a value for some of the variables; a solution has one for each


class _Spender(Constraint):  # type: ignore[misc]
    """A constraint that forbids nothing, and spends a step each time that it is checked."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.assignment: Assignment = {}  # the search's own, as it stands

    def __call__(self, _: Any, __: Any, assignment: Assignment, ___: Any = None) -> bool:
        self.assignment = assignment
        self.budget.spend()
        return True


def spending(budget: Budget) -> Constraint:
    """A constraint that bounds the search of any problem that it is added to, on all variables.

    A step is a value tried that the earlier constraints let pass.
    """
    return _Spender(budget)


def solutions_of(csp: CSP, budget: Budget, solver: Solver | None = None) -> Iterator[Assignment]:
    """Each solution as it is found. Raises OutOfBudgetError if the budget is spent first.

    Unlike the library's default, BacktrackingSolver breaks ties by the smallest domain.
    """
    if not all(csp.domains.values()):
        return
    problem = Problem(solver or BacktrackingSolver())
    for variable, values in csp.domains.items():
        problem.addVariable(variable, values)
    spender = _Spender(budget)
    problem.addConstraint(spender)
    for constraint, label in csp.constraints:
        problem.addConstraint(copy(constraint), label.variables)  # preprocessing may change it
    try:
        yield from problem.getSolutionIter()
    except OutOfBudgetError:
        raise
    except Exception as error:
        _blame(error, csp, spender.assignment)
        raise


def _blame(error: Exception, csp: CSP, assignment: Assignment) -> None:
    """Notes which constraint raised the error. To wrap each one instead would slow the search."""
    # Some constraints look at a partial assignment, but the others are the likelier.
    filled = {variable: values[0] for variable, values in csp.domains.items()} | assignment
    suspects = sorted(
        csp.constraints, key=lambda each: len(each.label.variables - assignment.keys())
    )
    for constraint in suspects:
        scope = constraint.label.variables
        if len(scope) == 1 and scope[0] not in assignment:  # checked before the search
            cases = [{scope[0]: value} for value in csp.domains[scope[0]]]
        else:
            cases = [filled]
        for case in cases:
            try:
                holds(constraint, case)
            except Exception as again:
                if repr(again) == repr(error):
                    values = ", ".join(f"{variable} = {case[variable]!r}" for variable in scope)
                    error.add_note(f"This was in {constraint.label.name}, with {values}.")
                    return
