"""Paths and small helpers that several test files share."""

import json
import sys
from pathlib import Path

import magiccube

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


def objects(result):
    assert (result.status, result.err) == (0, "")
    return [json.loads(line) for line in result.out.splitlines()]


def peer_facelets(algorithm, size=3):
    peer = magiccube.Cube(size)
    peer.rotate(algorithm)
    return peer.get_kociemba_facelet_positions()
