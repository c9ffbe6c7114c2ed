"""A hand at the table: its acceptance (ukeire) in unseen tiles, and what its waits pay."""

from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from models.mahjong.riichi.position import Position
from models.mahjong.riichi.wins import can_score
from models.mahjong.rules import Rules
from models.mahjong.scoring import Value
from models.mahjong.tiles import TILES, Hand, Tally, Tile, tally
from solvers.mahjong.engine.shanten import Targets, shanten_and_acceptance
from solvers.mahjong.engine.values import values, won_on


class Outlook(NamedTuple):
    """The shanten and acceptance of a hand that is about to draw.

    Counts are None where the rules set no limit on copies.
    """

    shanten: int
    kinds: tuple[Tile, ...]  # those accepted
    unseen: tuple[int, ...] | None  # how many of each
    furiten: bool  # it is ready, and waits on a tile that it has discarded

    @property
    def accepts(self) -> dict[Tile, int | None]:
        return dict(zip_longest(self.kinds, self.unseen or ()))

    @property
    def remaining(self) -> int | None:
        return None if self.unseen is None else sum(self.unseen)

    @property
    def sort_key(self) -> tuple[int, int]:
        """The lowest shanten comes first, and then the widest acceptance."""
        width = len(self.kinds) if self.unseen is None else sum(self.unseen)
        return self.shanten, -width


class Wait(NamedTuple):
    """A tile that completes a ready hand, and the hand's value by each way of winning on it."""

    tile: Tile
    left: int
    ron: Value
    tsumo: Value
    with_riichi: Value | None  # by ron, for a closed hand that has not declared it


class Evaluator:
    """Counts one position's acceptance against the tiles in sight, as it is or after a discard."""

    def __init__(
        self,
        position: Position,
        rules: Rules,
        seen: Hand = (),
        discarded: Hand = (),
        red_first: bool = False,
    ) -> None:
        """With `red_first`, the five to discard is a red one even if the hand has a plain one."""
        self.position = position
        self.rules = rules
        self.discarded = discarded + position.situation.discards
        self._red_first = red_first
        shapes = position.shapes(rules)
        size = len(position.hand)
        if size not in shapes[0].sizes:  # it is about to draw
            size += 1
        self.targets = Targets(shapes, size, rules.copies, tally(position.declared))
        shown = position.situation.shown + seen + discarded
        visible = tally(position.with_offer + position.declared + shown)
        self.unseen = [0] * len(TILES)
        for tile in rules.tiles:  # with no limit on copies, each kind counts once
            self.unseen[tile] = rules.copies - visible[tile] if rules.copies else 1

    @property
    def can_be_scored(self) -> bool:
        """The yaku need riichi's groups, a wall that runs out, and every called meld."""
        is_whole = self.targets.size in self.rules.sizes_beside(len(self.position.melds))
        return is_whole and self.rules.copies is not None and can_score(self.rules)

    def is_red(self, discard: Tile) -> bool:
        """Whether the copy that would go is a red five."""
        reds = self.position.reds.count(discard)
        return reds > 0 and (self._red_first or reds == self.position.hand.count(discard))

    def kept(self, discard: Tile | None) -> Tally:
        """The concealed tiles, less the discard."""
        kept = list(self.position.hand)
        if discard is not None:
            if discard not in kept:
                raise ValueError(f"expected a Tile of the hand, found {discard!r:.40}")
            kept.remove(discard)
        return tally(kept)

    def outlook(self, discard: Tile | None = None) -> Outlook:
        """A discard stays in sight, so it does not count among the tiles left."""
        shanten, kinds = shanten_and_acceptance(self.kept(discard), self.targets)
        unseen = tuple([self.unseen[kind] for kind in kinds]) if self.rules.copies else None
        furiten = shanten == 0 and not {*self.discarded, discard}.isdisjoint(kinds)
        return Outlook(shanten, tuple(kinds), unseen, furiten)

    def waits(self, discard: Tile | None = None) -> list[Wait]:
        """What each winning tile is worth, if the hand is ready."""
        shanten, kinds = shanten_and_acceptance(self.kept(discard), self.targets, at_most=0)
        if shanten != 0 or not self.can_be_scored:
            return []
        ready = self.position if discard is None else self.position.less(discard, self._red_first)
        declared = replace(ready, situation=replace(ready.situation, riichi=True))
        may_declare = ready.is_closed and not ready.situation.in_riichi

        def best(position: Position, tile: Tile, tsumo: bool) -> Value:
            return values(won_on(position, tile, tsumo), self.rules)[0]

        return [
            Wait(
                tile,
                left=self.unseen[tile],
                ron=best(ready, tile, tsumo=False),
                tsumo=best(ready, tile, tsumo=True),
                with_riichi=best(declared, tile, tsumo=False) if may_declare else None,
            )
            for tile in kinds
        ]
