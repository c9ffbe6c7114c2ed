"""`puzzles cube analyze`, `group`, `unscramble`, `check` and `scramble`."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any

from models.cube.moves import CubeCase
from models.cube.stickers import size_of
from models.notation.cube.names import spell
from models.permutations import Puzzle
from solvers import cube
from solvers.console.inputs import read_cases, refusals
from solvers.console.report import Output, Report
from solvers.console.terminal import say
from solvers.core.answers import first_cases
from solvers.core.errors import note
from solvers.cube.questions.puzzles import refuse_beside
from solvers.cube.reader.arguments import given_case, given_moves, given_puzzle
from solvers.cube.reader.contest import read_cubes
from solvers.cube.reader.free_form import are_faces, one_solution, read_algorithms, read_typed_cubes
from solvers.cube.reader.goals import solvable_size
from solvers.permutations.engine.found import Interrupted
from solvers.permutations.reader.puzzles import (
    WordOrPermutation,
    given_position,
    read_positions,
)


def analyze(
    texts: Sequence[str], output: Output, size: int, niss: bool, puzzle: str | None
) -> None:
    with refusals(), Report(output, "algorithm") as report:
        algorithms: Iterable[Any]
        options: dict[str, Any] = {"size": size, "niss": niss}
        if puzzle is not None:
            options["puzzle"] = given_puzzle(puzzle)
            algorithms = _positions(texts, (), options["puzzle"], "algorithm", report)
        elif texts:
            numbered = enumerate(_faces_joined(texts), 1)
            algorithms = [given_moves(text, size, f"algorithm {n}", niss) for n, text in numbered]
        else:
            algorithms = read_cases("cube", partial(read_algorithms, **options), [], report)
        for number, moves in enumerate(algorithms, 1):
            report.tell(cube.analyze(moves, **options), number)
        _remind_of_quotes(texts, "algorithm")


def group(generators: Sequence[str], output: Output, **options: Any) -> None:
    with refusals(), Report(output, "group") as report:
        report.tell(cube.group(*generators, watch=report.watch, **options), 1)


def unscramble(texts: Sequence[str], files: Sequence[str], output: Output, **options: Any) -> None:
    noun = "Cube" if options["puzzle"] is None else "Position"
    with refusals(), Report(output, "unscramble", noun) as report:
        cases: Iterable[Any]
        if options["puzzle"] is None:
            size = None if options["size"] is None else solvable_size(options["size"])
            cases = _cubes(texts, files, size, options["niss"], report)
        else:
            options["puzzle"] = given_puzzle(options["puzzle"])
            cases = _positions(texts, files, options["puzzle"], "position", report)
        for number, case in enumerate(cases, 1):
            try:
                report.tell(cube.unscramble(case, report.watch, **options), number)
            except Interrupted as interrupted:
                if interrupted.best.searched or interrupted.best.solved:
                    report.tell(interrupted.best, number)
                    say("Stopped by Ctrl-C: that is the best so far, and no more cubes are read.")
                raise
        _remind_of_quotes(texts, noun.lower())


def check(scramble: str, solution: str, output: Output, size: int | None, niss: bool) -> None:
    with refusals(), Report(output, "check") as report:
        if solution == "-":
            case = given_case(scramble, size, "scramble")
            read = partial(one_solution, size=size_of(len(case.colouring)), niss=niss)
            [moves] = read_cases("cube", lambda source: iter([read(source)]), [], report)
            report.tell(cube.check(case, moves), 1)
        else:
            report.tell(cube.check(scramble, solution, size, niss), 1)


def scramble(seed: int | None, count: int, size: int, keep: str | None, puzzle: str | None) -> None:
    from solvers.cube.questions.puzzles.scramble import scrambles_of
    from solvers.cube.questions.scramble import scrambles

    with refusals(), Report(Output(), "scramble") as report:
        lines: Iterator[str]
        if puzzle is None:
            lines = (spell(case.moves, size) for case in scrambles(seed, size, keep, report.watch))
        else:
            refuse_beside("puzzle", size=size != 3, keep=keep)
            lines = scrambles_of(puzzle, seed, report.watch)
        for line in first_cases(lines, count):
            report.write(line + "\n")
            sys.stdout.flush()


def _cubes(
    texts: Sequence[str], files: Sequence[str], size: int | None, niss: bool, report: Report
) -> Iterable[CubeCase]:
    if not texts and not files:
        return read_cases("cube", partial(read_typed_cubes, size=size, niss=niss), [], report)
    numbered = enumerate(_faces_joined(texts), 1)
    given = [given_case(text, size, f"cube {number}", niss=niss) for number, text in numbered]
    return chain(given, read_cases("cube", read_cubes, files, report) if files else [])


def _positions(
    texts: Sequence[str], files: Sequence[str], puzzle: Puzzle, noun: str, report: Report
) -> Iterable[WordOrPermutation]:
    given = [given_position(text, puzzle, f"{noun} {n}") for n, text in enumerate(texts, 1)]
    read = partial(read_positions, puzzle=puzzle)
    return chain(given, read_cases("cube", read, files, report) if files or not texts else [])


def _faces_joined(arguments: Sequence[str]) -> Sequence[str]:
    return ["\n".join(arguments)] if are_faces(arguments) else arguments


def _remind_of_quotes(arguments: Sequence[str], noun: str) -> None:
    if len(arguments) > 1 and max(map(len, arguments)) <= 3:
        note(f"Each argument is one {noun}: put quotes around moves with spaces.")
