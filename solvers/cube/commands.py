"""`puzzles cube analyze`, `group` and `unscramble`."""

from collections.abc import Sequence
from itertools import chain

from models.cube.moves import compose
from models.cube.notation import parse_generators, parse_moves
from solvers.cube import analysis, outcome, subgroup
from solvers.cube.typed import read_algorithms, read_argument, read_arguments, read_typed_cubes
from solvers.cube.unscrambler import Unscrambler
from solvers.inputs import read_cases
from solvers.report import Output, Report


def analyze(algorithms: Sequence[str], output: Output) -> None:
    with Report(output, "algorithm") as report:
        for number, moves in enumerate(read_algorithms(algorithms, report), 1):
            found = analysis.Analysis(moves, compose(moves))
            report.draw(analysis, found, analysis.headline(found), number)
            report.tell(analysis, found, analysis.headline(found))


def group(generators: Sequence[str], contains: str | None, output: Output) -> None:
    with Report(output) as report:
        asked = None if contains is None else read_argument(contains, "--contains", parse_moves)
        lists = read_arguments(generators, "generator", parse_generators)
        found = subgroup.generate(list(chain.from_iterable(lists)), asked)
        report.tell(subgroup, found, subgroup.headline(found))


def unscramble(cubes: Sequence[str], files: Sequence[str], output: Output) -> None:
    with Report(output, "unscramble") as report:
        typed = read_typed_cubes(cubes, report) if cubes or not files else []
        filed = read_cases("cube", files, report) if files else []
        unscrambler = Unscrambler(report)
        for number, case in enumerate(chain(typed, filed), 1):
            found = unscrambler.unscramble(case)
            title = f"Cube {number}: {outcome.headline(found)}"
            report.draw(outcome, found, title, number)
            report.tell(outcome, found, title, case=number)
        if len(cubes) > 1 and max(map(len, cubes)) <= 3:
            report.aside("Each argument is one cube: put quotes around a scramble with spaces.")
