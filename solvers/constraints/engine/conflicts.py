"""A minimal unsatisfiable subset of a problem's constraints, by deletion.

Each constraint is dropped in turn. If the rest still have no solution it stays out, and otherwise
every conflict among these needs it. Where propagation shows that there is none, all the
constraints that its chain does not use go too.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from solvers.constraints.csp import CSP, Label
from solvers.constraints.engine.propagation import (
    Deduction,
    Removal,
    as_deductions,
    propagate,
    replayed,
    trace_back,
)
from solvers.constraints.engine.weighted_search import WeightedSearch
from solvers.core.budget import Budget, OutOfBudgetError, Share

_FIRST_STEPS = 10_000  # for one search. Each pass over the undecided constraints allows more.
_GROWTH = 4
_PROPAGATION_STEPS = 200_000


class Conflict(NamedTuple):
    """Constraints that cannot all hold: an unsatisfiable subset."""

    constraints: tuple[Label, ...]
    is_minimal: bool  # with any one dropped, the rest were shown to have a solution
    deductions: tuple[Deduction, ...]  # that empty a domain; none if it takes a search


def find_conflict(csp: CSP, budget: Budget) -> Conflict:
    """For a problem that is known to have no solution. At the budget, the best so far."""
    deletion = _Deletion(csp, budget)
    with suppress(OutOfBudgetError):
        deletion.run()
    indices, chain = deletion.conflict, deletion.chain
    is_minimal = deletion.necessary.issuperset(indices)
    if not is_minimal and deletion.explained:  # a chain is worth more than a few drops
        indices, chain = deletion.explained
    chain = replayed(csp.domains, chain, Share(budget, _PROPAGATION_STEPS))
    labels = tuple(csp.constraints[index].label for index in indices)
    return Conflict(labels, is_minimal, as_deductions(csp.domains, chain))


class _Deletion:
    """A conflict as it shrinks. Constraints are known by their indices in the problem."""

    def __init__(self, csp: CSP, budget: Budget) -> None:
        self.conflict = list(range(len(csp.constraints)))
        self.chain: list[Removal] = []  # which empties a domain by those constraints, if one does
        self.explained: tuple[list[int], list[Removal]] | None = None  # the last with a chain
        self.necessary: set[int] = set()  # without any one, the rest were seen to have a solution
        self._faulty: set[int] = set()  # without any one, the user's code raised an exception
        self._csp = csp
        self._budget = budget
        self._search = WeightedSearch()

    def run(self) -> None:
        self._propagate(self.conflict)
        steps = _FIRST_STEPS
        while undecided := self._undecided(self.conflict):
            block = 1  # it doubles while drops succeed, as most do in a large problem
            while undecided := self._undecided(undecided):
                if self._drop(undecided[:block], steps):
                    block *= 2
                elif block > 1:
                    block //= 2
                else:
                    del undecided[0]
            steps *= _GROWTH

    def _undecided(self, indices: Sequence[int]) -> list[int]:
        return sorted(set(indices).intersection(self.conflict) - self.necessary - self._faulty)

    def _drop(self, dropped: Sequence[int], steps: int) -> bool:
        """Drops the constraints, if the rest are shown to have no solution."""
        self._budget.spend()
        rest = sorted(set(self.conflict).difference(dropped))
        # Where propagation cannot refute the whole, it cannot refute a part.
        csp = self._propagate(rest) if self.chain else self._part(rest)
        if csp is None:
            return True
        try:
            if not self._search.has_solution(csp, Share(self._budget, steps)):
                self.conflict, self.chain = rest, []
                return True
            finding = self.necessary
        except OutOfBudgetError:
            return False
        except Exception:  # a guard has gone, as `b != 0` is for `a % b == 0`
            finding = self._faulty
        if len(dropped) == 1:
            finding.update(dropped)
        return False

    def _part(self, indices: Sequence[int]) -> CSP:
        """Those constraints, and only their variables."""
        constraints = tuple(self._csp.constraints[index] for index in indices)
        variables = (variable for each in constraints for variable in each.label.variables)
        return CSP({variable: self._csp.domains[variable] for variable in variables}, constraints)

    def _propagate(self, indices: Sequence[int]) -> CSP | None:
        """The part, on the domains that propagation leaves. None if that is the new conflict."""
        part = self._part(indices)
        removals, left = propagate(part, Share(self._budget, _PROPAGATION_STEPS))
        if all(left.values()):
            return part._replace(domains=left)
        chain = trace_back(part.domains, removals, Share(self._budget, _PROPAGATION_STEPS))
        used = {id(removal.propagator.constraint) for removal in chain}
        self.conflict = [index for index in indices if id(self._csp.constraints[index]) in used]
        self.chain = chain
        self.explained = self.conflict, chain
        return None
