"""`puzzles PUZZLE solve`."""

from collections.abc import Sequence

from solvers.console.inputs import numbered, read_cases, refusals
from solvers.console.report import Output, Report
from solvers.core.errors import UserError
from solvers.core.registry import load_solver


def solve(
    puzzle: str,
    files: Sequence[str],
    explain: bool,
    only: int | None,
    output: Output,
    **settings: object,
) -> None:
    """`settings` are for a solver whose class takes some, such as rules."""
    if explain and output.is_data:
        raise UserError("choose one of --explain and --json")
    solver, drawn = load_solver(puzzle), output.svg
    in_full = explain or output.is_data or "trace" in settings
    with refusals():
        solver = type(solver)(**settings) if settings else solver
    with Report(output, puzzle, "Case") as report:
        for number, case in numbered(read_cases(puzzle, solver.read, files, report), only):
            answer = solver.solve(case)
            if in_full:
                report.tell(answer, number, solved=answer.solved, verdict=solver.verdict(answer))
                continue
            if drawn:
                report.draw(answer, number)
            report.write(solver.verdict(answer) + "\n")
