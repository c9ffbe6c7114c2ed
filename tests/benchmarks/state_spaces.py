"""Time the examples of state spaces against plain searches, and measure endless ones' memory."""

import sys
import tempfile
import time
from collections import deque
from dataclasses import replace
from functools import partial
from heapq import heappop, heappush
from itertools import count
from os import devnull
from pathlib import Path
from runpy import run_path
from statistics import median

from solvers import solve
from tests.benchmarks.timing import run

ROOT = Path(__file__).parents[2]
MODELS = ROOT / "docs" / "examples" / "models"
RUN = [sys.executable, str(ROOT / "cli.py"), "run"]
ENDLESS = {
    "small states": "0, lambda n: [('a', 2 * n + 1), ('b', 2 * n + 2)]",
    "small, with costs": "0, lambda n: [('a', 2 * n + 1, 2), ('b', 2 * n + 2, 3)]",
    "states of 1 MB": "'0', lambda s: [('on', str(int(s[:9]) + 1).ljust(10**6))]",
    "endless moves": "0, lambda n: (('to', m) for m in range(10**18))",
}


def breadth_first(space, stops=True):
    is_goal = space.goal if callable(space.goal) else space.goal.__eq__
    parents, queue, moves = {space.start: None}, deque([space.start]), space.moves
    while queue:
        state = queue.popleft()
        if stops and is_goal(state):
            break
        for name, child in moves(state):
            if child not in parents:
                parents[child] = state, name
                queue.append(child)


def a_star(space):
    order = count()
    best, heap = {space.start: (0, None, None)}, [(0, next(order), 0, space.start)]
    while heap:
        _, _, cost, state = heappop(heap)
        if state == space.goal:
            break
        if cost > best[state][0]:
            continue
        for name, child in space.moves(state):
            if child not in best or cost + 1 < best[child][0]:
                best[child] = cost + 1, state, name
                heappush(heap, (cost + 1 + space.heuristic(child), next(order), cost + 1, child))


def seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def compare(title, space, plain, pairs, **options):
    ours, theirs = partial(solve, space, **options), partial(plain, space)
    times = [(seconds(ours), seconds(theirs)) for _ in range(pairs)]
    mine, other = (1000 * median(side) for side in zip(*times, strict=True))
    ratio = median(a / b for a, b in times)
    print(f"{title:<32} {mine:8.2f} ms against {other:8.2f} ms  {ratio:.2f}x")


def example(name, *arguments):
    return run_path(str(MODELS / f"{name}.py"))["model"](*arguments)


def measure(title, file, *options):
    done = run([*RUN, str(file), *options], Path(devnull))
    words = " ".join(done.output.decode().split("\n")[:2])
    print(f"{title:<20} {done.cpu:5.1f} s {done.mebibytes:5.0f} MiB  {words}")


def main() -> None:
    # Memory comes first, since a child's peak starts from its parent's.
    measure("the whole 8-puzzle", MODELS / "eight_puzzle.py", "--count")
    with tempfile.TemporaryDirectory() as folder:
        for title, space in ENDLESS.items():
            file = Path(folder, "endless.py")
            source = f"from models import StateSpace\ndef model(): return StateSpace({space}, -1)"
            file.write_text(source)
            measure(title, file)
    solve(example("jugs"))  # the imports
    tray, whole = example("eight_puzzle"), partial(breadth_first, stops=False)
    compare("the whole 8-puzzle", tray, whole, 5, count=True)
    compare("the same, with no heuristic", replace(tray, heuristic=None), whole, 5, count=True)
    compare("eight_puzzle", tray, a_star, 7)
    compare("jugs", example("jugs"), breadth_first, 200)
    compare("jugs 9973 10007 1", example("jugs", 9973, 10007, 1), breadth_first, 7)
    compare("missionaries", example("missionaries"), breadth_first, 200)
    compare("missionaries 500 4", example("missionaries", 500, 4), breadth_first, 7)


if __name__ == "__main__":
    main()
