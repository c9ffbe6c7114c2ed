"""Time `puzzles cube unscramble` on uniformly random cubes against the C package `kociemba`."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median

from tests.benchmarks.timing import PUZZLES, compare, run

OURS = [*PUZZLES, "cube", "unscramble", "--json"]
THEIRS = "import kociemba, sys\nfor cube in sys.stdin: print(kociemba.solve(cube.strip()))"
# Run apart, so that sympy's memory does not count towards that of the processes being measured.
CUBES = """
import random, sys
from models.cube import SOLVED, apply, cube_group
group, draw = cube_group(), random.Random(1)
for _ in range(int(sys.argv[1])):
    print(apply(group.coset_unrank(draw.randrange(group.order())), SOLVED))
"""
F_PERM = "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R U"
SUPERFLIP = "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB\n"


def alone(cube: str, folder: Path) -> tuple[float, float, int]:
    (folder / "cube").write_text(cube)
    result = run(OURS, folder / "cube")
    return result.cpu, result.mebibytes, len(json.loads(result.output)["moves"].split())


def main(folder: Path) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cubes", type=int, default=1000)
    parser.add_argument("--pairs", type=int, default=3)
    options = parser.parse_args()
    os.environ["PUZZLES_CACHE"] = str(folder)
    text = subprocess.check_output([sys.executable, "-c", CUBES, str(options.cubes)], text=True)
    cubes = text.splitlines(keepends=True)
    print("first run: {:.2f} s, {:.0f} MiB, {} moves".format(*alone(cubes[0], folder)))
    print("first F perm: {:.2f} s, {:.0f} MiB, {} moves".format(*alone(F_PERM, folder)))
    print("F perm again: {:.2f} s, {:.0f} MiB, {} moves".format(*alone(F_PERM, folder)))
    print("superflip: {:.2f} s, {:.0f} MiB, {} moves".format(*alone(SUPERFLIP, folder)))
    print(f"one cube:  median {median(alone(cube, folder)[0] for cube in cubes[:15]):.2f} s")
    theirs = [sys.executable, "-c", THEIRS]
    mine, other = compare(f"cubes: {len(cubes)}", OURS, theirs, cubes, options.pairs)
    ours = [json.loads(line)["moves"] for line in mine.splitlines()]
    for name, solutions in ("ours", ours), ("theirs", other.splitlines()):
        lengths = [len(moves.split()) for moves in solutions]
        print(f"{name}: mean {sum(lengths) / len(lengths):.2f}", sorted(Counter(lengths).items()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
