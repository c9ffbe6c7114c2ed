"""Backtracking that learns from its dead ends, for the many like problems of one conflict.

The library orders variables by fixed degrees, and starts each search afresh. Here a variable gains
weight at each dead end, and the next is the one with the fewest values for its weight: a form of
dom/wdeg (Boussemart and others, 2004). The checks are still the library's own.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import Any

from constraint import Domain, Solver

from solvers.constraints.csp import CSP
from solvers.constraints.engine.solutions import Assignment, solutions_of
from solvers.core.budget import Budget


class WeightedSearch(Solver):  # type: ignore[misc]
    """Forward checking, with weights and a last solution that carry over to the next problem."""

    def __init__(self) -> None:
        self._weights: defaultdict[Hashable, int] = defaultdict(lambda: 1)
        self._last: Assignment = {}
        self._scopes: defaultdict[Hashable, list[tuple[Hashable, ...]]] = defaultdict(list)

    def has_solution(self, csp: CSP, budget: Budget) -> bool:
        """Raises OutOfBudgetError if the budget is spent first."""
        self._scopes.clear()
        for _, label in csp.constraints:
            for variable in label.variables:
                self._scopes[variable].append(label.variables)
        solution = next(solutions_of(csp, budget, self), None)
        self._last.update(solution or {})
        return solution is not None or not csp.domains

    def getSolutionIter(
        self, domains: dict[Hashable, Domain], _: Any, checks: Any
    ) -> Iterator[Assignment]:
        assignment: Assignment = {}
        neighbours: dict[Hashable, set[Hashable]] = {}

        def extensions(variable: Hashable) -> Iterator[bool]:
            """Gives the variable each value that passes its checks, and then takes it back."""
            if variable not in neighbours:
                neighbours[variable] = set().union(*self._scopes[variable]) - {variable}
            open_domains = [domains[each] for each in neighbours[variable].difference(assignment)]
            last = self._last.get(variable)
            for value in sorted(domains[variable], key=lambda each: each is not last):
                assignment[variable] = value
                for domain in open_domains:
                    domain.pushState()
                for constraint, scope in checks[variable]:
                    if not constraint(scope, domains, assignment, True):
                        for culprit in variable, *(each for each in scope if not domains[each]):
                            self._weights[culprit] += 1
                        break
                else:
                    yield True
                for domain in open_domains:
                    domain.popState()
            del assignment[variable]

        stack = [extensions(self._choose(domains, assignment))]
        while stack:
            if not next(stack[-1], False):
                stack.pop()
            elif len(assignment) == len(domains):
                yield dict(assignment)
            else:
                stack.append(extensions(self._choose(domains, assignment)))

    def _choose(self, domains: dict[Hashable, Domain], assignment: Assignment) -> Hashable:
        free = []
        for variable, domain in domains.items():
            if variable not in assignment:
                if len(domain) == 1:
                    return variable
                free.append(variable)
        return min(free, key=lambda each: len(domains[each]) / self._weights[each])
