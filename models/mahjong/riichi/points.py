"""From a win to its han and fu, and from those to what each player pays."""

from collections.abc import Iterator
from functools import cache, lru_cache
from operator import attrgetter
from typing import NamedTuple

from models.mahjong.problem import Split
from models.mahjong.riichi.position import Situation
from models.mahjong.riichi.wins import Win
from models.mahjong.riichi.yaku import ENDS, YAKU, YAKUMAN, Yaku, is_pinfu
from models.mahjong.tiles import DRAGONS, EAST, NORTH, SPAN, TILES, WINDS, Group, Hand, Tile

# The least han for each limit, and its basic points.
LIMITS = {"mangan": (5, 2000), "haneman": (6, 3000), "baiman": (8, 4000), "sanbaiman": (11, 6000)}


class Scoring(NamedTuple):
    """The rules on which tables differ. Open all-simples and double yakuman are rows of `yaku`."""

    yaku: tuple[Yaku, ...] = YAKU
    round_up: bool = False  # 4 han 30 fu and 3 han 60 fu to mangan
    double_wind_fu: int = 4
    counted_yakuman: bool = True
    yakuman_add: bool = True


STANDARD = Scoring()


class Item(NamedTuple):
    """A line of a score: a yaku or dora with its han, or a source of fu."""

    name: str
    amount: int
    meaning: str = ""


Payments = tuple[tuple[str, int, int], ...]  # who pays, how many of them, and how much each
_item = lru_cache(maxsize=1024, typed=True)(Item)  # the same few recur in every score
_amount = attrgetter("amount")


class Value(NamedTuple):
    """What one reading of a winning hand is worth."""

    split: Split
    completed: Group
    wait: str
    yaku: tuple[Item, ...]  # with the dora; nothing at all if there is no yaku
    fu_items: tuple[Item, ...]
    han: int
    fu: int
    limit: str
    payments: Payments

    @property
    def points(self) -> int:
        return sum(payers * amount for _, payers, amount in self.payments)

    @property
    def is_yakuman(self) -> bool:
        return any(item.amount >= YAKUMAN and item.meaning for item in self.yaku)


def dora(indicators: Hand, without: Hand = ()) -> list[Tile]:
    """Each points at the next tile of the set, round its suit, the winds or the dragons."""
    return [_after(tile, tuple(without)) for tile in indicators]


@cache
def _after(tile: Tile, without: Hand) -> Tile:
    rings = WINDS, DRAGONS, TILES[SPAN[tile.suit]]
    ring = next(ring for ring in rings if tile in ring)
    following = ring[(ring.index(tile) + 1) % len(ring)]
    return _after(following, without) if following in without else following


def _bonuses(w: Win) -> Iterator[Item]:
    s = w.situation
    copies = (w.tiles + [NORTH] * s.norths).count
    for name, indicators in ("dora", s.indicators), ("ura dora", s.ura):
        if indicators and (han := sum(map(copies, dora(indicators, w.rules.without)))):
            yield _item(name, han)
    if reds := w.position.red_count:
        yield _item("red five", reds)
    if s.norths:
        yield _item("north", s.norths)


def _fu_items(w: Win, scoring: Scoring) -> Iterator[Item]:
    if len(w.pairs) == 7:
        yield _item("seven pairs", 25)
        return
    yield _item("winning", 20)
    if w.is_closed and not w.situation.tsumo:
        yield _item("closed ron", 10)
    if w.situation.tsumo and not (w.is_closed and is_pinfu(w)):
        yield _item("tsumo", 2)
    for tile in w.triplets:
        yield _triplet_fu(tile, tile in w.concealed, tile in w.kongs)
    if w.situation.seat == w.pair == w.situation.round:
        yield _item("double-wind pair", scoring.double_wind_fu, repr(w.pair))
    elif w.pair in (*DRAGONS, w.situation.seat, w.situation.round):
        yield _item("value pair", 2, repr(w.pair))
    if w.wait in ("single", "closed", "edge"):
        yield _item(f"{w.wait} wait", 2)
    if not w.is_closed and not w.situation.tsumo and is_pinfu(w):
        yield _item("an open hand with no other fu", 2)


@cache
def _triplet_fu(tile: Tile, hidden: bool, kong: bool) -> Item:
    name = f"{'concealed' if hidden else 'open'} {'kong' if kong else 'triplet'}"
    fu = (8 if kong else 2) * (2 if hidden else 1) * (2 if tile in ENDS else 1)
    return Item(name, fu, repr(tile))


def _rounded_up(number: int, step: int) -> int:
    return -(-number // step) * step


def basic_points(han: int, fu: int, yakuman: int, scoring: Scoring) -> tuple[str, int]:
    """The name of the limit reached, if any, and the points of which each payment is a multiple."""
    if yakuman:
        return "yakuman" if yakuman == 1 else f"{yakuman} yakuman", 8000 * yakuman
    if han >= YAKUMAN and scoring.counted_yakuman:
        return "counted yakuman", 8000
    for name, (least, points) in reversed(LIMITS.items()):
        if han >= least:
            return name, points
    points = fu * 2 ** (han + 2)
    least_for_mangan = 1920 if scoring.round_up else 2000
    return ("mangan", 2000) if points >= least_for_mangan else ("", points)


def payments(basic: int, s: Situation, players: int) -> Payments:
    """The other players' shares, and any riichi sticks."""
    paid = _shares(basic, s.tsumo, s.seat == EAST, s.honba, players - 1)
    return (*paid, ("sticks", 1, 1000 * s.sticks)) if s.sticks else paid


@lru_cache(maxsize=4096)
def _shares(basic: int, tsumo: bool, is_dealer: bool, honba: int, others: int) -> Payments:
    """The dealer wins, and pays, twice the share. A honba is 100 for each other player."""
    if not tsumo:
        shares = [("discarder", 1, 6 if is_dealer else 4)]
    elif is_dealer:
        shares = [("others", others, 2)]
    else:
        shares = [("dealer", 1, 2), ("others", others - 1, 1)]
    extra = honba * 100 * (1 if tsumo else others)
    return tuple((who, n, _rounded_up(basic * share, 100) + extra) for who, n, share in shares)


def value(w: Win, scoring: Scoring = STANDARD) -> Value:
    """The win's yaku, han, fu and payments."""
    is_closed = w.is_closed
    held = [
        _item(yaku.name, han, yaku.meaning)
        for yaku in scoring.yaku
        if (han := yaku.closed if is_closed else yaku.open) and yaku.holds(w)
    ]
    if not held:
        return Value(w.split, w.completed, w.wait, (), (), 0, 0, "", ())
    if yakuman := [item for item in held if item.amount >= YAKUMAN]:
        held = yakuman if scoring.yakuman_add else [max(yakuman, key=_amount)]
    else:
        held += _bonuses(w)
    han = sum(map(_amount, held))
    items = tuple(_fu_items(w, scoring))
    fu = 25 if len(w.pairs) == 7 else _rounded_up(sum(map(_amount, items)), 10)
    limit, basic = basic_points(han, fu, han // YAKUMAN if yakuman else 0, scoring)
    paid = payments(basic, w.situation, w.rules.players)
    return Value(w.split, w.completed, w.wait, tuple(held), items, han, fu, limit, paid)
