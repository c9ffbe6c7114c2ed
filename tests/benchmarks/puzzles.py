"""`unscramble` and `group --depths` on puzzles from files, and on the cube's own move sets.

Each row is one process with an empty cache. Its first position pays for the tables.

The rows in LARGE are at the limits of a puzzle's size, and run only when named. Each of their
commands must end within 1 GiB.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import mean, median
from time import process_time

from sympy.combinatorics import Permutation
from sympy.core.random import seed

from models.cube import SOLVED, apply, compose, cube_group, parse_moves
from models.cube.puzzles import cube, pancakes, rings
from models.notation.permutations import spell_points
from solvers.cube import group, unscramble
from solvers.cube.reader.arguments import given_puzzle
from tests.brute.permutations import loopover
from tests.support import ROOT

OWN = {"11 pancakes": lambda: pancakes(11), "rings of 12": lambda: rings(12)}
MOVE_SETS = "R,U,F,L,D", "U,D,R,L,F2,B2"


def swaps(count):
    """Moves that each exchange all 500 points in random pairs."""
    orders = (Random(n).sample(range(500), 500) for n in range(count))
    return [Permutation([order[n : n + 2] for n in range(0, 500, 2)]) for order in orders]


LARGE = {
    "loopover": lambda: loopover(10).moves.values(),
    "7x7": lambda: [compose(parse_moves(f"{n}{f}", 7), 7) for n in ("", 2, 3) for f in "URFDLB"],
    "100-moves": lambda: swaps(100),
    "3-moves": lambda: swaps(3),
    "500-cycle": lambda: [Permutation([list(range(500))]), Permutation(0, 1)],
}
COMMANDS = ["unscramble", "(1,2)"], ["group"], ["group", "--depths=1000"], ["scramble", "--seed=1"]


def at_the_limits(name):
    def cap_memory():
        resource.setrlimit(resource.RLIMIT_AS, (2_048_000_000,) * 2)

    for command in COMMANDS:
        with tempfile.TemporaryDirectory() as os.environ["PUZZLES_CACHE"]:
            file = Path(os.environ["PUZZLES_CACHE"], "puzzle.gap")
            moves = enumerate(LARGE[name]())
            file.write_text("".join(f"M{n}x := {spell_points(move)};\n" for n, move in moves))
            process = subprocess.Popen(
                [sys.executable, ROOT / "cli.py", "cube", *command, "--puzzle", file],
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                preexec_fn=cap_memory,
            )
            output = process.stdout.read()
            *_, usage = os.wait4(process.pid, 0)
        print(
            f"{name:10} {' '.join(command):20} {usage.ru_utime + usage.ru_stime:.0f} s,"
            f" {usage.ru_maxrss / 1024:.0f} MiB: {output.splitlines()[0]:.60}",
            flush=True,
        )
        assert "Traceback" not in output and usage.ru_maxrss < 2**20, output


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
    elif len(options.puzzles) == 1 and options.puzzles[0] in LARGE:
        at_the_limits(options.puzzles[0])
    elif len(options.puzzles) == 1:
        with tempfile.TemporaryDirectory() as os.environ["PUZZLES_CACHE"]:
            solve_some(options.puzzles[0], options.count)
    else:
        for name in options.puzzles:
            command = ["-W", "ignore", "-m", __spec__.name, name, f"--count={options.count}"]
            subprocess.run([sys.executable, *command], check=True)
