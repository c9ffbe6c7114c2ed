"""A problem's solutions, or the conflict that leaves it none."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any

from constraint import Problem

from solvers.constraints.csp import CSP, Label
from solvers.constraints.engine.conflicts import Conflict, find_conflict
from solvers.constraints.engine.propagation import Deduction, deductions
from solvers.constraints.engine.search import Search, unsatisfiable_alone
from solvers.constraints.engine.solutions import Assignment
from solvers.constraints.questions.trace import Backtracking
from solvers.constraints.reader.labels import note_on, some
from solvers.constraints.reader.problem import note_unconstrained, read_problem
from solvers.core.budget import Budget, ProcessBudget
from solvers.core.errors import ModelError, printable
from solvers.core.general import ModelAnswer, Request
from solvers.display.words import counted

_TRACE_SHARE = 1 / 3  # of the time. Recording is slow, and must leave time for the answer.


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
    is_propagated: bool | None = None  # with `explain`: whether the budget let those be finished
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


def solve(problem: Problem, request: Request) -> ConstraintAnswer:
    """Answers for the model as it is written, with a note on each likely slip."""
    budget = request.budget()
    csp = read_problem(problem)
    if not csp.domains:
        raise ModelError("the problem has no variables: add some with addVariable")
    note_unconstrained(problem, csp)
    wanted = request.solutions or 1
    most = None if request.count else wanted
    trace = None
    if request.trace:
        trace = Backtracking.up_to(most, csp, Budget(seconds=request.seconds * _TRACE_SHARE))
    search = Search(csp, budget)
    budget.task = lambda: f"Searching: {counted(search.found, 'solution')} so far"
    search.run(most, keep=wanted)
    answer = ConstraintAnswer(
        solved=True if search.found else False if search.is_complete else None,
        reasons=tuple(_about_search(search, most, budget)),
        count=search.found if request.count else None,
        complete=search.is_complete if request.count else None,
        variables=tuple(csp.domains),
        domains=tuple(csp.domains.values()),
        constraints=tuple(each.label for each in csp.constraints),
        values=tuple(search.kept),
        trace=trace,
    )
    if request.show:
        answer = replace(
            answer, shown=tuple(request.shown(each) or "" for each in answer.solutions)
        )
    budget.task = lambda: "Looking for the reasons"
    if answer.solved is False:
        return _with_conflict(answer, csp, budget)
    if not request.explain:
        return answer
    chain = deductions(csp, budget)
    return replace(answer, deductions=chain, is_propagated=not budget.is_spent)


def _about_search(search: Search, most: int | None, budget: ProcessBudget) -> list[str]:
    if search.found == most or (search.is_complete and not search.found):
        return []
    if search.is_complete:
        return ["The search ran to its end, so there is no other solution."]
    stopped = (
        f"The search stopped at {budget.limit}, after trying {counted(search.spent, 'value')}."
    )
    if search.found:
        return [stopped, "There may be more solutions."]
    return [stopped, "It found no solution, and did not show that there is none."]


def _with_conflict(answer: ConstraintAnswer, csp: CSP, budget: Budget) -> ConstraintAnswer:
    for variable, values in csp.domains.items():
        if not values:
            reason = f"{variable} has no value left: an earlier solve emptied its domain."
            return replace(answer, reasons=(printable(reason),), conflict=Conflict((), True, ()))
    conflict = find_conflict(csp, budget)
    labels = conflict.constraints
    hopeless = [*unsatisfiable_alone(csp, budget), *(labels if len(labels) == 1 else ())]
    first_by_line: dict[object, Label] = {}
    for label in hopeless:
        first_by_line.setdefault((label.file, label.line or label.name), label)
    for label in first_by_line.values():
        note_on(label, f"no values of {some(label.variables)} can meet this constraint")
    if len(labels) == 1:
        reasons = [printable(f"One constraint can never hold: {labels[0].name}.")]
    else:
        names = some(label.name for label in labels)
        reasons = [printable(f"{len(labels):,} constraints cannot all hold: {names}.")]
    return replace(
        answer, reasons=tuple(reasons), conflict=conflict, deductions=conflict.deductions
    )
