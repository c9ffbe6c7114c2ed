"""`mahjong advise` on dealt hands at each shanten."""

import argparse
import resource
from statistics import median
from time import process_time

from solvers.mahjong import advise, deal


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--shanten", type=int, nargs="*", default=range(7))
    options = parser.parse_args()
    advise("234567m23p23455s1z")  # builds the tables of holdings
    for shanten in options.shanten:
        times, wide = [], 0
        for hand in deal(seed=1, count=options.count, shanten=shanten):
            start = process_time()
            wide += advise(hand).complete
            times.append(process_time() - start)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(
            f"shanten {shanten}: median {median(times):.2f} s, slowest {max(times):.2f} s,"
            f" {wide} of {len(times)} complete, {peak:.0f} MiB so far",
            flush=True,
        )


if __name__ == "__main__":
    main()
