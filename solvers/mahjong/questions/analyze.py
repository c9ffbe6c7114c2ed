"""How far off a hand is, and what to draw, discard or call."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, zip_longest
from typing import Any, NamedTuple

from models.mahjong.position import Meld, Position
from models.mahjong.problem import Split
from models.mahjong.rules import RIICHI, RULES, Rules, Shape, as_rules
from models.mahjong.scoring import STANDARD, Value
from models.mahjong.scoring.points import dora
from models.mahjong.tiles import DRAGONS, TILES, Hand, Suit, Tile, tally
from solvers.answers import Shown
from solvers.mahjong.engine.distance import Aim, shanten
from solvers.mahjong.engine.draws import width_after
from solvers.mahjong.engine.splits import splits
from solvers.mahjong.engine.tables import suits_apart
from solvers.mahjong.engine.values import values, won_on
from solvers.mahjong.questions.solve import Given
from solvers.mahjong.reader.hands import Table, read_seen

LOOK_AHEAD = 2  # the highest shanten at which ties are worth the time of looking at the next draw


class Outlook(NamedTuple):
    """For a hand that is about to draw. Counts are None where the rules set no limit."""

    shanten: int
    kinds: tuple[Tile, ...]  # those that help
    unseen: tuple[int, ...] | None  # how many of each
    furiten: bool  # it is ready, and waits on a tile that it has discarded

    @property
    def accepts(self) -> dict[Tile, int | None]:
        return dict(zip_longest(self.kinds, self.unseen or ()))

    @property
    def remaining(self) -> int | None:
        return None if self.unseen is None else sum(self.unseen)

    @property
    def badness(self) -> tuple[int, int]:
        return self.shanten, -(len(self.kinds) if self.remaining is None else self.remaining)


class Wait(NamedTuple):
    tile: Tile
    left: int
    ron: Value
    tsumo: Value
    with_riichi: Value | None  # by ron, for a closed hand that has not declared it


class Call(NamedTuple):
    meld: Meld
    discard: Tile | None  # a kong draws again instead
    outlook: Outlook


@dataclass(frozen=True)
class Analysis(Shown):
    position: Position
    rules: Rules
    seen: Hand
    discarded: Hand
    letters: str  # the spelling to answer in

    @classmethod
    def of(cls, position: Position, letters: str, table: Table, discarded: Hand) -> "Analysis":
        """`table.seen` ends with the player's own discards."""
        seen = table.seen[: len(table.seen) - len(discarded)]
        held = position.taken() if position.situation.tsumo else position
        return cls(held, table.rules, seen, discarded, letters)

    @property
    def hand(self) -> Hand:
        return self.position.hand

    @cached_property
    def _aim(self) -> Aim:
        shapes, size = self.position.shapes(self.rules), len(self.hand)
        goal = size if size in shapes[0].sizes else size + 1
        return Aim(shapes, goal, self.rules.copies, tally(self.position.declared))

    @cached_property
    def _unseen(self) -> list[int]:
        """With no limit on copies, each kind counts once."""
        position, copies = self.position, self.rules.copies
        shown = position.situation.indicators + position.situation.ura + self.seen + self.discarded
        visible = tally(position.with_offer + position.declared + shown)
        return [copies - gone if copies else 1 for gone in visible]

    @property
    def must_discard(self) -> bool:
        return len(self.hand) == self._aim.size

    @property
    def shanten(self) -> int:
        return shanten(tally(self.hand), self._aim, at_most=-2)[0]

    def outlook(self, discard: Tile | None = None) -> Outlook:
        """A discard stays in sight, so it does not count among the tiles left."""
        steps, kinds = shanten(self._kept(discard), self._aim)
        unseen = tuple([self._unseen[kind] for kind in kinds]) if self.rules.copies else None
        furiten = steps == 0 and not {*self.discarded, discard}.isdisjoint(kinds)
        return Outlook(steps, tuple(kinds), unseen, furiten)

    def _kept(self, discard: Tile | None) -> bytes:
        kept = list(self.hand)
        if discard is not None:
            if discard not in kept:
                raise ValueError(f"expected a Tile of the hand, found {discard!r:.40}")
            kept.remove(discard)
        return tally(kept)

    def discards(self) -> list[tuple[Tile, Outlook]]:
        """Best first: by shanten, the tiles left, the next draw, and then what is worth keeping."""
        after = {tile: self.outlook(tile) for tile in sorted(set(self.hand), key=self._to_keep)}
        ranked = sorted(after, key=lambda tile: after[tile].badness)
        if self._looks_ahead(best := after[ranked[0]].shanten):
            ties = [list(tied) for _, tied in groupby(ranked, lambda tile: after[tile].badness)]
            ranked = []
            for tied in ties:
                ranked += self._by_next_draw(tied, best) if after[tied[0]].shanten == best else tied
        return [(tile, after[tile]) for tile in ranked]

    def _looks_ahead(self, steps: int) -> bool:
        return steps <= LOOK_AHEAD and all(map(suits_apart, self._aim.shapes))

    def _by_next_draw(self, tied: list[Tile], steps: int) -> list[Tile]:
        # Until a hand is scored, the usual rules tell honours apart only by their numbers.
        are_alike = steps > 0 and self.rules in RULES.values()
        first: dict[object, Tile] = {}
        stand_in = {
            tile: first.setdefault((self.hand.count(tile), self._unseen[tile]), tile)
            if are_alike and tile.suit == Suit.ZI
            else tile
            for tile in tied
        }
        levels = _levels(
            list(set(stand_in.values())), self.after_a_good_draw, self.after_another_draw
        )
        return [tile for level in levels for tile in tied if stand_in[tile] in level]

    def _to_keep(self, tile: Tile) -> tuple[int, bool, int, Tile]:
        """Dora and red fives, honours that could be a yaku, and tiles near the middle of a suit."""
        s = self.position.situation
        bonus = dora(s.indicators).count(tile) + self.is_red(tile)
        is_valuable = tile in (*DRAGONS, s.seat, s.round) and self.rules == RIICHI
        return (
            bonus,
            is_valuable,
            0 if tile.suit == Suit.ZI else min(tile.rank, 10 - tile.rank, 3),
            tile,
        )

    def tie_break(self, first: tuple[Tile, Outlook], second: tuple[Tile, Outlook]) -> str:
        """Why one discard is ranked above the next, if their numbers are the same."""
        (a, outlook), (b, other) = first, second
        if outlook.badness != other.badness:
            return ""
        ours, theirs = self._to_keep(a), self._to_keep(b)
        kept = "a dora or a red five" if ours[0] != theirs[0] else "a valuable honour"
        but = f", though the other keeps {kept}" if ours[:2] > theirs[:2] else ""
        if self._looks_ahead(outlook.shanten):
            if self.after_a_good_draw(a) != self.after_a_good_draw(b):
                wider = f"its good draws lead to wider hands{but}"
                return wider if outlook.shanten else "its waits are worth more"
            if self.after_another_draw(a) != self.after_another_draw(b):
                return f"other draws can widen the hand more{but}"
        return f"that keeps {kept}" if ours[:2] != theirs[:2] else ""

    def is_red(self, discard: Tile) -> bool:
        """Whether every copy is red, so that a red five must go."""
        return self.position.reds.count(discard) == self.hand.count(discard)

    def after_a_good_draw(self, discard: Tile | None) -> int:
        """Summed over the tiles accepted: how many it accepts next, or else the points won."""
        outlook = self.outlook(discard)
        if outlook.shanten > 0:
            kept, steps = self._kept(discard), outlook.shanten - 1
            return width_after(kept, self._aim, self._unseen, outlook.accepts, steps)
        return sum(
            wait.left * (wait.tsumo.points + (0 if outlook.furiten else wait.ron.points))
            for wait in self.waits(discard)
        )

    def after_another_draw(self, discard: Tile | None) -> int:
        """Summed over the other tiles: how many it accepts once it has made the best of them."""
        outlook = self.outlook(discard)
        others = [tile for tile in TILES if tile not in outlook.accepts]
        return width_after(self._kept(discard), self._aim, self._unseen, others, outlook.shanten)

    @property
    def can_be_scored(self) -> bool:
        """The yaku are riichi's, and need every called meld."""
        is_whole = self._aim.size in self.rules.sizes_beside(len(self.position.melds))
        return is_whole and self.rules == RIICHI

    def waits(self, discard: Tile | None = None) -> list[Wait]:
        """What each winning tile is worth, if the hand is ready."""
        steps, kinds = shanten(self._kept(discard), self._aim, at_most=0)
        if steps != 0 or not self.can_be_scored:
            return []
        ready = self.position if discard is None else self.position.less(discard)
        declared = replace(ready, situation=replace(ready.situation, riichi=True))
        may_declare = ready.is_closed and not ready.situation.in_riichi
        return [
            Wait(
                tile,
                self._unseen[tile],
                self._best(won_on(ready, tile, False)),
                self._best(won_on(ready, tile, True)),
                self._best(won_on(declared, tile, False)) if may_declare else None,
            )
            for tile in kinds
        ]

    def _best(self, won: Position) -> Value:
        return values(won, self.rules, STANDARD)[0]

    def wins(self) -> list[tuple[Shape, Split]]:
        """The splits of the hand, with the tile on offer if there is one."""
        hand = self.position.with_offer
        return [(shape, split) for shape in self._aim.shapes for split in splits(hand, shape)]

    def calls(self) -> list[Call]:
        """Each way to call the tile on offer, best first."""
        found = []
        for position in self.position.calls(self.rules):
            after = replace(self, position=position)
            tile, outlook = after.discards()[0] if after.must_discard else (None, after.outlook())
            found.append(Call(position.melds[-1], tile, outlook))
        return sorted(found, key=lambda call: call.outlook.badness)


def _levels(tied: list[Tile], *measures: Callable[[Tile], int]) -> list[list[Tile]]:
    """Highest first. A later measure is taken only of those that tie on the earlier ones."""
    if len(tied) < 2 or not measures:
        return [tied]
    amount = {tile: -measures[0](tile) for tile in tied}
    groups = groupby(sorted(tied, key=amount.__getitem__), amount.__getitem__)
    return [level for _, group in groups for level in _levels(list(group), *measures[1:])]


def table_for(
    rules: Rules | str, seen: Hand | str, discards: Hand | str, situation: dict[str, Any]
) -> tuple[Table, Hand]:
    rules = as_rules(rules)
    others = read_seen(seen, "--seen", rules)
    if others and rules.copies is None:
        raise ValueError(f"--seen has no use under {rules.name} rules: no kind ever runs out")
    own = read_seen(discards, "--discards", rules, others)
    return Table.of(rules, situation, others + own), own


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
