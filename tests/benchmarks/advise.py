"""Time `advise` and `plan` on dealt games, and `advise` against the brute force."""

import resource
import time
from statistics import median

from solvers.maze import advise, deal, plan, solve
from tests.brute import maze as brute


def timed(ask, games):
    times = []
    for game in games:
        start = time.process_time()
        ask(game)
        times.append(time.process_time() - start)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return f"median {median(times):.4f} s, slowest {max(times):.3f} s, {peak:.0f} MiB so far"


def main() -> None:
    for size, count in (7, 200), (15, 50), (31, 20):
        # A game that can be won at once would flatter the search.
        games = [game for game in deal(1, 3 * count, size) if not solve(game).solved][:count]
        print(f"size {size}, {len(games)} games")
        print("  plan   ", timed(plan, games))
        print("  advise ", timed(advise, games))
        if size == 7:
            print("  advise on the first 10     ", timed(advise, games[:10]))
            print(
                "  brute force on the first 10",
                timed(lambda p: brute.best_share(p.game), games[:10]),
            )


if __name__ == "__main__":
    main()
