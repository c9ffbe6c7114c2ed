"""Random wins as hand lines, and what the `mahjong` package makes of each."""

from collections import Counter
from itertools import count

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld

NAMES = [f"{rank}{suit}" for suit in "mpsz" for rank in range(1, 8 if suit == "z" else 10)]
ORPHANS = [0, 8, 9, 17, 18, 26, *range(27, 34)]
# Few kinds at a time, so that the rare yaku come up.
POOLS = [
    *[list(range(34))] * 3,
    *(list(range(first, first + 9)) for first in (0, 9, 18)),
    [*range(9), *range(27, 34)],
    [kind for kind in range(34) if kind % 9 in (0, 1, 2) or kind >= 31],
    [kind for kind in range(27) if kind % 9 in (0, 1, 2, 6, 7, 8)],
    [kind for kind in range(27) if kind % 9 in (3, 4, 5)],
    ORPHANS,
    ORPHANS[:6],
    ORPHANS[6:],
    [19, 20, 21, 23, 25, 32],
]
FLAGS = {"double-riichi": "daburu_riichi"}
OPTIONS = OptionalRules(has_open_tanyao=True, has_aka_dora=True, has_double_yakuman=False)


def _groups(random):
    pool, luck = random.choice(POOLS), random.random()
    if luck < 0.01:
        return [[kind] for kind in [*ORPHANS, random.choice(ORPHANS)]]
    if luck < 0.02:
        return [[rank] for rank in [0, 0, 8, 8, *range(9), random.randrange(9)]]
    if luck < 0.08 and len(pool) > 6:
        return [[kind] * 2 for kind in random.sample(pool, 7)]
    starts = [
        kind for kind in pool if kind < 27 and kind % 9 < 7 and {kind + 1, kind + 2} <= set(pool)
    ]
    runs, kongs = random.choice([0.1, 0.7, 0.95]), random.choice([0, 0, 0.2, 0.9])
    groups = [[random.choice(pool)] * 2]
    for _ in range(4):
        if starts and random.random() < runs:
            groups.append(list(range(start := random.choice(starts), start + 3)))
        else:
            groups.append([random.choice(pool)] * (4 if random.random() < kongs else 3))
    return groups


def _flags(random, is_closed, melds, is_alone):
    flags = {"tsumo"} if random.random() < 0.4 else set()
    if is_closed and random.random() < 0.4:
        flags |= {
            random.choice(["riichi"] * 4 + ["double-riichi"]),
            *random.choice([[], [], ["ippatsu"]]),
        }
    if "tsumo" not in flags:
        rare = ["houtei", *(["chankan"] if is_alone else [])]
    else:
        has_kong = any(len(group) == 4 for group, _ in melds) and "ippatsu" not in flags
        rare = [
            "haitei",
            *(["rinshan"] if has_kong else []),
            *([] if melds or flags != {"tsumo"} else ["first"]),
        ]
    return flags | ({random.choice(rare)} if random.random() < 0.15 else set())


def random_wins(random):
    """Each is a hand line, and the package's arguments for it."""
    for _ in count():
        groups, calls = _groups(random), random.choice([0, 0, 0.3, 0.8])
        shown = random.choices(range(34), k=2 * random.randint(0, 2))
        copies = Counter([kind for group in groups for kind in group] + shown)
        if max(copies.values()) > 4:
            continue
        free = {kind: random.sample(range(4 * kind, 4 * kind + 4), 4) for kind in copies}
        groups = [[free[kind].pop() for kind in group] for group in groups]
        shown = [free[kind].pop() for kind in shown]
        called = [len(group) > 2 and random.random() < calls for group in groups]
        melds = [
            (group, is_open)
            for group, is_open in zip(groups, called, strict=True)
            if is_open or len(group) == 4
        ]
        hand = [
            tile
            for group in groups
            if all(group is not meld for meld, _ in melds)
            for tile in group
        ]
        last = hand.pop(random.randrange(len(hand)))
        flags = _flags(random, not any(called), melds, copies[last // 4] == 1)
        seat, wind, honba = random.randrange(4), random.randrange(4), random.choice([0, 0, 1, 3])
        if "first" in flags:
            flags = {"tsumo", "chiihou" if seat else "tenhou"}
        indicators, ura = shown[::2], shown[1::2] if flags & {"riichi", "double-riichi"} else []
        words = [
            _spelt(hand),
            *(("[{}]" if is_open else "{{{}}}").format(_spelt(group)) for group, is_open in melds),
        ]
        words += [
            f"+{_spelt([last])}",
            *sorted(flags),
            f"seat={'ESWN'[seat]}",
            f"round={'ESWN'[wind]}",
        ]
        words += [f"honba={honba}", f"indicators={_spelt(indicators)}", f"ura={_spelt(ura)}"]
        yield (
            " ".join(words),
            [groups, last, melds, indicators, ura, sorted(flags), seat, wind, honba],
        )


def _spelt(tiles):
    return "".join("0" + NAMES[t // 4][1] if t in (16, 52, 88) else NAMES[t // 4] for t in tiles)


def peer_value(groups, last, melds, indicators, ura, flags, seat, wind, honba):
    """Han, fu and points. A yakuman's fu are not compared."""
    declared = [
        Meld(
            Meld.KAN if len(g) == 4 else Meld.PON if g[0] // 4 == g[1] // 4 else Meld.CHI,
            g,
            is_open,
        )
        for g, is_open in melds
    ]
    config = HandConfig(
        **{f"is_{FLAGS.get(flag, flag)}": True for flag in flags},
        player_wind=27 + seat,
        round_wind=27 + wind,
        tsumi_number=honba,
        options=OPTIONS,
    )
    tiles = [tile for group in groups for tile in group]
    result = HandCalculator.estimate_hand_value(
        tiles, last, declared, indicators, config, ura_dora_indicators=ura
    )
    if result.error == "no_yaku":
        return 0, 0, 0
    assert not result.error, result.error
    is_yakuman = any(yaku.is_yakuman for yaku in result.yaku)
    return result.han, None if is_yakuman else result.fu, result.cost["total"]
