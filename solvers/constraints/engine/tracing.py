"""python-constraint's own search, watched through its Constraint class."""

from collections.abc import Collection, Hashable, Sequence
from typing import Any, NamedTuple

from constraint import Constraint, OptimizedBacktrackingSolver, Problem

from solvers.core.traces import Recorder

Domains = dict[Hashable, list[Any]]


class Step(NamedTuple):
    kind: str  # start, try, prune, dead end or solution
    depth: int = 0  # how many variables have a value
    variable: Hashable = None  # the one that is tried, pruned or left with no value
    values: tuple[Any, ...] = ()  # the one tried, or those pruned
    cause: str = ""  # the constraint, or at the start what is searched for
    domains: tuple[tuple[Hashable, tuple[Any, ...]], ...] = ()  # at the start


def new_recorder() -> Recorder[Step]:
    return Recorder("tried", "pruned", "dead_ends", "solutions")


class _Watched(Constraint):  # type: ignore[misc]
    """Stands in for a constraint, and records what it does."""

    def __init__(self, real: Constraint, scope: Sequence[Hashable], steps: Recorder[Step]) -> None:
        self._real, self._steps = real, steps
        self._name = getattr(real, "name", "") or f"the one on {', '.join(map(str, scope))}"

    def __call__(self, scope: Any, domains: Domains, assigned: Any, forward: Any = False) -> bool:
        before = {variable: domains[variable][:] for variable in scope if forward}
        holds, depth, emptied = self._real(scope, domains, assigned, forward), len(assigned), None
        for variable, values in before.items():
            if len(domains[variable]) < len(values):
                lost = tuple(value for value in values if value not in domains[variable])
                self._steps.add(Step("prune", depth, variable, lost, self._name), pruned=len(lost))
                emptied = emptied if domains[variable] else variable
        if not holds:
            self._steps.add(Step("dead end", depth, emptied, cause=self._name), dead_ends=1)
        return bool(holds)


class _Tries(Constraint):  # type: ignore[misc]
    """It comes first among a variable's constraints, so it sees every value that is tried."""

    def __init__(self, steps: Recorder[Step]) -> None:
        self._steps = steps

    def __call__(self, scope: Any, _: Domains, assigned: Any, forward: Any = False) -> bool:
        self._steps.add(Step("try", len(assigned), scope[0], (assigned[scope[0]],)), tried=1)
        return True


class _Installer(Constraint):  # type: ignore[misc]
    """It is added last. Before the search, it puts the watchers in its own place."""

    def __init__(self, title: str, without: Collection[str], steps: Recorder[Step]) -> None:
        self._title, self._without = title, without
        self.steps: Recorder[Step] | None = steps

    def preProcess(self, scope: Any, domains: Domains, every: Any, by_variable: Any) -> None:
        for constraints in every, *by_variable.values():
            constraints.remove((self, scope))
        if not (steps := self.steps):
            return
        start = tuple((variable, tuple(values)) for variable, values in domains.items())
        steps.add(Step("start", cause=self._title, domains=start))
        if not domains or not all(domains.values()):
            emptied = next((variable for variable in domains if not domains[variable]), None)
            steps.add(Step("dead end", 0, emptied), dead_ends=1)
        for variable, constraints in by_variable.items():
            constraints[:] = [(_Tries(steps), [variable])] + [
                (_Watched(real, scope, steps), scope)
                for real, scope in constraints
                if getattr(real, "name", "") not in self._without
            ]


def record(
    problem: Problem, title: str, forward: bool, without: Collection[str], steps: Recorder[Step]
) -> None:
    """Finds every solution, with the constraints of those names left out."""
    own_solver, installer = problem.getSolver(), _Installer(title, without, steps)
    problem.addConstraint(installer)
    if not forward:
        problem.setSolver(OptimizedBacktrackingSolver(forwardcheck=False))
    try:
        for solution in problem.getSolutionIter():
            steps.add(Step("solution", len(solution)), solutions=1)
    finally:  # the problem may be the caller's, and a constraint cannot be taken off it
        installer.steps = None
        problem.setSolver(own_solver)
