"""One puzzle's test cases, and the files that they make."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from solvers.core.checksums import require_unedited
from solvers.core.registry import PUZZLES, load_examiner, load_solver

Case = Any  # each puzzle has its own


class TestFile(NamedTuple):
    """The cases of one input, and the rule that they test if there is one."""

    cases: Sequence[Case]
    rule: str = ""


class TestSuite:
    """Makes cases with the puzzle's Examiner, and answers them with its Solver."""

    def __init__(self, puzzle: str, seed: int) -> None:
        if PUZZLES[puzzle].has_shortcuts:
            require_unedited(
                puzzle, "these cases and their answers are for the contest's own rules"
            )
        self.puzzle, self.seed = puzzle, seed
        self.solver, self.examiner = load_solver(puzzle), load_examiner(puzzle)
        self._random = Random(seed)

    def case(self, kind: str) -> Case:
        makers = {
            "win": self.examiner.win,
            "near-miss": self.examiner.near_miss,
            "random": self.examiner.random_case,
        }
        if kind == "mix":
            [kind] = self._random.choices(list(makers), weights=[48, 37, 15])
        return makers[kind](self._random)

    def corners(self) -> Iterator[TestFile]:
        most = self.examiner.most_cases
        for rule, cases in self.examiner.corner_cases().items():
            yield from (TestFile(cases[at : at + most], rule) for at in range(0, len(cases), most))

    def largest(self) -> TestFile:
        count = self.examiner.most_cases
        return TestFile([self.examiner.heavy_case(self._random) for _ in range(count)])

    def fixed_verdicts(self) -> list[str]:
        """The line for yes and the line for no, or none if they vary, as with a number in them."""
        samples = [self.case(kind) for kind in ("win", "near-miss") for _ in range(12)]
        found = list(dict.fromkeys(self.answers(samples).splitlines()))
        return found if len(found) == 2 and not any(map(str.isdigit, "".join(found))) else []

    def input(self, cases: Sequence[Case]) -> str:
        return "".join(self.examiner.write(cases, len(cases)))

    def answers(self, cases: Sequence[Case]) -> str:
        return "".join(self.solver.verdict(self.solver.solve(case)) + "\n" for case in cases)
