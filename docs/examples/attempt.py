"""A Mahjong solution that passes the contest's sample, and is wrong."""

import sys
from collections import Counter


def melds(tiles):
    if not tiles:
        return True
    suit, rank = first = min(tiles)
    triplet = Counter([first] * 3)
    run = Counter((suit, rank + step) for step in range(3))
    return any(meld <= tiles and melds(tiles - meld) for meld in (triplet, run))


for line in sys.stdin.read().split()[1:]:
    hand = Counter(zip(line[1::2], map(int, line[::2]), strict=True))
    won = any(melds(hand - Counter([tile] * 2)) for tile in hand if hand[tile] >= 2)
    print("Blessing of Heaven" if won else "Bad luck")
