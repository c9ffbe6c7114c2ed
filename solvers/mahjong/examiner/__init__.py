"""Hands for testing other people's programs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from models.mahjong.rules import JUDGE, MELDS, PAIRS, REGULAR
from models.mahjong.tiles import HAND_SIZE, SPAN, TILES, Hand, Suit, Tile
from models.notation.mahjong import spell
from solvers.mahjong.examiner.corner_cases import corner_cases
from solvers.mahjong.shortcuts import winning_test
from solvers.protocol import Examiner

_NUMBERED = [TILES[span] for suit, span in SPAN.items() if suit != Suit.ZI]


def _some_kinds(random: Random) -> Sequence[Tile]:
    """Few kinds make groups overlap, which is where mistakes show."""
    suit = random.choice(_NUMBERED)
    start = random.randrange(6)
    return random.choice([TILES, TILES, suit, suit[start : start + 4], suit + TILES[SPAN[Suit.ZI]]])


def _win_from(kinds: Sequence[Tile], random: Random) -> Hand:
    melds = [meld for meld in MELDS if meld[0] in kinds and meld[-1] in kinds]
    groups = [*random.choices(melds, k=REGULAR.count), PAIRS[random.choice(kinds)]]
    return tuple(random.sample([tile for group in groups for tile in group], HAND_SIZE))


class MahjongExaminer(Examiner[Hand]):
    """Makes hands in the contest's format, under its rules."""

    most_cases = 10_000

    def write(self, cases: Iterable[Hand], count: int) -> Iterator[str]:
        yield f"{count}\n"
        yield from (spell(hand) + "\n" for hand in cases)

    def corner_cases(self) -> dict[str, list[Hand]]:
        return corner_cases()

    def win(self, random: Random) -> Hand:
        return _win_from(_some_kinds(random), random)

    def near_miss(self, random: Random) -> Hand:
        wins = winning_test(JUDGE, HAND_SIZE)
        while True:
            hand = list(self.win(random))
            at = random.randrange(HAND_SIZE)
            # The next kind, or the same rank in another suit.
            hand[at] = TILES[(hand[at] + random.choice([-9, -2, -1, 1, 2, 9])) % len(TILES)]
            if not wins(tuple(hand)):
                return tuple(hand)

    def random_case(self, random: Random) -> Hand:
        return tuple(random.choices(_some_kinds(random), k=HAND_SIZE))

    def heavy_case(self, random: Random) -> Hand:
        """A search has the most to try when all the tiles are of one suit."""
        suit = random.choice(_NUMBERED)
        is_win = random.random() < 0.4
        return _win_from(suit, random) if is_win else tuple(random.choices(suit, k=HAND_SIZE))

    def simpler(self, hand: Hand, /) -> Iterator[Hand]:
        """A hand cannot be shorter, but it can be sorted, and have honours for its bystanders."""
        if hand != tuple(sorted(hand)):
            yield tuple(sorted(hand))
        unused = [tile for tile in TILES[SPAN[Suit.ZI]] if tile not in hand]
        if not unused:
            return
        for group in MELDS + PAIRS:
            if group[0].suit != Suit.ZI and Counter(group) <= Counter(hand):
                rest = list(hand)
                for tile in group:
                    rest[rest.index(tile)] = unused[0]
                yield tuple(rest)


EXAMINER = MahjongExaminer()
