"""How the solver gets from a hand's model to its splits."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeAlias

from constraint import Problem

from models.mahjong.counts import count_problem
from models.mahjong.problem import hand_problem
from models.mahjong.rules import JUDGE, Rules
from models.mahjong.tiles import tally
from solvers.constraints.engine.tracing import Domains, Step, new_recorder, record
from solvers.core.budget import OutOfBudgetError
from solvers.core.traces import Trace
from solvers.mahjong.questions.solve import solve
from solvers.mahjong.reader.files import Given

Assignment: TypeAlias = dict[Hashable, Any]


@dataclass(frozen=True)
class Backtracking(Trace[Step]):
    view = "solvers.mahjong.views.trace:BacktrackingView"

    def state(self, index: int) -> tuple[Assignment, Domains]:
        """The values given and the values left, after that step."""
        standing: list[Step] = []
        for step in self.steps[: range(len(self.steps))[index] + 1]:
            # Trying a value takes back all that was done at its depth, or deeper.
            while standing and step.kind in ("start", "try") and standing[-1].depth >= step.depth:
                standing.pop()
            standing.append(step)
        lost = [(s.variable, value) for s in standing if s.kind == "prune" for value in s.values]
        left = {
            variable: [value for value in values if (variable, value) not in lost]
            for variable, values in standing[0].domains
        }
        return {s.variable: s.values[0] for s in standing if s.kind == "try"}, left


def trace(
    hand: Given | Problem,
    rules: Rules | str = JUDGE,
    *,
    forward_checking: bool = True,
    ordered: bool = True,
    by_group: bool = False,
) -> Backtracking:
    """The search for all of a hand's splits, or for the solutions of a Problem of your own."""
    if isinstance(hand, Problem):
        problems = [("a solution", hand)]
    else:
        answer, model = solve(hand, rules), count_problem if by_group else hand_problem
        copies = max(tally(answer.hand + tuple(t for meld in answer.melds for t in meld.group)))
        shapes = answer.rules.shapes_for(len(answer.hand), len(answer.melds))
        exists = copies <= (answer.rules.copies or copies)
        problems = [(shape.name, model(answer.hand, shape)) for shape in shapes if exists]
    steps = new_recorder()
    with suppress(OutOfBudgetError):
        for title, problem in problems:
            record(problem, title, forward_checking, () if ordered else ["in order"], steps)
    return Backtracking(*steps.result())
