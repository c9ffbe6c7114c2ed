"""Safe tiles: the waits by which an opponent in riichi could win on a discard.

A wait is a group of the model, less that tile. It is possible if the unseen tiles can make it into
a whole ready hand that is not furiten. Genbutsu, suji and walls (kabe) all follow from that.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from models.mahjong.riichi.wins import wait_for
from models.mahjong.rules import Rules, Shape
from models.mahjong.tiles import Group, Hand, Tile
from solvers.core.budget import Budget
from solvers.mahjong.engine.splits import tabled_splits

_WAITS = "two-sided", "closed", "edge", "pair", "single"  # in the order that they are listed
_MOST_STEPS = 20_000  # then the wait is taken to be possible, so no tile is wrongly called safe


class Danger(NamedTuple):
    """How a tile could deal in."""

    ways: tuple[str, ...] = ()  # the possible waits, for each opponent in turn
    reasons: tuple[str, ...] = ()  # the players' names for what rules other waits out


class Opponent:
    """A player in riichi, whose possible hands are found by backtracking over the unseen tiles."""

    def __init__(self, discards: Hand, unseen: Sequence[int], rules: Rules) -> None:
        self._discards = set(discards)
        self._unseen = unseen
        self._rules = rules

    def danger(self, tile: Tile) -> Danger:
        if tile in self._discards:
            return Danger(reasons=("genbutsu",))
        # By name and tiles held. Only two-sided waits are told apart by their tiles.
        possible: dict[tuple[str, Hand], bool] = {}
        for shape, group, is_pair in self._groups_with(tile):
            at = group.index(tile)
            held = group[:at] + group[at + 1 :]
            name = wait_for(tile, group).replace("two pairs", "pair")
            wait = name, held if name == "two-sided" else ()
            if not possible.get(wait):
                possible[wait] = self._is_possible(held, shape, group, is_pair)
        ways = [name for (name, _), is_possible in possible.items() if is_possible]
        reasons = []
        if "two-sided" not in ways:
            sides = [held for name, held in possible if name == "two-sided"]
            reasons = ["suji" if self._is_unseen(held) else "wall" for held in sides]
        return Danger(tuple(sorted(ways, key=_WAITS.index)), tuple(reasons))

    def _groups_with(self, tile: Tile) -> Iterator[tuple[Shape, Group, bool]]:
        """Each with its shape, and whether it is the pair."""
        for shape in self._rules.shapes:
            yield from ((shape, meld, False) for meld in shape.melds if tile in meld)
            yield from ((shape, pair, True) for pair in shape.pairs if tile in pair)

    def _is_unseen(self, hand: Hand) -> bool:
        return all(copies <= self._unseen[tile] for tile, copies in Counter(hand).items())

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
            if not self._is_unseen(hand):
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

        melds = [meld for meld in shape.melds if self._is_unseen(meld) and may_join(meld)]
        if is_pair:
            return completes(held, shape.count, melds)
        pairs = filter(may_join, shape.pairs)
        return any(completes(held + pair, shape.count - 1, melds) for pair in pairs)


def danger(tile: Tile, opponents: Sequence[Opponent]) -> Danger:
    """The tile's danger from all the opponents. It has reasons only if it has one against each."""
    each = [opponent.danger(tile) for opponent in opponents]
    ways = tuple(way for one in each for way in one.ways)
    if not all(one.reasons for one in each):
        return Danger(ways)
    reasons = (reason for one in each for reason in one.reasons)
    return Danger(ways, tuple(dict.fromkeys(reasons)))
