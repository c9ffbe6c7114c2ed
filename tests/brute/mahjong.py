"""A hand is a list of names such as "7w"."""

from itertools import combinations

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
