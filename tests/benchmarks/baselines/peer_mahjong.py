"""Shanten and accepted tiles from the `mahjong` package, for one 13-tile hand a line."""

import json
import sys

from mahjong.shanten import Shanten

KINDS = [f"{rank}{suit}" for suit in "mpsz" for rank in range(1, 8 if suit == "z" else 10)]

for line in sys.stdin:
    counts = [0] * 34
    for at in range(0, 26, 2):
        counts[KINDS.index(line[at : at + 2])] += 1
    shanten = Shanten.calculate_shanten(counts)
    accepts = []
    for kind in range(34):
        if counts[kind] < 4:
            counts[kind] += 1
            if Shanten.calculate_shanten(counts) < shanten:
                accepts.append(kind)
            counts[kind] -= 1
    remaining = sum(4 - counts[kind] for kind in accepts)
    print(json.dumps({"shanten": shanten, "accepts": [KINDS[kind] for kind in accepts], "remaining": remaining}))
