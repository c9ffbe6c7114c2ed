"""The commands that every puzzle has."""

from collections.abc import Sequence

from solvers.errors import UserError
from solvers.inputs import numbered_cases
from solvers.registry import load_presenter, load_solver
from solvers.report import Output, Report


def solve(
    puzzle: str, files: Sequence[str], explain: bool, only: int | None, output: Output
) -> None:
    if explain and output.json:
        raise UserError("choose one of --explain and --json")
    solver = load_solver(puzzle)
    in_full = explain or output.json
    presenter = load_presenter(puzzle) if in_full or output.svg else None
    with Report(output, puzzle) as report:
        for number, case in numbered_cases(puzzle, files, only, report):
            answer = solver.solve(case)
            verdict = solver.verdict(answer)
            if presenter:
                title = f"Case {number}: {verdict}"
                report.draw(presenter, answer, title, number)
            if presenter and in_full:
                keys = {"case": number, "solved": answer.solved, "verdict": verdict}
                report.tell(presenter, answer, title, **keys)
            else:
                report.write(verdict + "\n")
