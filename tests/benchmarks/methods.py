"""`unscramble --method`, `--colour` and `check`, without start-up and with the tables in place."""

import argparse
from random import Random
from statistics import mean, median
from time import process_time

from models.cube import Move, spell
from models.cube.algorithms import inverse
from solvers.cube import check, scramble, unscramble


def timed(title, cases, answer):
    times, lengths = [], []
    for case in cases:
        start = process_time()
        lengths.append(answer(case))
        times.append(process_time() - start)
    print(
        f"{title:16} median {median(times):.3f} s, slowest {max(times):.2f} s,"
        f" mean {mean(lengths):.2f}, most {max(lengths)}",
        flush=True,
    )


def slipped(random):
    """A scramble, and its solution of 60 moves with one changed, added or lost."""
    turns = [Move(face, quarters) for face in "URFDLB" for quarters in (1, 2, 3)]
    right, at = random.choices(turns, k=60), random.randrange(60)
    other = random.choice([turn for turn in turns if turn != right[at]])
    slip = random.choice([[other], [other, right[at]], []])
    return spell(inverse(tuple(right))), spell(right[:at] + slip + right[at + 1 :]), tuple(right)


def mends(case):
    repairs = check(*case[:2]).repairs
    assert case[2] in [repair.moves for repair in repairs]
    return len(repairs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    count = parser.parse_args().count
    cubes = scramble(seed=1, count=count)
    for name in "thistlethwaite", "cfop", "beginner":
        timed(name, cubes, lambda cube, name=name: len(unscramble(cube, method=name).moves))
    for colour in "white", "any":
        options = {"goal": "cross", "colour": colour}
        timed(f"cross on {colour}", cubes, lambda c, o=options: len(unscramble(c, **o).steps[0]))
    random = Random(1)
    timed("check's repairs", [slipped(random) for _ in range(2 * count)], mends)
