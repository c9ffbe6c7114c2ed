"""From a failing input to a small one that fails in the same way."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from solvers.judge.marking import Trial
from solvers.judge.suite import Case, Exam

PATIENCE = 20.0  # seconds
FEW = 3  # with more cases than this left, simplifying each would not help a reader

Attempt = Callable[[Sequence[Case]], Trial]


class _OutOfPatienceError(Exception):
    pass


def bisected(failed: Trial, attempt: Attempt) -> Trial:
    """Keep a half that fails in the same way, for as long as there is one."""
    while middle := len(failed.cases) // 2:
        halves = map(attempt, [failed.cases[:middle], failed.cases[middle:]])
        if not (half := next((each for each in halves if each.fault is failed.fault), None)):
            break
        failed = half
    return failed


class Shrinker:
    def __init__(self, exam: Exam, failed: Trial, attempt: Attempt, patience: float) -> None:
        self._exam, self._best, self._attempt = exam, failed, attempt
        self._deadline = time.monotonic() + patience

    def shrink(self, is_corner: bool) -> Trial:
        with suppress(_OutOfPatienceError):
            self._drop_cases()
            count = len(self._best.cases)
            for index in reversed(range(count) if count <= FEW else []):
                # A corner case is plain already, and other changes could lose its point.
                self._simplify(index, only_shorter=is_corner and count == 1)
        return self._best

    def _fails(self, cases: Sequence[Case]) -> bool:
        if time.monotonic() > self._deadline:
            raise _OutOfPatienceError
        trial = self._attempt(cases)
        if trial.fault is self._best.fault:
            self._best = trial
        return self._best is trial

    def _drop_cases(self) -> None:
        cases, suspect = self._best.cases, self._best.suspect
        for guess in cases[suspect : suspect + 1], cases[: suspect + 1]:
            if len(guess) < len(cases) and self._fails(guess):
                break
        # Try leaving out stretches of cases, half as long in each round.
        size, idle_rounds = len(self._best.cases), 0
        while size > 1 and idle_rounds < 3:  # if no eighth can go, it is the size that matters
            size, start, idle_rounds = (size + 1) // 2, 0, idle_rounds + 1
            while start < len(cases := self._best.cases):
                rest = [*cases[:start], *cases[start + size :]]
                if rest and self._fails(rest):
                    idle_rounds = 0
                else:
                    start += size

    def _simplify(self, index: int, only_shorter: bool) -> None:
        """After a change that works, go on from the same place in the list, and not its start."""
        at = misses = 0
        options = self._options(index, only_shorter)
        while misses < len(options):
            cases = list(self._best.cases)
            cases[index] = options[at % len(options)]
            if self._fails(cases):
                options, misses = self._options(index, only_shorter), 0
            else:
                at, misses = at + 1, misses + 1

    def _options(self, index: int, only_shorter: bool) -> list[Case]:
        """Those with another verdict would most likely show another bug."""
        exam, case = self._exam, self._best.cases[index]
        verdict, size = exam.answers([case]), len(exam.input([case]))
        return [
            option
            for option in exam.examiner.simpler(case)
            if exam.answers([option]) == verdict
            and not (only_shorter and len(exam.input([option])) >= size)
        ]
