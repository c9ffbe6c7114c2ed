"""`unscramble` and `group --depths` on puzzles from files, and on the cube's own move sets.

Each row is one process with an empty cache. Its first position pays for the tables.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from statistics import mean, median
from time import process_time

from sympy.combinatorics import Permutation
from sympy.core.random import seed

from models.cube import SOLVED, apply, cube_group
from models.cube.puzzles import cube, pancakes, rings
from solvers.cube import group, unscramble
from solvers.cube.reader.arguments import given_puzzle

OWN = {"11 pancakes": lambda: pancakes(11), "rings of 12": lambda: rings(12)}
MOVE_SETS = "R,U,F,L,D", "U,D,R,L,F2,B2"


def solve_some(name, count):
    seed(1)
    if name in MOVE_SETS:
        whole, options = group(name).group if "2" in name else cube_group(), {"moves": name}
    else:
        options = {"puzzle": OWN[name]() if name in OWN else given_puzzle(name)}
        whole = options["puzzle"].group
    times, answers = [], []
    for _ in range(count):
        element = Permutation(whole.random_pr(iterations=200))
        start = process_time()
        answers.append(
            unscramble(element if "puzzle" in options else apply(element, SOLVED), **options)
        )
        times.append(process_time() - start)
    lengths = [len(answer.steps[0]) for answer in answers]
    print(
        f"{name.rpartition('/')[2]:16} first {times[0]:.1f} s, later {median(times[1:]):.2f} s"
        f" (slowest {max(times[1:]):.2f}), moves {mean(lengths):.1f} (most {max(lengths)}),"
        f" {sum(answer.optimal for answer in answers)} of {count} proven,"
        f" {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MiB"
    )


def plain_depths(puzzle, most):
    turns = [(~element).array_form for element in puzzle.powers]
    seen, layer, counts = {puzzle.look}, [puzzle.look], [1]
    for _ in range(most):
        layer = {tuple([look[n] for n in turn]) for look in layer for turn in turns} - seen
        seen |= layer
        counts.append(len(layer))
    return counts


def depths():
    two = cube(2)
    start = process_time()
    counts = group(puzzle=two, depths=6).depths
    middle = process_time()
    assert list(counts) == plain_depths(two, 6)
    ours, plain = middle - start, process_time() - middle
    print(f"{sum(counts):,} positions in {ours:.2f} s against {plain:.1f} s: {ours / plain:.3f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", nargs="*", default=[*OWN, *MOVE_SETS, "depths"])
    parser.add_argument("--count", type=int, default=10)
    options = parser.parse_args()
    if options.puzzles == ["depths"]:
        depths()
    elif len(options.puzzles) == 1:
        with tempfile.TemporaryDirectory() as os.environ["PUZZLES_CACHE"]:
            solve_some(options.puzzles[0], options.count)
    else:
        for name in options.puzzles:
            command = ["-W", "ignore", "-m", __spec__.name, name, f"--count={options.count}"]
            subprocess.run([sys.executable, *command], check=True)
