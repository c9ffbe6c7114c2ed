"""The commands that every puzzle has."""

from collections.abc import Sequence

from solvers.inputs import read_cases
from solvers.registry import load_solver
from solvers.terminal import Terminal


def solve(puzzle: str, files: Sequence[str]) -> None:
    solver = load_solver(puzzle)
    with Terminal() as terminal:
        for case in read_cases(puzzle, files, terminal):
            terminal.write(solver.verdict(solver.solve(case)) + "\n")
