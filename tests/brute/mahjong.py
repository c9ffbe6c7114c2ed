"""A hand is a list of names such as "7w"."""

from itertools import chain, combinations

KINDS = [f"{rank}{suit}" for suit in "wbsz" for rank in range(1, 8 if suit == "z" else 10)]


def is_meld(tiles):
    (a, suit), (b, _), (c, _) = sorted(tiles)
    if any(tile[1] != suit for tile in tiles):
        return False
    return a == b == c or (suit != "z" and int(a) + 2 == int(b) + 1 == int(c))


def _into_melds(tiles):
    if not tiles:
        yield []
    for two in set(combinations(tiles[1:], 2)):
        if is_meld([tiles[0], *two]):
            rest = _without(tiles[1:], two)
            yield from (["".join([tiles[0], *two]), *more] for more in _into_melds(rest))


def _without(tiles, taken):
    rest = list(tiles)
    for tile in taken:
        rest.remove(tile)
    return rest


def splits(hand):
    """Each split as its melds, sorted, and then its pair."""
    hand = sorted(hand)
    return {
        (*sorted(melds), tile * 2)
        for tile in set(hand)
        if hand.count(tile) >= 2
        for melds in _into_melds(_without(hand, [tile, tile]))
    }


def verdict(hand):
    return "Blessing of Heaven" if splits(hand) else "Bad luck"


def winning_hand(random, kinds=KINDS):
    hand = [random.choice(kinds)] * 2
    while len(hand) < 14:
        rank, suit = first = random.choice(kinds)
        run = [f"{int(rank) + step}{suit}" for step in range(3)]
        hand += run if suit != "z" and rank <= "7" and random.random() < 0.7 else [first] * 3
    random.shuffle(hand)
    return hand


def mixed_hands(random, count):
    """Random, one-suit, winning and near-miss hands in equal parts."""
    for number in range(count):
        suit = KINDS[9 * random.randrange(3) :][:9]
        if number % 4 < 2:
            yield random.choices(suit if number % 4 else KINDS, k=14)
        else:
            hand = winning_hand(random, random.choice([KINDS, KINDS, suit]))
            yield hand if number % 4 == 2 else [*hand[1:], random.choice(KINDS)]


def real_hands(random, count, sizes=(13, 14, 13, 14, 13, 14, 1, 2, 4, 5, 7, 8, 10, 11)):
    """At most four of a kind: ordinary, one-suit, honour-heavy, four-copy and near-win hands."""
    ends = [kind for kind in KINDS if kind[0] in "19" or kind[1] == "z"]
    for number in range(count):
        suit, quads = KINDS[9 * random.randrange(3) :][:9], random.sample(KINDS, 3)
        walls = [KINDS * 4, suit * 4, KINDS[27:] * 4 + suit, ends * 2, KINDS * 4, KINDS * 4]
        wall = random.sample(walls[number % 6], 14)
        if number % 6 == 4:
            wall[:0] = sorted(quads[: random.randint(1, 3)] * 4)
        elif number % 6 == 5:
            wall[:0] = winning_hand(random)[random.randrange(3) :]
        allowed = [tile for at, tile in enumerate(wall) if wall[:at].count(tile) < 4]
        yield allowed[: random.choice(sizes)]


def _runs_among(kinds):
    runs = ([f"{rank + step}{suit}" for step in range(3)] for suit in "wbs" for rank in range(1, 8))
    return [run for run in runs if set(run) <= set(kinds)]


def _kinds_by_suit():
    """For each set of suits, and for all ranks, the ends and the middles: each suit's kinds."""
    for size in range(1, 5):
        for suits in combinations("wbsz", size):
            for ranks in "123456789", "19", "2345678":
                yield [
                    [
                        kind
                        for kind in KINDS
                        if kind[1] == suit and (kind[0] in ranks or suit == "z")
                    ]
                    for suit in suits
                ]


def wins_of_every_sort(random, melds=4):
    """Melds and a pair: in each set of suits with each count of runs, and with each group."""
    for suits in _kinds_by_suit():
        for runs in range(melds + 1):
            # Each suit gets a group in turn. Those that can make runs come first.
            *homes, last = (suits * (melds + 1))[: melds + 1]
            homes.sort(key=lambda kinds: not _runs_among(kinds))
            if all(map(_runs_among, homes[:runs])):
                groups = [random.choice(_runs_among(kinds)) for kinds in homes[:runs]]
                groups += [[random.choice(kinds)] * 3 for kinds in homes[runs:]]
                yield [*chain(*groups), *[random.choice(last)] * 2]
    every_meld = _runs_among(KINDS) + [[kind] * 3 for kind in KINDS]
    for number, meld in enumerate(every_meld if melds else ()):
        for copies in {1, 1 + number % melds}:
            others = random.choices(every_meld, k=melds - copies)
            yield [*meld * copies, *chain(*others), *[random.choice(KINDS)] * 2]
    for kind in KINDS:
        yield [*chain(*random.choices(every_meld, k=melds)), kind, kind]
        yield [kind] * (3 * melds + 2)


def seven_pairs_of_every_sort(random):
    """In each set of suits, and with each kind."""
    for suits in _kinds_by_suit():
        one_of_each = [random.choice(kinds) for kinds in suits]
        rest = [kind for kind in chain(*suits) if kind not in one_of_each]
        if len(rest) >= 7 - len(suits):
            yield (one_of_each + random.sample(rest, 7 - len(suits))) * 2
    for start in range(0, len(KINDS), 7):
        yield (KINDS * 2)[start : start + 7] * 2


def thirteen_orphans():
    ends = [kind for kind in KINDS if kind[0] in "19" or kind[1] == "z"]
    return [[*ends, kind] for kind in ends]
