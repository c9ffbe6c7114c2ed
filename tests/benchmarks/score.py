"""Time `puzzles mahjong score` against the `mahjong` package."""

import json
import sys
from itertools import islice
from random import Random

from tests.benchmarks.timing import BASELINES, PUZZLES, compare
from tests.solvers.mahjong.peer import random_wins


def main() -> None:
    lines = [f"{line}\n" for line, _ in islice(random_wins(Random(1)), 10_000)]
    ours, theirs = (
        [*PUZZLES, "mahjong", "score", "--json"],
        [sys.executable, str(BASELINES / "peer_score.py")],
    )
    mine, other = compare(f"hands: {len(lines)}", ours, theirs, lines, pairs=7)
    pairs = zip(mine.splitlines(), other.splitlines(), strict=True)
    print(
        sum(json.loads(a)["points"] != json.loads(b)["points"] for a, b in pairs),
        "differ in points",
    )


if __name__ == "__main__":
    main()
