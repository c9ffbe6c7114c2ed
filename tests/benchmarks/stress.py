"""Time a default `puzzles PUZZLE stress` of each plain solution, by the clock."""

import subprocess
import sys
import time

from tests.benchmarks.timing import BASELINES, PUZZLES

for puzzle in "mahjong", "maze", "cube":
    start, program = time.monotonic(), [sys.executable, BASELINES / f"plain_{puzzle}.py"]
    subprocess.check_output([*PUZZLES, puzzle, "stress", "--", *program])
    print(f"{puzzle:<8} {time.monotonic() - start:.1f} s")
