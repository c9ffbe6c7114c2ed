"""A record of python-constraint's own backtracking search.

The library has no hooks, but it calls a variable's constraints for each value that it tries. So
each constraint is wrapped in another, which records what the real one does to the domains.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple

from constraint import Constraint, FunctionConstraint, Solver

from solvers.constraints.csp import CSP, Label, LabelledConstraint
from solvers.constraints.engine.solutions import Assignment, solutions_of
from solvers.core.budget import Budget
from solvers.core.traces import Recorder

Domains = dict[Hashable, list[Any]]
Scope = Sequence[Hashable]  # the variables of a constraint


class Step(NamedTuple):
    """One event of a backtracking search."""

    kind: str  # start, try, prune, dead end or solution
    depth: int = 0  # how many variables have a value
    variable: Hashable = None  # the one that is tried, pruned or left with no value
    values: tuple[Any, ...] = ()  # the one tried, or those pruned
    cause: str = ""  # the constraint, or at the start what is searched for
    domains: tuple[tuple[Hashable, tuple[Any, ...]], ...] = ()  # at the start


def new_recorder() -> Recorder[Step]:
    """A recorder with the totals of a backtracking search."""
    return Recorder("tried", "pruned", "dead_ends", "solutions", "checks")


def record(
    csp: CSP,
    title: str,
    recorder: Recorder[Step],
    solver: Solver,
    budget: Budget,
) -> Iterator[Assignment]:
    """Each solution, while the search for it is recorded.

    Raises OutOfBudgetError if the budget, or the recorder's own, is spent first.
    """
    installer = _Installer(title, recorder)
    if not all(csp.domains.values()):
        installer.record_start(csp.domains)
    constraints = [*map(_named, csp.constraints), LabelledConstraint(installer, Label("", ()))]
    for solution in solutions_of(CSP(csp.domains, tuple(constraints)), budget, solver):
        recorder.add(Step("solution", len(solution)), solutions=1)
        yield solution


def _named(constraint: LabelledConstraint) -> LabelledConstraint:
    named = copy(constraint.constraint)
    vars(named)["name"] = constraint.label.name
    return LabelledConstraint(named, constraint.label)


class _Installer(Constraint):  # type: ignore[misc]
    """Wraps the other constraints. It is added last, so the library has preprocessed them."""

    def __init__(self, title: str, recorder: Recorder[Step]) -> None:
        self._title = title
        self._recorder = recorder

    def preProcess(self, scope: Scope, domains: Domains, every: Any, by_variable: Any) -> None:
        for constraints in every, *by_variable.values():
            constraints.remove((self, scope))
        self.record_start(domains)
        for variable, constraints in by_variable.items():
            wrapped = [
                (_RecordedConstraint(real, self._recorder), variables)
                if hasattr(real, "name")
                else (real, variables)  # the budget's
                for real, variables in constraints
            ]
            constraints[:] = [(_RecordedTry(self._recorder), [variable]), *wrapped]

    def record_start(self, domains: Mapping[Hashable, Sequence[Any]]) -> None:
        start = tuple((variable, tuple(values)) for variable, values in domains.items())
        self._recorder.add(Step("start", cause=self._title, domains=start))
        if not domains or not all(domains.values()):
            emptied = next((variable for variable in domains if not domains[variable]), None)
            self._recorder.add(Step("dead end", 0, emptied), dead_ends=1)


class _RecordedTry(Constraint):  # type: ignore[misc]
    """Records each value that is tried for a variable. It comes first among its constraints."""

    def __init__(self, recorder: Recorder[Step]) -> None:
        self._recorder = recorder

    def __call__(self, scope: Scope, _: Domains, assigned: Assignment, forward: Any = None) -> bool:
        variable = scope[0]
        self._recorder.add(Step("try", len(assigned), variable, (assigned[variable],)), tried=1)
        return True


class _RecordedConstraint(Constraint):  # type: ignore[misc]
    """Stands in for a constraint, and records the values that it prunes and when it fails.

    A check is one call of its function, as forward checking makes for each value that it looks at.
    A constraint with no function, such as all-different, counts one each time that it is consulted.
    """

    def __init__(self, real: Constraint, recorder: Recorder[Step]) -> None:
        self._real = copy(real)
        self._recorder = recorder
        self._name = real.name
        self._has_function = type(real).__call__ is FunctionConstraint.__call__
        if self._has_function:
            self._real._func = self._counted(real._func)  # the library has no setter

    def _counted(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def check(*values: Any) -> Any:
            self._recorder.count(0, checks=1)
            return function(*values)

        return check

    def __call__(
        self, scope: Scope, domains: Domains, assigned: Assignment, forward: Any = None
    ) -> bool:
        before = {variable: domains[variable][:] for variable in scope} if forward else {}
        if not self._has_function:
            self._recorder.count(0, checks=1)
        holds = self._real(scope, domains, assigned, forward)
        depth = len(assigned)
        emptied = None
        for variable, values in before.items():
            left = domains[variable]
            if len(left) < len(values):
                lost = tuple(value for value in values if value not in left)
                step = Step("prune", depth, variable, lost, self._name)
                self._recorder.add(step, pruned=len(lost))
                if not left:
                    emptied = variable
        if not holds:
            self._recorder.add(Step("dead end", depth, emptied, cause=self._name), dead_ends=1)
        return bool(holds)
