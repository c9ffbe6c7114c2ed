"""One run of a program on some cases, and what was wrong with it."""

from collections.abc import Sequence
from enum import Enum
from itertools import zip_longest
from typing import NamedTuple

from solvers.judge.suite import Case

MAX_OUTPUT = 2**21  # ten times the longest right answer


class Execution(NamedTuple):
    """What a program did with one input."""

    output: bytes  # over MAX_OUTPUT if the program was stopped for that
    errors: bytes  # the end of them
    status: int | None  # negative for a signal; None if it had to be stopped
    seconds: float
    peak_bytes: int | None = None


class Fault(Enum):
    """The ways to fail, as an online judge tells them apart."""

    WRONG = "Wrong answer"
    LAYOUT = "Only letter case or spacing differs"
    CRASH = "Crash"
    TIME = "Time-out"
    FLOOD = "Too much output"


class TestResult(NamedTuple):
    """An execution, beside the cases that it was given and the output that they call for."""

    cases: Sequence[Case]
    expected: str
    execution: Execution

    @property
    def actual(self) -> str:
        return self.execution.output.decode(errors="surrogateescape")

    @property
    def fault(self) -> Fault | None:
        if len(self.execution.output) > MAX_OUTPUT:
            return Fault.FLOOD
        if self.execution.status != 0:
            return Fault.TIME if self.execution.status is None else Fault.CRASH
        if self.actual.rstrip("\n") == self.expected.rstrip("\n"):
            return None
        return Fault.LAYOUT if _squeezed(self.actual) == _squeezed(self.expected) else Fault.WRONG

    @property
    def suspect(self) -> int:
        """The index of the first case that has no right answer, or else of the last."""
        lines = zip_longest(self.expected.split("\n"), self.actual.split("\n"), fillvalue="")
        seen_as = str if self.fault is Fault.LAYOUT else _squeezed
        wrong = (n for n, (ours, theirs) in enumerate(lines) if seen_as(ours) != seen_as(theirs))
        return min(next(wrong, len(self.cases)), len(self.cases) - 1)


def _squeezed(text: str) -> str:
    return "".join(text.split()).casefold()
