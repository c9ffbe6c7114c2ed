"""A minimal unsatisfiable subset of a problem's constraints, by deletion.

Each constraint is dropped in turn. If the rest still have no solution it stays out, and otherwise
every conflict among these needs it. Where propagation shows that there is none, all the
constraints that its chain does not use go too.
"""

from collections.abc import Sequence
from contextlib import suppress

from solvers.constraints.engine.csp import CSP
from solvers.constraints.engine.explanations import Conflict
from solvers.constraints.engine.propagation import Removal, as_deductions, propagate, trace_back
from solvers.constraints.engine.solutions import solutions_of
from solvers.core.budget import Budget, OutOfBudgetError, Share

_FIRST_STEPS = 2_000  # for one search. Each pass over the undecided constraints allows more.
_GROWTH = 4
_PROPAGATION_STEPS = 200_000


def find_conflict(csp: CSP, budget: Budget) -> Conflict:
    """For a problem that is known to have no solution. At the budget, the smallest so far."""
    deletion = _Deletion(csp, budget)
    with suppress(OutOfBudgetError):
        deletion.run()
    return Conflict(
        tuple(csp.constraints[index].label for index in deletion.conflict),
        deletion.necessary.issuperset(deletion.conflict),
        as_deductions(csp.domains, deletion.chain),
    )


class _Deletion:
    """A conflict as it shrinks. Constraints are known by their indices in the problem."""

    def __init__(self, csp: CSP, budget: Budget) -> None:
        self.conflict = list(range(len(csp.constraints)))
        self.chain: list[Removal] = []  # which empties a domain by those constraints, if one does
        self.necessary: set[int] = set()  # without any one, the rest were seen to have a solution
        self._faulty: set[int] = set()  # without any one, the user's code raised an exception
        self._csp = csp
        self._budget = budget

    def run(self) -> None:
        self._propagate(self.conflict)
        steps = _FIRST_STEPS
        while undecided := sorted(set(self.conflict) - self.necessary - self._faulty):
            for index in undecided:
                if index in self.conflict:
                    self._try_dropping(index, steps)
            steps *= _GROWTH

    def _try_dropping(self, dropped: int, steps: int) -> None:
        rest = [index for index in self.conflict if index != dropped]
        narrowed = self._propagate(rest)
        if narrowed is None:
            return
        try:
            solution = next(solutions_of(narrowed, Share(self._budget, steps)), None)
        except OutOfBudgetError:
            self._budget.spend(0)
            return
        except Exception:  # it guarded another constraint, as `b != 0` does `a % b == 0`
            self._faulty.add(dropped)
            return
        if solution is None and narrowed.domains:
            self.conflict, self.chain = rest, []
        else:
            self.necessary.add(dropped)

    def _propagate(self, indices: Sequence[int]) -> CSP | None:
        """Those constraints, on the domains that propagation leaves. None if it refutes them."""
        constraints = tuple(self._csp.constraints[index] for index in indices)
        domains = {v: self._csp.domains[v] for each in constraints for v in each.label.variables}
        share = Share(self._budget, _PROPAGATION_STEPS)
        removals, left = propagate(CSP(domains, constraints), share)
        if all(left.values()):
            self._budget.spend(0)
            return CSP(left, constraints)
        chain = trace_back(domains, removals, Share(self._budget, _PROPAGATION_STEPS))
        used = {id(removal.propagator.constraint) for removal in chain}
        self.conflict = [index for index in indices if id(self._csp.constraints[index]) in used]
        self.chain = chain
        return None
