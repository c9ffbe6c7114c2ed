"""A problem's solutions, or the conflict that leaves it none."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from solvers.constraints.engine.csp import Label
from solvers.constraints.engine.explanations import Conflict, Deduction
from solvers.constraints.engine.solutions import Assignment
from solvers.constraints.questions.trace import Backtracking
from solvers.core.general import ModelAnswer
from solvers.display.words import counted


@dataclass(frozen=True, kw_only=True)
class ConstraintAnswer(ModelAnswer):
    """What was found for a constraint problem, and the problem's outline for drawing it."""

    kind = "constraints"
    view = "solvers.constraints.views.solve:ConstraintView"

    variables: tuple[Hashable, ...]
    domains: tuple[tuple[Any, ...], ...]  # of each variable, as it was declared
    constraints: tuple[Label, ...]
    values: tuple[tuple[Any, ...], ...] = ()  # for each solution, of each variable
    shown: tuple[str, ...] = ()  # each solution by the user's `show`, if there is one
    conflict: Conflict | None = None
    deductions: tuple[Deduction, ...] = ()  # the conflict's, or with `explain` those for a yes
    trace: Backtracking | None = None

    @property
    def solutions(self) -> list[Assignment]:
        return [dict(zip(self.variables, values, strict=True)) for values in self.values]

    @property
    def minimal(self) -> bool | None:
        return self.conflict.is_minimal if self.conflict else None

    @property
    def verdict(self) -> str:
        if not self.solved:
            return "No answer within the budget." if self.solved is None else "No solution."
        if self.count is not None:
            return f"{'' if self.complete else 'At least '}{counted(self.count, 'solution')}."
        return "A solution." if len(self.values) == 1 else f"{len(self.values):,} solutions listed."
