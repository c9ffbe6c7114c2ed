"""How backtracking gets from a problem to its solutions."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from constraint import Problem

from solvers.constraints.engine.solutions import Assignment
from solvers.constraints.engine.tracing import Domains, Step, new_recorder, record
from solvers.core.budget import OutOfBudgetError
from solvers.core.traces import Trace


@dataclass(frozen=True)
class Backtracking(Trace[Step]):
    """The recorded search for every solution of one problem, or of several in turn."""

    view = "solvers.constraints.views.trace:BacktrackingView"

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
                record(problem, title, recorder, forward_checking, without)
        return cls(*recorder.result())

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
