"""Time `puzzles mahjong analyze` against the `mahjong` package."""

import json
import sys
from random import Random

from tests.benchmarks.timing import BASELINES, PUZZLES, compare
from tests.brute.mahjong import KINDS


def main() -> None:
    random = Random(1)
    wall = [kind.replace("w", "m").replace("b", "p") for kind in KINDS] * 4
    hands = ["".join(random.sample(wall, 13)) + "\n" for _ in range(4000)]
    ours = [*PUZZLES, "mahjong", "analyze", "--json"]
    theirs = [sys.executable, str(BASELINES / "peer_mahjong.py")]
    for count in 1, 4000:
        mine, other = compare(f"hands: {count}", ours, theirs, hands[:count], pairs=5)
        answers = zip(mine.splitlines(), other.splitlines(), strict=True)
        if not all(json.loads(a).items() >= json.loads(b).items() for a, b in answers):
            sys.exit("the two programs disagree")
    if others := sys.argv[1:]:  # such as the `puzzles` of another release
        whole = ["".join(random.sample(wall, 14)) + "\n" for _ in range(1000)]
        compare("14 tiles: 1000", ours, [*others, *ours[1:]], whole, pairs=3)


if __name__ == "__main__":
    main()
