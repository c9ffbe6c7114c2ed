"""One program's runs: until it fails, and then until the failure is plain."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from solvers.core.budget import Budget
from solvers.display.words import counted
from solvers.judge.marking import Execution, Fault, TestResult
from solvers.judge.shrink import SECONDS_TO_SHRINK, Shrinker, bisected
from solvers.judge.suite import Case, TestFile, TestSuite
from solvers.protocol import Watcher

JUDGES_SECONDS = 1
JUDGES_MEGABYTES = 128

# Given its input, a limit in seconds, and a function to call often while it runs.
Program = Callable[[str, float, Callable[[], None]], Execution]


class Finding(NamedTuple):
    """A failure that has been shrunk, and the rule that it breaks if that is known."""

    result: TestResult
    rule: str = ""
    is_slow: bool = False  # it times out on the whole input, and on no small part of it


class TestRun:
    """Runs a program on a test suite: corner cases, random ones, then the largest input."""

    def __init__(
        self, suite: TestSuite, program: Program, measured: Program, limit: float, watch: Watcher
    ) -> None:
        """`measured` is the same program, run so that its memory is measured."""
        self._suite, self._limit, self._watch = suite, limit, watch
        self._program, self._measured = program, measured
        self._quickest: float | None = None
        self.progress: list[str] = []

    def first_failure(self) -> tuple[TestResult, str] | None:
        for stage, count, files, program in self._stages():
            cases = 0
            for number, file in enumerate(files):
                result = self._run(file.cases, self._limit, stage, number / count, program)
                if result.fault:
                    self.progress.append(f"{stage:17}failed")
                    return result, file.rule
                cases += len(file.cases)
                seconds = result.execution.seconds
                self._quickest = min(seconds, self._quickest or seconds)
            self.progress += _passed(stage, cases, count, result.execution)
        return None

    def _stages(self) -> Iterator[tuple[str, int, Iterator[TestFile], Program]]:
        suite, corners = self._suite, list(self._suite.corners())
        if corners:
            yield "Corner cases", len(corners), iter(corners), self._program
        size = suite.examiner.most_cases // 10 or 1
        count = 20 if size > 1 else 100
        mixes = (TestFile([suite.case("mix") for _ in range(size)]) for _ in range(count))
        yield "Generated cases", count, mixes, self._program
        yield "Largest input", 1, iter([suite.largest()]), self._measured

    def investigate(self, failed: TestResult, rule: str) -> Finding:
        """Shrinks the failing input, and looks for the rule that the program breaks."""
        small = failed
        limit, seconds = self._limit, SECONDS_TO_SHRINK  # for each execution, and for them all
        if failed.fault is Fault.TIME:
            # A hang shows well before the limit, and keeps to a few cases; slowness does neither.
            limit = min(limit, 0.25 + 5 * (self._quickest or 0.1))
            seconds /= 4
            small = self._confirmed(bisected(failed, self._attempts(limit)), failed)
            if small is failed and len(failed.cases) > 2:
                return Finding(failed, is_slow=True)
        shrinker = Shrinker(self._suite, small, self._attempts(limit), Budget(seconds=seconds))
        small = self._confirmed(shrinker.shrink(is_corner=bool(rule)), small)
        if misreading := self._misreading(small):
            return Finding(small, misreading)
        # A changed case may no longer test the rule, and no rule stops a program from starting.
        has_run = self._quickest is not None or small.fault is Fault.WRONG
        return Finding(small, rule if has_run and small.cases[0] in failed.cases else "")

    def _confirmed(self, small: TestResult, failed: TestResult) -> TestResult:
        """Chance, or a shorter limit, may have misled us: what is shown must fail again."""
        if small is failed:
            return failed
        again = self._run(small.cases, self._limit, "Checking")
        return again if again.fault is failed.fault else failed

    def _misreading(self, failed: TestResult) -> str:
        """The rule of the format that the program breaks, if allowing for that puts it right."""
        misreadings = self._suite.examiner.misreadings()
        if failed.fault is not Fault.WRONG or not misreadings:
            return ""
        files = [failed.cases, *(self._suite.largest().cases for _ in range(3))]
        tick = partial(self._watch, "Checking", None)

        def passes(cases: Sequence[Case], rewrite: Callable[[Case], Case]) -> bool:
            run = self._program(self._suite.input(list(map(rewrite, cases))), self._limit, tick)
            return not TestResult(cases, self._suite.answers(cases), run).fault

        cured = (rule for rule, way in misreadings.items() if all(passes(p, way) for p in files))
        return next(cured, "")

    def _attempts(self, limit: float) -> Callable[[Sequence[Case]], TestResult]:
        return partial(self._run, limit=limit, task="Shrinking")

    def _run(
        self,
        cases: Sequence[Case],
        limit: float,
        task: str,
        done: float | None = None,
        program: Program | None = None,
    ) -> TestResult:
        tick = partial(self._watch, task, done)
        run = (program or self._program)(self._suite.input(cases), limit, tick)
        return TestResult(cases, self._suite.answers(cases), run)


def _passed(stage: str, cases: int, files: int, last: Execution) -> list[str]:
    passed = f"{stage:17}passed {counted(cases, 'case')} in"
    if last.peak_bytes is None:
        return [f"{passed} {counted(files, 'file')}"]
    megabytes = last.peak_bytes / 2**20
    return [
        f"{passed} {last.seconds:.2f} s, {_beside(last.seconds, JUDGES_SECONDS)} s",
        f"{'Peak memory':17}{megabytes:.0f} MB, {_beside(megabytes, JUDGES_MEGABYTES)} MB",
    ]


def _beside(used: float, allowed: int) -> str:
    return f"{'over' if used > allowed else 'within'} the judges' {allowed}"
