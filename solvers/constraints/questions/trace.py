"""How backtracking gets from a problem to its solutions."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Self

from constraint import BacktrackingSolver, OptimizedBacktrackingSolver, Problem, Solver

from solvers.constraints.csp import CSP
from solvers.constraints.engine.solutions import Assignment
from solvers.constraints.engine.tracing import Domains, Step, new_recorder, record
from solvers.constraints.reader.problem import read_problem
from solvers.core.budget import Budget, OutOfBudgetError
from solvers.core.traces import Trace


@dataclass(frozen=True)
class Backtracking(Trace[Step]):
    """The recorded search for the solutions of one problem, or of several in turn."""

    view = "solvers.constraints.views.trace:BacktrackingView"

    was_stopped: bool = False  # by a budget
    had_enough: bool = False  # it found as many solutions as were wanted, and looked no further

    @classmethod
    def of(
        cls,
        problems: Iterable[tuple[str, Problem]],
        forward_checking: bool = True,
        without: Collection[str] = (),
    ) -> Self:
        """Each problem has a title: what it looks for. `without` names rules to leave out."""
        recorder = new_recorder()
        with suppress(OutOfBudgetError):  # the trace says that it was stopped
            for title, problem in problems:
                domains, constraints = read_problem(problem)
                kept = tuple(each for each in constraints if each.label.name not in without)
                solver = _traceable(problem.getSolver(), forward_checking)
                for _ in record(CSP(domains, kept), title, recorder, solver, Budget()):
                    pass
        return cls(*recorder.result())

    @classmethod
    def up_to(cls, most: int | None, csp: CSP, budget: Budget) -> Self:
        """The search that `solutions_of` makes for that many solutions, or for all of them."""
        recorder = new_recorder()
        try:
            search = record(csp, "a solution", recorder, BacktrackingSolver(), budget)
            found = sum(1 for _ in islice(search, most))
        except OutOfBudgetError:
            return cls(*recorder.result(), was_stopped=True)
        return cls(*recorder.result(), had_enough=found == most)

    @property
    def finished(self) -> bool:
        return super().finished and not self.was_stopped

    def state(self, index: int) -> tuple[Assignment, Domains]:
        """The values given and the values left, after that step."""
        standing = self._standing(index)
        assignment = {step.variable: step.values[0] for step in standing if step.kind == "try"}
        domains = {variable: list(values) for variable, values in standing[0].domains}
        for step in standing:
            if step.kind == "prune":
                left = domains[step.variable]
                domains[step.variable] = [value for value in left if value not in step.values]
        return assignment, domains

    def _standing(self, index: int) -> list[Step]:
        """The steps up to that one which backtracking has not undone. The first is a start."""
        last = range(len(self.steps))[index]
        standing: list[Step] = []
        for step in self.steps[: last + 1]:
            # Trying a value takes back all that was done at its depth, or deeper.
            while standing and step.kind in ("start", "try") and standing[-1].depth >= step.depth:
                standing.pop()
            standing.append(step)
        return standing


def _traceable(solver: Solver, forward_checking: bool) -> Solver:
    """A problem's own solver, if it is one that backtracks step by step."""
    if forward_checking and isinstance(solver, BacktrackingSolver | OptimizedBacktrackingSolver):
        return solver
    return OptimizedBacktrackingSolver(forwardcheck=forward_checking)
