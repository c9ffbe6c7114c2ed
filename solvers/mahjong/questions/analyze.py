"""How far off a hand is, and what to draw, discard or call."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from models.mahjong.problem import Split
from models.mahjong.riichi.position import Meld, Position
from models.mahjong.rules import RIICHI, Rules, Shape
from models.mahjong.tiles import Hand, Tile, tally
from solvers.core.answers import Shown
from solvers.mahjong.engine.acceptance import Outlook, Outlooks, Wait
from solvers.mahjong.engine.prospects import has_yaku_ahead
from solvers.mahjong.engine.ranking import ranked
from solvers.mahjong.engine.shanten import shanten
from solvers.mahjong.reader.files import Given, given_rules
from solvers.mahjong.reader.hands import HandReader, read_seen
from solvers.mahjong.shortcuts import require_measurable, splits


class Call(NamedTuple):
    meld: Meld
    discard: Tile | None  # a kong draws again instead
    outlook: Outlook


_FARTHEST_YAKU = 2  # the shanten up to which a call's yaku are looked for


@dataclass(frozen=True)
class Analysis(Shown):
    view = "solvers.mahjong.views.analyze:AnalyzeView"

    position: Position
    rules: Rules
    seen: Hand
    discarded: Hand
    letters: str  # the spelling to answer in
    barred: frozenset[Tile] = frozenset()  # the kinds that may not be discarded
    red_first: bool = False  # a red five was drawn after riichi, so it is the one to go

    @classmethod
    def of(cls, position: Position, letters: str, table: HandReader, discarded: Hand) -> "Analysis":
        """`table.seen` ends with the player's own discards."""
        seen = table.seen[: len(table.seen) - len(discarded)]
        if not position.situation.tsumo:
            return cls(position, table.rules, seen, discarded, letters)
        barred = position.barred_after_draw
        red_first = position.red_offer and position.situation.in_riichi
        return cls(position.taken(), table.rules, seen, discarded, letters, barred, red_first)

    @cached_property
    def evaluator(self) -> Outlooks:
        return Outlooks(self.position, self.rules, self.seen, self.discarded, self.red_first)

    @property
    def hand(self) -> Hand:
        return self.position.hand

    @property
    def must_discard(self) -> bool:
        return len(self.hand) == self.evaluator.aim.size

    @property
    def shanten(self) -> int:
        return shanten(tally(self.hand), self.evaluator.aim, at_most=-2)[0]

    def outlook(self, discard: Tile | None = None) -> Outlook:
        return self.evaluator.outlook(discard)

    def waits(self, discard: Tile | None = None) -> list[Wait]:
        return self.evaluator.waits(discard)

    def discards(self) -> list[tuple[Tile, Outlook]]:
        """The legal ones, best first. In riichi, any that leaves the hand ready may be the draw."""
        found = ranked(self.evaluator, set(self.hand) - self.barred)
        ready = [(tile, outlook) for tile, outlook in found if outlook.shanten == 0]
        return ready if ready and self.position.situation.in_riichi else found

    def wins(self) -> list[tuple[Shape, Split]]:
        """The splits of the hand, with the tile on offer if there is one."""
        hand, shapes = self.position.with_offer, self.evaluator.aim.shapes
        return [(shape, split) for shape in shapes for split in splits(hand, shape, self.rules)]

    def calls(self) -> list[Call]:
        """Each legal way to call the tile on offer, best first."""
        found = []
        for position in self.position.calls(self.rules):
            barred = self.position.barred_after(position.melds[-1].group, self.rules)
            after = replace(self, position=position, barred=barred)
            tile, outlook = after.discards()[0] if after.must_discard else (None, after.outlook())
            found.append(Call(position.melds[-1], tile, outlook))
        return sorted(found, key=lambda call: call.outlook.sort_key)

    def loses_yaku(self, meld: Meld) -> bool:
        """After that call, whatever is discarded, none of the nearest winning hands has a yaku."""
        [called] = (each for each in self.position.calls(self.rules) if each.melds[-1] == meld)
        after = replace(
            self, position=called, barred=self.position.barred_after(meld.group, self.rules)
        )
        if not after.evaluator.can_be_scored or after.shanten > _FARTHEST_YAKU:
            return False
        tiles: list[Tile | None] = (
            [*set(called.hand) - after.barred] if after.must_discard else [None]
        )
        left = {tile: after.outlook(tile) for tile in tiles}
        nearest = min(outlook.shanten for outlook in left.values())
        hands = (
            called if t is None else called.less(t) for t in left if left[t].shanten == nearest
        )
        aim, unseen = after.evaluator.aim, after.evaluator.unseen
        return not any(has_yaku_ahead(hand, self.rules, aim, unseen) for hand in hands)


def table_for(
    rules: Rules | str, seen: Hand | str, discards: Hand | str, situation: dict[str, Any]
) -> tuple[HandReader, Hand]:
    require_measurable()
    rules = given_rules(rules)
    others = read_seen(seen, "--seen", rules)
    if others and rules.copies is None:
        raise ValueError(f"--seen has no use under {rules.name} rules: no kind ever runs out")
    own = read_seen(discards, "--discards", rules, others)
    return HandReader.of(rules, situation, others + own), own


def analyze(
    hand: Given,
    rules: Rules | str = RIICHI,
    seen: Hand | str = (),
    discards: Hand | str = (),
    **situation: Any,
) -> Analysis:
    """How far is the hand from winning, and what should it draw, discard or call?"""
    table, own = table_for(rules, seen, discards, situation)
    return Analysis.of(*table.given(hand, has_won=False), table, own)
