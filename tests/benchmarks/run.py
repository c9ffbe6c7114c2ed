"""`puzzles run` on constraint problems, beside the same files run by Python and the library."""

import io
import os
import runpy
import sys
import warnings
from contextlib import redirect_stdout
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median
from time import process_time

import solvers
from tests.benchmarks import timing
from tests.support import EXAMPLES

MODELS = EXAMPLES / "models"
# The first grid of Project Euler's problem 96.
EASY = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
COUNTING = """
import solvers, constraint
problem = constraint.Problem()
problem.addVariables("abcde", range({0}))
problem.addVariable("f", range({1}))
problem.addConstraint(lambda *values: True)
print(solvers.solve(problem, count=True).count)
"""


def by_python(name, question, *arguments):
    """A script asks its own question, and one with `model` is asked this one."""
    with redirect_stdout(io.StringIO()):
        model = runpy.run_path(str(MODELS / name)).get("model")
        return model and getattr(model(*arguments), question)()


def seconds(function):
    start = process_time()
    function()
    return process_time() - start


def compare(name, question, *arguments, pairs=21):
    """In one process, so that start-up is left out."""
    count = question == "getSolutions"
    ours = partial(solvers.run, MODELS / name, *arguments, count=count)
    theirs = partial(by_python, name, question, *arguments)
    ours()  # the imports are start-up too
    times = [(seconds(ours), seconds(theirs)) for _ in range(pairs)]
    mine, other = (1000 * median(side) for side in zip(*times, strict=True))
    title = " ".join([name, *map(str, arguments), question])
    print(f"{title:<28} {mine:8.1f} ms against {other:8.1f} ms  {mine / other:.2f}x")


def wrong_givens(title, grid, cells):
    """In each of those cells in turn, each wrong digit of two."""
    (solution,) = solvers.run(MODELS / "sudoku.py", grid).values
    print(f"{title}, with one more given that is wrong:")
    for cell, shift in product(cells, (0, 4)):
        wrong = f"{grid[:cell]}{(solution[cell] + shift) % 9 + 1}{grid[cell + 1 :]}"
        start = process_time()
        answer = solvers.run(MODELS / "sudoku.py", wrong, seconds=10)
        size = len(answer.conflict.constraints) if answer.conflict else None
        print(f"  {size} constraints in {process_time() - start:.2f} s, minimal: {answer.minimal}")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for sizes in (1, 10), (10, 8):  # first, since a child's peak memory starts from its parent's
        done = timing.run([sys.executable, "-c", COUNTING.format(*sizes)], Path(os.devnull))
        print(f"{int(done.output):,} solutions counted in {done.mebibytes:.1f} MiB")
    compare("timetable.py", "getSolution")
    compare("send_more.py", "getSolutions")
    compare("queens.py", "getSolution", 8)
    compare("queens.py", "getSolutions", 8)
    compare("queens.py", "getSolutions", 10, pairs=3)
    compare("sudoku.py", "getSolution", pairs=1)
    compare("sudoku.py", "getSolutions", pairs=1)
    hard = runpy.run_path(str(MODELS / "sudoku.py"))["HARD"].replace(" ", "")
    for title, grid in ("An easy Sudoku", EASY), ("The hard one", hard):
        wrong_givens(title, grid, [cell for cell in range(81) if grid[cell] == "."][::8])
