"""The steps of a search, as they are recorded and as they are handed out."""

from dataclasses import dataclass, replace
from typing import Generic, Self

from solvers.core.answers import Shown
from solvers.core.budget import Budget
from solvers.core.source import T

MOST_KEPT = 2_000  # later steps are only counted
MOST_TAKEN = 2_000_000  # then the search is stopped


@dataclass(frozen=True)
class Trace(Shown, Generic[T]):
    """A search that has been recorded."""

    steps: tuple[T, ...]  # the first of them, if there are many
    length: int  # how many were taken
    totals: tuple[tuple[str, int], ...]
    shown: int | None  # the one step to explain or draw

    @property
    def effort(self) -> dict[str, int]:
        return dict(self.totals)

    @property
    def finished(self) -> bool:
        return self.length <= MOST_TAKEN

    @property
    def notes(self) -> list[str]:
        cut = f"Only the first {len(self.steps):,} steps are shown. The totals count them all."
        stopped = f"The traced search was stopped after {self.length:,} steps, before its end."
        return ([cut] if len(self.steps) < self.length else []) + (
            [] if self.finished else [stopped]
        )

    def at(self, index: int) -> Self:
        """The search as it stands after that step, for `explain` and `draw`."""
        return replace(self, shown=range(len(self.steps))[index])


class Recorder(Generic[T]):
    """Keeps a search's first steps and counts the rest, until it raises OutOfBudgetError."""

    def __init__(self, *totals: str) -> None:
        """`totals` name what else is counted, such as the values tried."""
        self._steps: list[T] = []
        self._totals, self._budget = dict.fromkeys(totals, 0), Budget(MOST_TAKEN)

    @property
    def is_full(self) -> bool:
        return self._budget.spent >= MOST_KEPT

    def add(self, step: T, **amounts: int) -> None:
        if not self.is_full:
            self._steps.append(step)
        self.count(1, **amounts)

    def count(self, steps: int, **amounts: int) -> None:
        for name, amount in amounts.items():
            self._totals[name] += amount
        self._budget.spend(steps)

    def result(self) -> tuple[tuple[T, ...], int, tuple[tuple[str, int], ...], None]:
        """The first fields of a Trace."""
        return tuple(self._steps), self._budget.spent, tuple(self._totals.items()), None
