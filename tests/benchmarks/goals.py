"""Time the search for goals, move sets and shortest solutions, in one process."""

import argparse
from collections import Counter
from pathlib import Path
from random import Random
from statistics import mean, median
from time import process_time

from models.cube import SOLVED, Move, apply, compose, parse_moves
from solvers import details
from solvers.cube import scramble, unscramble

PLL = Path(__file__).parents[1] / "cases" / "pll.txt"


def timed(title, cubes, **options):
    unscramble(cubes[0], **options)  # builds the tables, or most of them
    times, answers = [], []
    for cube in cubes:
        start = process_time()
        answers.append(unscramble(cube, **options))
        times.append(process_time() - start)
    lengths = [len(answer.moves) for answer in answers]
    print(
        f"{title:12} median {median(times):6.3f} s, slowest {max(times):6.3f} s,"
        f" proven {sum(answer.optimal for answer in answers)} of {len(cubes)},"
        f" mean {mean(lengths):.2f} moves, {sorted(Counter(lengths).items())}",
        flush=True,
    )


def walk(random, faces, length):
    """Facelets, so that the scramble is no help. No two turns in a row share an axis."""
    moves = []
    while len(moves) < length:
        face = random.choice(faces)
        if not moves or "URFDLB".index(face) % 3 != "URFDLB".index(moves[-1].face) % 3:
            moves.append(Move(face, random.randint(1, 3)))
    return apply(compose(moves), SOLVED)


def main():
    parts = ["goals", "seconds", "shortest", "pll"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, nargs="+", default=parts)
    only, random = parser.parse_args().only, Random(1)
    cubes = details(scramble(seed=1, count=100))["facelets"]
    if "goals" in only:
        for goal in "cross", "eo", "eoline", "block", "xcross", "domino":
            timed(goal, cubes, goal=goal)
        for goal in "f2l", "oll":
            timed(goal, cubes[:10], goal=goal)
        timed("2x2", details(scramble(seed=1, count=100, size=2))["facelets"])
        timed("<R, U>", [walk(random, "RU", 200 + n) for n in range(20)], moves="R,U")
    if "seconds" in only:
        timed("--seconds 1", cubes, seconds=1)
    if "shortest" in only:
        timed("13 moves", [walk(random, "URFDLB", 13) for _ in range(30)], shortest=True)
    if "pll" in only:
        for name, _, text in (line.partition(":") for line in PLL.read_text().splitlines()):
            # The top layer may end turned any way, and published lengths are for the best.
            case = ~compose(parse_moves(text))
            ways = [apply(compose([Move("U")]) ** n * case, SOLVED) for n in range(4)]
            timed(name, ways, shortest=True)


if __name__ == "__main__":
    main()
