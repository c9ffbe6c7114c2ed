"""Scores from the `mahjong` package, for the benchmark's hand lines, read with no checks."""

import json
import sys

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld

OPTIONS = OptionalRules(has_open_tanyao=True, has_aka_dora=True, has_double_yakuman=False)


def tiles(text, used):
    found = []
    for at in range(0, len(text), 2):
        first = 36 * "mpsz".index(text[at + 1]) + 4 * ((int(text[at]) or 5) - 1)
        found.append(first if text[at] == "0" else next(t for t in range(first + 3, -1, -1) if t not in used))
        used.add(found[-1])
    return found


for line in sys.stdin:
    first, *words = line.split()
    used, melds, flags, named = set(), [], {}, {}
    hand = tiles(first, used)
    for word in words:
        if word[0] in "[{":
            hand += (group := tiles(word[1:-1], used))
            kind = Meld.KAN if len(group) == 4 else Meld.PON if group[0] // 4 == group[1] // 4 else Meld.CHI
            melds.append(Meld(kind, group, word[0] == "["))
        elif word[0] == "+":
            hand += (last := tiles(word[1:], used))
        elif "=" in word:
            named.update([word.split("=")])
        else:
            flags["is_" + word.replace("double-", "daburu_")] = True
    winds = [27 + "ESWN".index(named[name]) for name in ("seat", "round")]
    config = HandConfig(**flags, player_wind=winds[0], round_wind=winds[1], tsumi_number=int(named["honba"]), options=OPTIONS)
    result = HandCalculator.estimate_hand_value(hand, last[0], melds, tiles(named["indicators"], used), config, ura_dora_indicators=tiles(named["ura"], used))
    print(json.dumps({"han": result.han, "fu": result.fu, "points": result.cost["total"] if result.cost else 0, "yaku": [yaku.name for yaku in result.yaku or []]}))
