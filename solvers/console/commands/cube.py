"""`puzzles cube analyze`, `group`, `unscramble`, `check` and `scramble`."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any

from models.cube.algorithms import Algorithm
from models.cube.moves import CubeCase
from models.cube.stickers import size_of
from models.permutations import Puzzle
from solvers import cube
from solvers.console.inputs import read_cases, refusals
from solvers.console.report import Output, Report
from solvers.console.terminal import say
from solvers.core.answers import first_cases
from solvers.core.errors import note
from solvers.cube.questions import USUAL_SIZE, cube_or_puzzle, unless_usual
from solvers.cube.reader.arguments import given_case, given_moves
from solvers.cube.reader.contest import read_cubes
from solvers.cube.reader.free_form import are_faces, one_solution, read_algorithms, read_typed_cubes
from solvers.cube.reader.goals import solvable_size
from solvers.permutations.engine.results import Interrupted
from solvers.permutations.reader.puzzles import WordOrPermutation, given_position, read_positions

_LONGEST_MOVE = 3  # characters, as in Rw2


def analyze(
    texts: Sequence[str], output: Output, size: int, niss: bool, puzzle: str | None
) -> None:
    with refusals(), Report(output, "algorithm") as report:
        source = cube_or_puzzle(
            puzzle, _CubeInput, _PuzzleInput, size=unless_usual(size), niss=niss
        )
        options: dict[str, Any] = {"size": size, "niss": niss, "puzzle": source.puzzle}
        for number, moves in enumerate(source.algorithms(texts, report), 1):
            report.tell(cube.analyze(moves, **options), number)
        _remind_of_quotes(texts, "algorithm")


def group(generators: Sequence[str], output: Output, **options: Any) -> None:
    with refusals(), Report(output, "group") as report:
        try:
            report.tell(cube.group(*generators, watch=report.watch, **options), 1)
        except Interrupted as interrupted:
            report.tell(interrupted.best, 1)
            say("Stopped by Ctrl-C: that is what is known so far.")
            raise


def unscramble(texts: Sequence[str], files: Sequence[str], output: Output, **options: Any) -> None:
    with refusals():
        source = cube_or_puzzle(
            options["puzzle"], _CubeInput, _PuzzleInput, size=options["size"], niss=options["niss"]
        )
    options["puzzle"] = source.puzzle  # so that its file is read once
    with refusals(), Report(output, "unscramble", source.noun.title()) as report:
        for number, case in enumerate(source.positions(texts, files, report), 1):
            try:
                report.tell(cube.unscramble(case, report.watch, **options), number)
            except Interrupted as interrupted:
                if interrupted.best.searched or interrupted.best.solved:
                    report.tell(interrupted.best, number)
                    unread = f"no more {source.noun}s are read"
                    say(f"Stopped by Ctrl-C: that is the best so far, and {unread}.")
                raise
        _remind_of_quotes(texts, source.noun)


def check(
    scramble: str, solution: str, output: Output, size: int | None, niss: bool, **goal: Any
) -> None:
    with refusals(), Report(output, "check") as report:
        if solution == "-":
            case = given_case(scramble, size, "scramble")
            read = partial(one_solution, size=size_of(len(case.colouring)), niss=niss)
            [moves] = read_cases("cube", lambda source: iter([read(source)]), [], report)
            report.tell(cube.check(case, moves, **goal), 1)
        else:
            report.tell(cube.check(scramble, solution, size, niss, **goal), 1)


def scramble(seed: int | None, count: int, size: int, keep: str | None, puzzle: str | None) -> None:
    from solvers.cube.questions.scramble import scrambler_for  # `analyze` does without NumPy

    with refusals(), Report(Output(), "scramble") as report:
        scrambler = scrambler_for(puzzle, size, keep, report.watch)
        for case in first_cases(scrambler.scrambles(seed), count):
            report.write(scrambler.dealt.line(case) + "\n")
            sys.stdout.flush()


@dataclass(frozen=True)
class _CubeInput:
    """Reads cubes and algorithms from the arguments, from files, or else from standard input."""

    size: int | None = None
    niss: bool = False

    noun = "cube"
    puzzle = None

    def algorithms(self, texts: Sequence[str], report: Report) -> Iterable[Algorithm]:
        size = USUAL_SIZE if self.size is None else self.size
        if not texts:
            read = partial(read_algorithms, size=size, niss=self.niss)
            return read_cases("cube", read, [], report)
        numbered = enumerate(_faces_joined(texts), 1)
        return [given_moves(text, size, f"algorithm {n}", self.niss) for n, text in numbered]

    def positions(
        self, texts: Sequence[str], files: Sequence[str], report: Report
    ) -> Iterable[CubeCase]:
        size = None if self.size is None else solvable_size(self.size)
        if not texts and not files:
            read = partial(read_typed_cubes, size=size, niss=self.niss)
            return read_cases("cube", read, [], report)
        numbered = enumerate(_faces_joined(texts), 1)
        given = [given_case(text, size, f"cube {n}", niss=self.niss) for n, text in numbered]
        return chain(given, read_cases("cube", read_cubes, files, report) if files else [])


@dataclass(frozen=True)
class _PuzzleInput:
    """The same for any Puzzle, whose algorithms and positions are written alike."""

    puzzle: Puzzle

    noun = "position"

    def algorithms(self, texts: Sequence[str], report: Report) -> Iterable[WordOrPermutation]:
        return self.positions(texts, (), report, "algorithm")

    def positions(
        self, texts: Sequence[str], files: Sequence[str], report: Report, noun: str = noun
    ) -> Iterable[WordOrPermutation]:
        numbered = enumerate(texts, 1)
        given = [given_position(text, self.puzzle, f"{noun} {n}") for n, text in numbered]
        if texts and not files:
            return given
        read = partial(read_positions, puzzle=self.puzzle)
        return chain(given, read_cases("cube", read, files, report))


def _faces_joined(arguments: Sequence[str]) -> Sequence[str]:
    return ["\n".join(arguments)] if are_faces(arguments) else arguments


def _remind_of_quotes(arguments: Sequence[str], noun: str) -> None:
    if len(arguments) > 1 and max(map(len, arguments)) <= _LONGEST_MOVE:
        note(f"Each argument is one {noun}: put quotes around moves with spaces.")
