"""One run of a program on some cases, and what was wrong with it."""

from collections.abc import Sequence
from enum import Enum
from itertools import zip_longest
from typing import NamedTuple

from solvers.judge.suite import Case

MAX_OUTPUT = 2**21  # ten times the longest right answer


class Run(NamedTuple):
    output: bytes  # over MAX_OUTPUT if the program was stopped for that
    errors: bytes  # the end of them
    status: int | None  # negative for a signal; None if it had to be stopped
    seconds: float
    peak_bytes: int | None = None


class Fault(Enum):
    WRONG = "Wrong answer"
    LAYOUT = "Only letter case or spacing differs"
    CRASH = "Crash"
    TIME = "Time-out"
    FLOOD = "Too much output"


class Trial(NamedTuple):
    cases: Sequence[Case]
    expected: str
    run: Run

    @property
    def actual(self) -> str:
        return self.run.output.decode(errors="surrogateescape")

    @property
    def fault(self) -> Fault | None:
        if len(self.run.output) > MAX_OUTPUT:
            return Fault.FLOOD
        if self.run.status != 0:
            return Fault.TIME if self.run.status is None else Fault.CRASH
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
