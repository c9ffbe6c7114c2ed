"""Paths, and the product's objects for the brute-force readings' cases."""

import sys
from pathlib import Path

from solvers import Source, load_solver

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
EXAMPLES = ROOT / "docs" / "examples"
CLI = [sys.executable, str(ROOT / "cli.py")]


def read(puzzle, text):
    return list(load_solver(puzzle).read(Source(text)))


def verdict(puzzle, text):
    solver = load_solver(puzzle)
    [case] = read(puzzle, text)
    return solver.verdict(solver.solve(case))
