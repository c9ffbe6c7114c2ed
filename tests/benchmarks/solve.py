"""Time `puzzles PUZZLE solve` against the plain solutions, or against any command."""

import argparse
import shlex
import sys
from collections.abc import Iterator
from random import Random

from tests.benchmarks.timing import BASELINES, PUZZLES, compare
from tests.brute import cube, mahjong, maze


def hands(count: int) -> Iterator[str]:
    yield f"{count}\n"
    yield from ("".join(hand) + "\n" for hand in mahjong.mixed_hands(Random(1), count))


def games(count: int) -> Iterator[str]:
    random = Random(1)
    yield from (maze.text(maze.random_game(random)) for _ in range(count))
    yield "0 0 0 0\n"


WORKLOADS = {
    "mahjong-10000": hands(10_000),
    "mahjong-100000": hands(100_000),
    "maze-10000": games(10_000),
    "cube-50": iter([cube.text(cube.winning_case(Random(1), 50))]),
}


def yardstick(puzzle: str) -> list[str]:
    if puzzle == "cube":  # 50 moves take no time at all: the import is what there is to measure
        return [sys.executable, "-c", "import sympy.combinatorics"]
    return [sys.executable, str(BASELINES / f"plain_{puzzle}.py")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workload", action="append", choices=WORKLOADS)
    parser.add_argument("--against", metavar="COMMAND", type=shlex.split)
    parser.add_argument("--pairs", type=int, default=7)
    options = parser.parse_args()
    for name in dict.fromkeys(options.workload or WORKLOADS):
        puzzle = name.partition("-")[0]
        ours, theirs = [*PUZZLES, puzzle, "solve"], options.against or yardstick(puzzle)
        mine, other = compare(name, ours, theirs, WORKLOADS[name], options.pairs)
        if other and mine != other:
            sys.exit(f"{name}: the two programs disagree")


if __name__ == "__main__":
    main()
