"""A hand's shanten and acceptance, and what to draw, discard or call."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from models.mahjong.problem import Split
from models.mahjong.riichi.position import Meld, Position
from models.mahjong.rules import RIICHI, Rules, Shape
from models.mahjong.tiles import Hand, Tile, tally
from solvers.core.answers import Shown
from solvers.mahjong.engine.acceptance import Evaluator, Outlook, Wait
from solvers.mahjong.engine.ranking import ranked
from solvers.mahjong.engine.shanten import shanten_of
from solvers.mahjong.engine.values import has_yaku_ahead
from solvers.mahjong.reader.files import Given, given_rules
from solvers.mahjong.reader.hands import HandReader, read_seen
from solvers.mahjong.shortcuts import require_measurable, splits

_YAKU_AHEAD_TO = 2  # the highest shanten at which a call's yaku are looked for


class Call(NamedTuple):
    """A way to call the tile on offer, with the best discard after it."""

    meld: Meld
    discard: Tile | None  # a kong draws again instead
    outlook: Outlook


@dataclass(frozen=True)
class Analysis(Shown):
    """A position's tile efficiency. Each part is worked out when it is asked for."""

    view = "solvers.mahjong.views.analyze:AnalyzeView"

    position: Position
    rules: Rules
    seen: Hand
    discarded: Hand
    letters: str  # the spelling to answer in
    barred: frozenset[Tile] = frozenset()  # the kinds that may not be discarded
    red_first: bool = False  # a red five was drawn after riichi, so it is the one to go

    @classmethod
    def of(
        cls, position: Position, letters: str, reader: HandReader, discarded: Hand
    ) -> "Analysis":
        """`analyze`, for a hand that has been read."""
        seen = seen_of_others(reader, discarded)
        if not position.situation.tsumo and not position.situation.called:
            return cls(position, reader.rules, seen, discarded, letters)
        barred = position.barred_now(reader.rules)
        red_first = position.red_offer and position.situation.in_riichi
        return cls(position.taken(), reader.rules, seen, discarded, letters, barred, red_first)

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(self.position, self.rules, self.seen, self.discarded, self.red_first)

    @property
    def hand(self) -> Hand:
        return self.position.hand

    @property
    def must_discard(self) -> bool:
        return len(self.hand) == self.evaluator.targets.size

    @property
    def shanten(self) -> int:
        return shanten_of(tally(self.hand), self.evaluator.targets)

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
        hand, shapes = self.position.with_offer, self.evaluator.targets.shapes
        return [(shape, split) for shape in shapes for split in splits(hand, shape, self.rules)]

    def calls(self) -> list[Call]:
        """Each legal way to call the tile on offer, best first."""
        found = []
        for called in self.position.calls(self.rules):
            after = self._after_call(called)
            tile, outlook = after.discards()[0] if after.must_discard else (None, after.outlook())
            found.append(Call(called.melds[-1], tile, outlook))
        return sorted(found, key=lambda call: call.outlook.sort_key)

    def loses_yaku(self, meld: Meld) -> bool:
        """After that call, whatever is discarded, none of the nearest winning hands has a yaku."""
        [called] = (each for each in self.position.calls(self.rules) if each.melds[-1] == meld)
        after = self._after_call(called)
        if not after.evaluator.can_be_scored or after.shanten > _YAKU_AHEAD_TO:
            return False
        nearest = [called]
        if after.must_discard:
            shanten = {t: after.outlook(t).shanten for t in set(called.hand) - after.barred}
            least = min(shanten.values())
            nearest = [called.less(tile) for tile in shanten if shanten[tile] == least]
        targets, unseen = after.evaluator.targets, after.evaluator.unseen
        return not any(has_yaku_ahead(hand, self.rules, targets, unseen) for hand in nearest)

    def _after_call(self, called: Position) -> "Analysis":
        barred = self.position.barred_after(called.melds[-1].group, self.rules)
        return replace(self, position=called, barred=barred)


def reader_for(
    rules: Rules | str, seen: Hand | str, discards: Hand | str, situation: dict[str, Any]
) -> tuple[HandReader, Hand]:
    """A reader of hands under these options, and the player's own discards."""
    require_measurable()
    rules = given_rules(rules)
    others = read_seen(seen, "--seen", rules)
    if others and rules.copies is None:
        raise ValueError(f"--seen has no use under {rules.name} rules: no kind ever runs out")
    discarded = read_seen(discards, "--discards", rules, others)
    return HandReader.of(rules, situation, others + discarded), discarded


def seen_of_others(reader: HandReader, discarded: Hand) -> Hand:
    """The tiles that the reader counts as seen, less the player's own discards at their end."""
    return reader.seen[: len(reader.seen) - len(discarded)]


def analyze(
    hand: Given,
    rules: Rules | str = RIICHI,
    seen: Hand | str = (),
    discards: Hand | str = (),
    **situation: Any,
) -> Analysis:
    """How far is the hand from winning, and what should it draw, discard or call?"""
    reader, discarded = reader_for(rules, seen, discards, situation)
    position, letters = reader.given(hand, has_won=False)
    return Analysis.of(position, letters, reader, discarded)
