"""The ways in which an opponent in riichi could win on a tile.

A way is a group of the model, less that tile. It stands if the unseen tiles can make it a whole
ready hand that waits on none of the opponent's own discards.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from models.mahjong.riichi.wins import wait_for
from models.mahjong.rules import Rules, Shape
from models.mahjong.tiles import Group, Hand, Tile
from solvers.mahjong.engine.splits import tabled_splits

_NAMES = "two-sided", "closed", "edge", "pair", "single"
_MOST_STEPS = 20_000  # then the way is taken to stand, so that no tile is wrongly called safe


class Danger(NamedTuple):
    ways: tuple[str, ...]  # for each opponent in turn
    reasons: tuple[str, ...]  # the players' names for what rules other ways out


class Opponent:
    def __init__(self, discards: Hand, unseen: Sequence[int], rules: Rules) -> None:
        self._discards, self._unseen, self._rules = set(discards), unseen, rules
        self._steps = 0

    def danger(self, tile: Tile) -> Danger:
        if tile in self._discards:
            return Danger((), ("genbutsu",))
        ways: dict[tuple[str, Hand], bool] = {}
        for shape in self._rules.shapes:
            for is_pair, groups in (False, shape.melds), (True, shape.pairs):
                for group in (group for group in groups if tile in group):
                    held = list(group)
                    held.remove(tile)
                    name = wait_for(tile, group).replace("two pairs", "pair")
                    way = name, tuple(held) if name == "two-sided" else ()
                    ways[way] = ways.get(way) or self._stands(tuple(held), shape, is_pair, group)
        gone = [held for (_, held), stands in ways.items() if held and not stands]
        is_clear = not any(stands for (_, held), stands in ways.items() if held)
        reasons = ["suji" if self._fits(held) else "wall" for held in gone if is_clear]
        names = sorted((name for (name, _), stands in ways.items() if stands), key=_NAMES.index)
        return Danger(tuple(names), tuple(reasons))

    def _fits(self, hand: Hand) -> bool:
        return all(copies <= self._unseen[tile] for tile, copies in Counter(hand).items())

    def _is_furiten(self, hand: Hand, shapes: Sequence[Shape]) -> bool:
        possible = (tile for tile in self._discards if hand.count(tile) != self._rules.copies)
        return any(tabled_splits((*hand, tile), shape) for tile in possible for shape in shapes)

    def _stands(self, held: Hand, shape: Shape, is_pair: bool, group: Group) -> bool:
        self._steps = 0
        melds = [m for m in shape.melds if self._fits(m) and not (shape.distinct and group[0] in m)]
        pairs = (
            [()] if is_pair else [p for p in shape.pairs if not (shape.distinct and group[0] in p)]
        )
        count = 0 if is_pair else 1
        return any(any(self._completions(held + pair, shape, count, melds)) for pair in pairs)

    def _completions(
        self, hand: Hand, shape: Shape, count: int, melds: list[Group]
    ) -> Iterator[bool]:
        """True for each way to add the melds that are missing. More melds only add to its waits."""
        self._steps += 1
        if not self._fits(hand):
            return
        if count == shape.count or self._steps > _MOST_STEPS:
            yield self._steps > _MOST_STEPS or not self._is_furiten(hand, self._rules.shapes)
        elif shape.distinct:
            free = [meld for meld in melds if meld[0] not in hand]
            for n, meld in enumerate(free[: max(0, len(free) + 1 + count - shape.count)]):
                yield from self._completions(hand + meld, shape, count + 1, free[n + 1 :])
        elif not self._is_furiten(hand, [shape]):
            for n, meld in enumerate(melds):
                yield from self._completions(hand + meld, shape, count + 1, melds[n:])


def danger(tile: Tile, opponents: Sequence[Opponent]) -> Danger:
    each = [opponent.danger(tile) for opponent in opponents]
    reasons = (
        [reason for one in each for reason in one.reasons] if all(d.reasons for d in each) else []
    )
    return Danger(sum((one.ways for one in each), ()), tuple(dict.fromkeys(reasons)))
