"""Danger: the waits by which a rival in riichi could win on a discard, and their likelihood.

A wait is a group of the model, less that tile. It is possible if the unseen tiles can make it into
a whole ready hand that is not furiten. Genbutsu, suji and walls (kabe) all follow from that.
A possible wait is weighted by the ways to make it from the unseen tiles, and by players' habits.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import comb, prod
from typing import NamedTuple, Self

from models.mahjong.riichi.assumptions import TABLE
from models.mahjong.riichi.position import Rival
from models.mahjong.riichi.wins import wait_for
from models.mahjong.rules import Rules, Shape
from models.mahjong.tiles import Group, Hand, Suit, Tile
from solvers.core.budget import Budget
from solvers.mahjong.engine.splits import tabled_splits

_WAITS = "two-sided", "closed", "edge", "pair", "single"  # in the order that they are listed
_MOST_STEPS = 20_000  # then the wait is taken to be possible, so no tile is wrongly called safe


class Danger(float):
    """The chance that a tile deals in, with how it could."""

    ways: tuple[str, ...]  # the possible waits, for each rival in turn
    reasons: tuple[str, ...]  # the players' names for what rules other waits out, for every rival
    by_rival: tuple["Danger", ...]

    def __new__(
        cls,
        chance: float = 0,
        ways: Iterable[str] = (),
        reasons: Iterable[str] = (),
        by_rival: Iterable["Danger"] = (),
    ) -> Self:
        danger = super().__new__(cls, chance)
        danger.ways = tuple(ways)
        danger.reasons = tuple(dict.fromkeys(reasons))
        danger.by_rival = tuple(by_rival)
        return danger

    @classmethod
    def from_all(cls, each: Sequence["Danger"]) -> Self:
        """The rivals' waits are taken to be independent."""
        ways = (way for one in each for way in one.ways)
        reasons = (reason for one in each for reason in one.reasons)
        shared = (reason for reason in reasons if all(reason in one.reasons for one in each))
        return cls(1 - prod(1 - one for one in each), ways, shared, each)


class _Wait(NamedTuple):
    """A way to wait for a tile."""

    name: str
    held: Hand
    is_possible: bool


class Opponent:
    """A player in riichi, whose possible hands are found by backtracking over the unseen tiles."""

    def __init__(self, rival: Hand, unseen: Sequence[int], rules: Rules) -> None:
        self._discards = Rival(rival).genbutsu
        self._unseen = unseen
        self._rules = rules
        self._waits = {tile: self._waits_for(tile) for tile in rules.tiles}
        # A wait that wins on two kinds is listed under each.
        self._total_weight = sum(
            self._weight(tile, wait) / (2 if wait.name in ("two-sided", "pair") else 1)
            for tile, waits in self._waits.items()
            for wait in waits
        )

    def danger(self, tile: Tile) -> Danger:
        if tile in self._discards:
            return Danger(reasons=["genbutsu"])
        waits = self._waits[tile]
        ways = sorted((wait.name for wait in waits if wait.is_possible), key=_WAITS.index)
        reasons = []
        if "two-sided" not in ways:
            sides = [wait.held for wait in waits if wait.name == "two-sided"]
            reasons = ["suji" if self._ways_to_hold(held) else "wall" for held in sides]
        weight = sum(self._weight(tile, wait) for wait in waits)
        return Danger(weight / max(weight, self._total_weight) if ways else 0, ways, reasons)

    def _waits_for(self, tile: Tile) -> list[_Wait]:
        """One of each name, but one for each side if it is two-sided."""
        waits: dict[tuple[str, Hand], _Wait] = {}
        for shape, group, is_pair in () if tile in self._discards else self._groups_with(tile):
            at = group.index(tile)
            held = group[:at] + group[at + 1 :]
            name = wait_for(tile, group).replace("two pairs", "pair")
            key = name, held if name == "two-sided" else ()
            if key not in waits or not waits[key].is_possible:
                waits[key] = _Wait(name, held, self._is_possible(held, shape, group, is_pair))
        return list(waits.values())

    def _weight(self, tile: Tile, wait: _Wait) -> float:
        if not wait.is_possible:
            return 0
        if wait.name == "two-sided":
            return TABLE.two_sided * self._ways_to_hold(wait.held)
        return (TABLE.honour if tile.suit == Suit.ZI else 1) * self._ways_to_hold(wait.held)

    def _ways_to_hold(self, tiles: Hand) -> int:
        return prod(comb(self._unseen[tile], tiles.count(tile)) for tile in set(tiles))

    def _groups_with(self, tile: Tile) -> Iterator[tuple[Shape, Group, bool]]:
        """Each with its shape, and whether it is the pair."""
        for shape in self._rules.shapes:
            yield from ((shape, meld, False) for meld in shape.melds if tile in meld)
            yield from ((shape, pair, True) for pair in shape.pairs if tile in pair)

    def _is_furiten(self, hand: Hand, shapes: Sequence[Shape]) -> bool:
        drawable = (tile for tile in self._discards if hand.count(tile) != self._rules.copies)
        return any(tabled_splits((*hand, tile), shape) for tile in drawable for shape in shapes)

    def _is_possible(self, held: Hand, shape: Shape, group: Group, is_pair: bool) -> bool:
        """Whether a ready hand of this shape can hold those tiles, and wait to make the group."""
        budget = Budget(_MOST_STEPS)

        def may_join(other: Group) -> bool:
            return not (shape.distinct and group[0] in other)

        def completes(hand: Hand, missing: int, melds: list[Group]) -> bool:
            """Whether so many more of these melds can make it ready, and not furiten."""
            budget.count()
            if not self._ways_to_hold(hand):
                return False
            if budget.is_spent:
                return True
            if not missing:
                return not self._is_furiten(hand, self._rules.shapes)
            if shape.distinct:
                free = [meld for meld in melds if meld[0] not in hand]
                starts = range(len(free) - missing + 1)  # those that leave enough to follow
                return any(completes(hand + free[n], missing - 1, free[n + 1 :]) for n in starts)
            if self._is_furiten(hand, [shape]):  # more melds would only add to its waits
                return False
            return any(completes(hand + m, missing - 1, melds[n:]) for n, m in enumerate(melds))

        melds = [meld for meld in shape.melds if self._ways_to_hold(meld) and may_join(meld)]
        if is_pair:
            return completes(held, shape.count, melds)
        pairs = filter(may_join, shape.pairs)
        return any(completes(held + pair, shape.count - 1, melds) for pair in pairs)


def dangers(rivals: Sequence[Rival], unseen: Sequence[int], rules: Rules) -> dict[Tile, Danger]:
    """Each kind's danger from all the rivals."""
    opponents = [Opponent(rival, unseen, rules) for rival in rivals]
    return {tile: Danger.from_all([one.danger(tile) for one in opponents]) for tile in rules.tiles}
