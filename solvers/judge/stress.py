"""`puzzles PUZZLE stress`."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path

from models.lettering import GOOD, paint
from models.words import counted
from solvers.errors import UserError, printable, writing_in
from solvers.judge.exam import Case, Exam, Paper
from solvers.judge.findings import describe
from solvers.judge.marking import Fault, Trial
from solvers.judge.pairs import save_pair
from solvers.judge.runner import run
from solvers.judge.shrink import Shrinker
from solvers.report import Output, Report

JUDGES_SECONDS = 1
MAX_SECONDS = 3600


def stress(puzzle: str, command: Sequence[str], seed: int, limit: float, save: Path | None) -> bool:
    """Whether the program passed."""
    if os.name != "posix":
        raise UserError("stress needs a POSIX system; on Windows, use WSL")
    if not 0 < limit <= MAX_SECONDS:
        raise UserError(f"--time-limit must be above 0 and at most {MAX_SECONDS}, not {limit:g}")
    if save:
        with writing_in(save):  # a bad folder is better known before the wait than after
            pass
    exam = Exam(puzzle, seed)
    with _ending_tidily(), Report(Output()) as report:
        sitting = _Sitting(exam, command, limit, report)
        failure = sitting.first_failure()
        report.show("\n".join(sitting.progress))
        if failure is None:
            report.show(paint(f"No failure found with seed {seed}.", GOOD))
            return True
        first, rule = failure
        trial = sitting.shrunk(first, bool(rule))
        # A changed case may no longer test the rule, and no rule stops a program from starting.
        as_built = trial.cases[0] in first.cases
        has_run = sitting.has_passed_any or trial.fault is Fault.WRONG
        report.show(describe(exam, trial, rule if as_built and has_run else ""))
        if save:
            paths = (save_pair(exam, trial.cases, save, f"{puzzle}-{n}") for n in count(1))
            report.show(printable(f"Saved as {next(filter(None, paths))}, with its .ans file."))
        return False


class _Sitting:
    """One program's runs."""

    def __init__(self, exam: Exam, command: Sequence[str], limit: float, report: Report) -> None:
        self._exam, self._command, self._limit, self._report = exam, command, limit, report
        self._quickest: float | None = None
        self.progress: list[str] = []

    @property
    def has_passed_any(self) -> bool:
        return self._quickest is not None

    def first_failure(self) -> tuple[Trial, str] | None:
        for stage, files, papers in self._stages():
            cases, seconds = 0, 0.0
            for number, paper in enumerate(papers):
                trial = self._run(paper.cases, self._limit, stage, number / files)
                if trial.fault:
                    self.progress.append(f"{stage:17}failed")
                    return trial, paper.rule
                cases, seconds = cases + len(paper.cases), trial.run.seconds
                self._quickest = min(seconds, self._quickest or seconds)
            size = counted(files, "file") if files > 1 else _beside_the_judges(seconds)
            self.progress.append(f"{stage:17}passed {counted(cases, 'case')} in {size}")
        return None

    def _stages(self) -> Iterator[tuple[str, int, Iterator[Paper]]]:
        exam, corners = self._exam, list(self._exam.corners())
        yield "Corner cases", len(corners), iter(corners)
        size = exam.examiner.MOST_CASES // 10 or 1
        files = 20 if size > 1 else 100
        mixes = (Paper([exam.case("mix") for _ in range(size)]) for _ in range(files))
        yield "Generated cases", files, mixes
        yield "Largest input", 1, iter([exam.largest()])

    def shrunk(self, failed: Trial, is_corner: bool) -> Trial:
        limit = self._limit
        if failed.fault is Fault.TIME:  # a hang shows well before the limit
            limit = min(limit, 0.25 + 5 * (self._quickest or 0.1))
        shrinker = Shrinker(self._exam, failed, lambda cases: self._run(cases, limit, "Shrinking"))
        small = shrinker.shrink(is_corner)
        if small is failed:
            return failed
        # Chance, or the shorter limit, may have misled us: what is shown must fail again.
        again = self._run(small.cases, self._limit, "Checking")
        return again if again.fault is failed.fault else failed

    def _run(
        self, cases: Sequence[Case], limit: float, task: str, done: float | None = None
    ) -> Trial:
        tick = partial(self._report.watch, task, done)
        result = run(self._command, self._exam.input(cases), limit, tick)
        return Trial(cases, self._exam.answers(cases), result)


def _beside_the_judges(seconds: float) -> str:
    over = "over" if seconds > JUDGES_SECONDS else "within"
    return f"{seconds:.2f} s, {over} the judges' {JUDGES_SECONDS} s"


@contextmanager
def _ending_tidily() -> Iterator[None]:
    """If we are told to stop, unwind as for Ctrl-C, which stops the program too."""
    signals = signal.SIGTERM, signal.SIGHUP
    before = [signal.signal(each, lambda number, _: sys.exit(128 + number)) for each in signals]
    try:
        yield
    finally:
        for each, handler in zip(signals, before, strict=True):
            signal.signal(each, handler)
