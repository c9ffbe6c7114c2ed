"""One program's runs: until it fails, and then until the failure is plain."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from solvers.display.words import counted
from solvers.judge.marking import Fault, Run, Trial
from solvers.judge.shrink import PATIENCE, Shrinker, bisected
from solvers.judge.suite import Case, Exam, Paper
from solvers.protocol import Watcher

JUDGES_SECONDS = 1
JUDGES_MEGABYTES = 128

# Given its input, a limit in seconds, and a function to call often while it runs.
Program = Callable[[str, float, Callable[[], None]], Run]


class Finding(NamedTuple):
    trial: Trial
    rule: str = ""
    is_slow: bool = False  # it times out on the whole input, and on no small part of it


class Sitting:
    def __init__(
        self, exam: Exam, program: Program, metered: Program, limit: float, watch: Watcher
    ) -> None:
        """`metered` is the same program, run so that its memory is measured."""
        self._exam, self._limit, self._watch = exam, limit, watch
        self._program, self._metered = program, metered
        self._quickest: float | None = None
        self.progress: list[str] = []

    def first_failure(self) -> tuple[Trial, str] | None:
        for stage, files, papers, program in self._stages():
            cases = 0
            for number, paper in enumerate(papers):
                trial = self._run(paper.cases, self._limit, stage, number / files, program)
                if trial.fault:
                    self.progress.append(f"{stage:17}failed")
                    return trial, paper.rule
                cases += len(paper.cases)
                self._quickest = min(trial.run.seconds, self._quickest or trial.run.seconds)
            self.progress += _passed(stage, cases, files, trial.run)
        return None

    def _stages(self) -> Iterator[tuple[str, int, Iterator[Paper], Program]]:
        exam, corners = self._exam, list(self._exam.corners())
        if corners:
            yield "Corner cases", len(corners), iter(corners), self._program
        size = exam.examiner.most_cases // 10 or 1
        files = 20 if size > 1 else 100
        mixes = (Paper([exam.case("mix") for _ in range(size)]) for _ in range(files))
        yield "Generated cases", files, mixes, self._program
        yield "Largest input", 1, iter([exam.largest()]), self._metered

    def investigate(self, failed: Trial, rule: str) -> Finding:
        small, limit, patience = failed, self._limit, PATIENCE
        if failed.fault is Fault.TIME:
            # A hang shows well before the limit, and keeps to a few cases; slowness does neither.
            limit, patience = min(limit, 0.25 + 5 * (self._quickest or 0.1)), PATIENCE / 4
            small = self._confirmed(bisected(failed, self._attempts(limit)), failed)
            if small is failed and len(failed.cases) > 2:
                return Finding(failed, is_slow=True)
        shrinker = Shrinker(self._exam, small, self._attempts(limit), patience)
        small = self._confirmed(shrinker.shrink(is_corner=bool(rule)), small)
        if misreading := self._misreading(small):
            return Finding(small, misreading)
        # A changed case may no longer test the rule, and no rule stops a program from starting.
        has_run = self._quickest is not None or small.fault is Fault.WRONG
        return Finding(small, rule if has_run and small.cases[0] in failed.cases else "")

    def _confirmed(self, small: Trial, failed: Trial) -> Trial:
        """Chance, or a shorter limit, may have misled us: what is shown must fail again."""
        if small is failed:
            return failed
        again = self._run(small.cases, self._limit, "Checking")
        return again if again.fault is failed.fault else failed

    def _misreading(self, failed: Trial) -> str:
        """The rule of the format that the program breaks, if allowing for that puts it right."""
        misreadings = self._exam.examiner.misreadings()
        if failed.fault is not Fault.WRONG or not misreadings:
            return ""
        papers = [failed.cases, *(self._exam.largest().cases for _ in range(3))]
        tick = partial(self._watch, "Checking", None)

        def passes(cases: Sequence[Case], rewrite: Callable[[Case], Case]) -> bool:
            run = self._program(self._exam.input(list(map(rewrite, cases))), self._limit, tick)
            return not Trial(cases, self._exam.answers(cases), run).fault

        cured = (rule for rule, way in misreadings.items() if all(passes(p, way) for p in papers))
        return next(cured, "")

    def _attempts(self, limit: float) -> Callable[[Sequence[Case]], Trial]:
        return partial(self._run, limit=limit, task="Shrinking")

    def _run(
        self,
        cases: Sequence[Case],
        limit: float,
        task: str,
        done: float | None = None,
        program: Program | None = None,
    ) -> Trial:
        tick = partial(self._watch, task, done)
        run = (program or self._program)(self._exam.input(cases), limit, tick)
        return Trial(cases, self._exam.answers(cases), run)


def _passed(stage: str, cases: int, files: int, last: Run) -> list[str]:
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
