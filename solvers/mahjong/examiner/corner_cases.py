"""Hands at the edge of each rule. Apart from the tiles that matter, they hold lone triplets."""

from collections.abc import Iterable
from itertools import permutations, product

from models.mahjong.rules import ORPHANS, PAIRS, RUNS, TRIPLETS
from models.mahjong.tiles import HAND_SIZE, SPAN, SUITS, TILES, Hand, Tile
from models.notation.mahjong import parse_tiles

_NUMBERED = SUITS[:3]
# No two of these can share a run, and some are far from any given tiles.
_BYSTANDERS = parse_tiles("1357z 25w 58b 258s 8w 2b")


def _completed(tiles: Iterable[Tile]) -> Hand:
    """Filled up with triplets, and with a pair if there is room for one."""
    hand = list(tiles)
    far = (other for other in _BYSTANDERS if all(abs(other - tile) > 2 for tile in hand))
    while room := HAND_SIZE - len(hand):
        hand += [next(far)] * min(room, 3)
    return tuple(sorted(hand))


def _hands(*texts: str) -> list[Hand]:
    return [_completed(parse_tiles(text)) for text in texts]


def _in_each_suit(*patterns: str) -> list[Hand]:
    """Each pattern of ranks, at every height that it fits."""
    hands = []
    for pattern, suit in product(patterns, _NUMBERED):
        kinds = TILES[SPAN[suit]]
        for rise in range(10 - int(max(pattern))):
            hands.append(_completed(kinds[int(rank) - 1 + rise] for rank in pattern))
    return hands


def _across_suits(*patterns: str) -> list[Hand]:
    return _hands(*(text.format(*two) for text in patterns for two in permutations(SUITS, 2)))


def corner_cases() -> dict[str, list[Hand]]:
    """Hands under the rule that they test, the most basic rule first."""
    mixed = _hands("123w 456b 789s", "567s", "111w 99b")
    return {
        "Four melds and a pair win.": _hands("11w 444w 777w"),
        "The pair need not be the lowest kind that has two tiles.": _hands("111w 44w 777w"),
        "Any kind can be the pair.": [_completed(pair) for pair in PAIRS],
        "Any kind can make a triplet.": [_completed(triplet) for triplet in TRIPLETS],
        "Three ranks in a row make a run, from 123 to 789.": [_completed(run) for run in RUNS],
        "Every tile must be in a group.": _in_each_suit("112", "122", "124", "134", "135"),
        "The pair is two tiles of one kind.": [
            *_in_each_suit("12", "13"),
            *_across_suits("1{}1{}"),
        ],
        "Honours make no runs.": _hands("123z", "234z", "345z", "456z", "567z"),
        "A run does not wrap round from 9 to 1.": _hands(
            *(ranks + suit for ranks in ("891", "912") for suit in _NUMBERED)
        ),
        "A meld keeps to one suit.": [
            *_across_suits("12{}3{}", "1{}23{}", "55{}5{}"),
            *_hands(
                *(
                    text.format(first, second)
                    for text in ("89{}1{}", "9{}12{}")
                    for first, second in permutations(SUITS, 2)
                    if first in _NUMBERED
                ),
                "7z12w",
                "67z1w",
            ),
        ],
        "The tiles may come in any order.": [
            order for hand in mixed for order in (hand[::-1], hand[::2] + hand[1::2])
        ],
        "Runs may overlap, and may be equal.": _in_each_suit(
            "123234", "123345", "112233", "123234345456"
        ),
        "Two of a kind may go into two runs.": _in_each_suit("11223344", "11223355", "12233455"),
        "Three of a kind may be the pair and part of a run.": _in_each_suit(
            "11123", "12223", "12333", "11123456", "12233444"
        ),
        "Three of a kind may go into three runs.": _in_each_suit("122333445", "112223334"),
        "A triplet may sit beside a run.": _in_each_suit("111234", "123444", "11122234"),
        "Four of a kind may be a triplet and part of a run.": _in_each_suit(
            "111123", "122223", "123333", "11112233", "111122223333"
        ),
        "Four of a kind is not a meld.": _hands("1111w 9999b", "2222z 4444z", "1111w 44b 77s"),
        "There is exactly one pair.": _hands("11w 44w 77b 99s", "22z 44z 66z 11w"),
        "Seven pairs do not win, unless they are also four melds and a pair.": _hands(
            "11223344556677z", "114477w 1199b 2288s", "112233w 445566b 77s", "11223344556677s"
        ),
        "Thirteen orphans do not win.": [tuple(sorted([*ORPHANS, tile])) for tile in ORPHANS],
        "A kind may appear any number of times, up to 14.": [
            *(_completed([tile] * copies) for copies in (5, 6, 8, 9, 11, 12, 14) for tile in TILES),
            *_in_each_suit("11111123", "111111123", "11111122", "11111222223333"),
        ],
        "All 14 tiles may be of one suit.": _hands(
            *(f"1112345678999{rank}{suit}" for suit in _NUMBERED for rank in range(1, 10))
        ),
    }
