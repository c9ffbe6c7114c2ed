"""The yaku: the patterns that give a hand its value. A hand needs one to win."""

from collections.abc import Callable, Collection
from operator import attrgetter
from typing import Any, NamedTuple

from models.mahjong.riichi.wins import Win
from models.mahjong.rules import ORPHANS
from models.mahjong.tiles import DRAGONS, WINDS, Tile
from models.notation.mahjong import parse_tiles

YAKUMAN = 13  # han
ENDS = frozenset(ORPHANS)  # 1s, 9s and honours
GREENS = frozenset(parse_tiles("23468s 6z"))
WHITE, GREEN, RED = DRAGONS
SAME_RANK = [set(parse_tiles(f"{rank}m {rank}p {rank}s")) for rank in range(1, 10)]
STRAIGHTS = [set(parse_tiles(f"147{suit}")) for suit in "mps"]  # where their runs start


class Yaku(NamedTuple):
    """A scoring pattern: its han, and the test of whether a win has it."""

    name: str
    meaning: str
    closed: int  # its han in a closed hand
    open: int  # and in one with a call; 0 if it does not count there
    holds: Callable[[Win], object]

    def __reduce__(self) -> tuple[Any, ...]:  # a lambda cannot be pickled, but its place can
        return (_standard, (YAKU.index(self),)) if self in YAKU else (Yaku, tuple(self))


def _standard(index: int) -> Yaku:
    return YAKU[index]


def among(tiles: Collection[Tile], kinds: Collection[Tile]) -> int:
    return sum(tile in kinds for tile in tiles)


def in_three_suits(starts: Collection[Tile]) -> bool:
    """Whether some rank is among the tiles in each numbered suit."""
    return len(starts) >= 3 and any(map(set(starts).issuperset, SAME_RANK))


def is_straight(w: Win) -> bool:
    return len(w.runs) >= 3 and any(map(set(w.runs).issuperset, STRAIGHTS))


def twin_runs(w: Win) -> int:
    starts = set(w.runs)
    if len(starts) == len(w.runs):
        return 0
    return sum(w.runs.count(tile) // 2 for tile in starts)


def is_outside(w: Win) -> bool:
    """An end in every group. With no run it would be all ends, which is worth more."""
    return bool(w.runs) and not any(map(ENDS.isdisjoint, w.groups))


def is_pinfu(w: Win) -> bool:
    """Nothing in it earns fu."""
    if w.triplets or w.wait != "two-sided":
        return False
    return w.pair not in (*DRAGONS, w.situation.seat, w.situation.round)


def is_nine_gates(w: Win) -> bool:
    if len(w.suits) > 1 or w.honours or w.kongs:
        return False
    ranks = [tile.rank for tile in w.tiles]
    return len(w.kinds) == 9 and ranks.count(1) >= 3 and ranks.count(9) >= 3


def told(word: str) -> Callable[[Win], object]:
    """The test for a yaku that the tiles do not show: a flag of the situation."""
    return attrgetter(f"situation.{word}")


def is_riichi(w: Win) -> bool:
    return w.situation.riichi and not w.situation.double_riichi


def little(w: Win, kinds: Collection[Tile]) -> bool:
    """One of the kinds is the pair, and the others are triplets."""
    return w.pair in kinds and among(w.triplets, kinds) == len(kinds) - 1


def big(w: Win, kinds: Collection[Tile]) -> bool:
    """Each of the kinds is a triplet."""
    return len(w.triplets) >= len(kinds) and among(w.triplets, kinds) == len(kinds)


YAKU = (
    # How it was won
    Yaku("riichi", "declared ready", 1, 0, is_riichi),
    Yaku("double riichi", "ready on the first turn", 2, 0, told("double_riichi")),
    Yaku("ippatsu", "within a turn of riichi", 1, 0, told("ippatsu")),
    Yaku("menzen tsumo", "self-drawn and closed", 1, 0, told("tsumo")),
    Yaku("rinshan", "won on a replacement tile", 1, 1, told("rinshan")),
    Yaku("chankan", "robbing a kong", 1, 1, told("chankan")),
    Yaku("haitei", "the last draw", 1, 1, told("haitei")),
    Yaku("houtei", "the last discard", 1, 1, told("houtei")),
    # Runs
    Yaku("pinfu", "all runs, and no fu", 1, 0, is_pinfu),
    Yaku("iipeikou", "twin runs", 1, 0, lambda w: twin_runs(w) == 1),
    Yaku("ryanpeikou", "two twin runs", 3, 0, lambda w: twin_runs(w) == 2),
    Yaku("sanshoku", "one run in three suits", 2, 1, lambda w: in_three_suits(w.runs)),
    Yaku("ittsu", "123, 456 and 789 of a suit", 2, 1, is_straight),
    # Triplets and pairs
    Yaku("haku", "white dragons", 1, 1, lambda w: WHITE in w.triplets),
    Yaku("hatsu", "green dragons", 1, 1, lambda w: GREEN in w.triplets),
    Yaku("chun", "red dragons", 1, 1, lambda w: RED in w.triplets),
    Yaku("seat wind", "your own wind", 1, 1, lambda w: w.situation.seat in w.triplets),
    Yaku("round wind", "the round's wind", 1, 1, lambda w: w.situation.round in w.triplets),
    Yaku("toitoi", "all triplets", 2, 2, lambda w: w.triplets and not w.runs),
    Yaku("sanankou", "three concealed triplets", 2, 2, lambda w: len(w.concealed) == 3),
    Yaku("sanshoku doukou", "a triplet in three suits", 2, 2, lambda w: in_three_suits(w.triplets)),
    Yaku("sankantsu", "three kongs", 2, 2, lambda w: len(w.kongs) == 3),
    Yaku("shousangen", "little three dragons", 2, 2, lambda w: little(w, DRAGONS)),
    Yaku("chiitoitsu", "seven pairs", 2, 0, lambda w: len(w.pairs) == 7),
    # Which tiles
    Yaku("tanyao", "all simples", 1, 1, lambda w: w.kinds.isdisjoint(ENDS)),
    Yaku("chanta", "a 1, 9 or honour in each group", 2, 1, lambda w: w.honours and is_outside(w)),
    Yaku("junchan", "a 1 or 9 in each group", 3, 2, lambda w: not w.honours and is_outside(w)),
    Yaku("honroutou", "all 1s, 9s and honours", 2, 2, lambda w: w.kinds <= ENDS),
    Yaku("honitsu", "one suit, with honours", 3, 2, lambda w: len(w.suits) == 1 and w.honours),
    Yaku("chinitsu", "one suit", 6, 5, lambda w: len(w.suits) == 1 and not w.honours),
    # Yakuman, which silence all the others and the dora
    Yaku("tenhou", "the dealer's first hand", 13, 0, told("tenhou")),
    Yaku("chiihou", "won on the first draw", 13, 0, told("chiihou")),
    Yaku("kokushi musou", "thirteen orphans", 13, 0, lambda w: w.kinds == ENDS),
    Yaku("chuuren poutou", "nine gates", 13, 0, is_nine_gates),
    Yaku("suuankou", "four concealed triplets", 13, 0, lambda w: len(w.concealed) == 4),
    Yaku("suukantsu", "four kongs", 13, 13, lambda w: len(w.kongs) == 4),
    Yaku("daisangen", "big three dragons", 13, 13, lambda w: big(w, DRAGONS)),
    Yaku("shousuushii", "little four winds", 13, 13, lambda w: little(w, WINDS)),
    Yaku("daisuushii", "big four winds", 13, 13, lambda w: big(w, WINDS)),
    Yaku("tsuuiisou", "all honours", 13, 13, lambda w: not w.suits),
    Yaku("chinroutou", "all 1s and 9s", 13, 13, lambda w: w.kinds <= ENDS and not w.honours),
    Yaku("ryuuiisou", "all green", 13, 13, lambda w: w.kinds <= GREENS),
)
