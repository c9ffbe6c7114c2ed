"""`puzzles cube analyze`, `group`, `unscramble` and `scramble`."""

import sys
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Any

from models.cube.moves import CubeCase
from models.cube.notation import spell
from solvers import cube
from solvers.answers import first_cases
from solvers.console.inputs import read_cases, refusals
from solvers.console.report import Output, Report
from solvers.console.terminal import say
from solvers.cube.questions.scramble import scrambles
from solvers.cube.questions.unscramble import Interrupted
from solvers.cube.reader.contest import read_cubes
from solvers.cube.reader.given import given_case, given_moves
from solvers.cube.reader.targets import solvable_size
from solvers.cube.reader.typed import are_faces, read_algorithms, read_typed_cubes
from solvers.errors import note


def analyze(algorithms: Sequence[str], output: Output, size: int) -> None:
    with Report(output, "algorithm") as report:
        given = [
            given_moves(text, size, f"algorithm {n}")
            for n, text in enumerate(_faces_joined(algorithms), 1)
        ]
        typed = given or read_cases("cube", partial(read_algorithms, size=size), [], report)
        for number, moves in enumerate(typed, 1):
            report.tell(cube.analyze(moves, size), number)
        _remind_of_quotes(algorithms, "algorithm")


def group(generators: Sequence[str], contains: Sequence[str], output: Output, size: int) -> None:
    with Report(output, "group") as report:
        report.tell(cube.group(*generators, contains=contains, size=size), 1)


def unscramble(
    cubes: Sequence[str], files: Sequence[str], output: Output, size: int | None, **options: Any
) -> None:
    with refusals(), Report(output, "unscramble", "Cube") as report:
        size = None if size is None else solvable_size(size)
        for number, case in enumerate(_cubes(cubes, files, size, report), 1):
            try:
                report.tell(cube.unscramble(case, report.watch, size=size, **options), number)
            except Interrupted as interrupted:
                if interrupted.best.searched:
                    report.tell(interrupted.best, number)
                    say("Stopped by Ctrl-C: that is the best so far, and no more cubes are read.")
                raise
        _remind_of_quotes(cubes, "cube")


def scramble(seed: int | None, count: int, size: int, keep: str | None) -> None:
    with refusals(), Report(Output(), "scramble") as report:
        for case in first_cases(scrambles(seed, size, keep, report.watch), count):
            report.write(spell(case.moves, size) + "\n")
            sys.stdout.flush()


def _cubes(
    texts: Sequence[str], files: Sequence[str], size: int | None, report: Report
) -> Iterable[CubeCase]:
    if not texts and not files:
        return read_cases("cube", partial(read_typed_cubes, size=size), [], report)
    texts = _faces_joined(texts)
    given = [given_case(text, size, f"cube {number}") for number, text in enumerate(texts, 1)]
    return chain(given, read_cases("cube", read_cubes, files, report) if files else [])


def _faces_joined(arguments: Sequence[str]) -> Sequence[str]:
    return ["\n".join(arguments)] if are_faces(arguments) else arguments


def _remind_of_quotes(arguments: Sequence[str], noun: str) -> None:
    if len(arguments) > 1 and max(map(len, arguments)) <= 3:
        note(f"Each argument is one {noun}: put quotes around moves with spaces.")
