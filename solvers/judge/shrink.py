"""From a failing input to a small one that fails in the same way."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from solvers.core.budget import Budget, OutOfBudgetError
from solvers.judge.marking import TestResult
from solvers.judge.suite import Case, TestSuite

SECONDS_TO_SHRINK = 20.0
FEW = 3  # with more cases than this left, simplifying each would not help a reader

Attempt = Callable[[Sequence[Case]], TestResult]


def bisected(failed: TestResult, attempt: Attempt) -> TestResult:
    """Keep a half that fails in the same way, for as long as there is one."""
    while middle := len(failed.cases) // 2:
        halves = map(attempt, [failed.cases[:middle], failed.cases[middle:]])
        if not (half := next((each for each in halves if each.fault is failed.fault), None)):
            break
        failed = half
    return failed


class Shrinker:
    """Delta debugging: drop stretches of cases, and then simplify each case that is left."""

    def __init__(
        self, suite: TestSuite, failed: TestResult, attempt: Attempt, budget: Budget
    ) -> None:
        self._suite, self._best, self._attempt = suite, failed, attempt
        self._budget = budget

    def shrink(self, is_corner: bool) -> TestResult:
        with suppress(OutOfBudgetError):
            self._drop_cases()
            count = len(self._best.cases)
            for index in reversed(range(count) if count <= FEW else []):
                # A corner case is plain already, and other changes could lose its point.
                self._simplify(index, only_shorter=is_corner and count == 1)
        return self._best

    def _fails(self, cases: Sequence[Case]) -> bool:
        self._budget.spend()
        result = self._attempt(cases)
        if result.fault is self._best.fault:
            self._best = result
        return self._best is result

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
        suite, case = self._suite, self._best.cases[index]
        verdict, size = suite.answers([case]), len(suite.input([case]))
        return [
            option
            for option in suite.examiner.simpler(case)
            if suite.answers([option]) == verdict
            and not (only_shorter and len(suite.input([option])) >= size)
        ]
