"""Time the maze planner on boards of the boxed game's cards that need three turns."""

import time
from random import Random
from statistics import median

from solvers import Source, load_solver
from solvers.maze import plan
from tests.brute import maze


def main() -> None:
    random, times = Random(1), []
    while len(times) < 200:
        [game] = load_solver("maze").read(Source(maze.text(maze.random_game(random))))
        start = time.process_time()
        if len(plan(game, 3).turns or []) == 3:
            times.append(time.process_time() - start)
    print(f"{len(times)} boards: median {median(times):.3f} s, slowest {max(times):.3f} s")


if __name__ == "__main__":
    main()
