"""What a hand accepts and what its waits pay, as it is or after a discard."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from models.mahjong.riichi.position import Position
from models.mahjong.riichi.wins import can_score
from models.mahjong.rules import Rules
from models.mahjong.scoring import Value
from models.mahjong.tiles import TILES, Hand, Tally, Tile, tally
from solvers.mahjong.engine.shanten import Aim, distances, shanten
from solvers.mahjong.engine.values import values, won_on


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
    def sort_key(self) -> tuple[int, int]:
        return self.shanten, -(len(self.kinds) if self.remaining is None else self.remaining)


class Wait(NamedTuple):
    tile: Tile
    left: int
    ron: Value
    tsumo: Value
    with_riichi: Value | None  # by ron, for a closed hand that has not declared it


class Outlooks:
    def __init__(
        self, position: Position, rules: Rules, seen: Hand, discarded: Hand, red_first: bool
    ) -> None:
        """With `red_first`, the five to discard is a red one even if the hand has a plain one."""
        self.position, self.rules = position, rules
        self.discarded, self._red_first = discarded + position.situation.discards, red_first
        shapes, size = position.shapes(rules), len(position.hand)
        goal = size if size in shapes[0].sizes else size + 1
        self.aim = Aim(shapes, goal, rules.copies, tally(position.declared))
        shown = position.situation.shown + seen + discarded
        visible = tally(position.with_offer + position.declared + shown)
        self.unseen = [0] * len(TILES)
        for tile in rules.tiles:  # with no limit on copies, each kind counts once
            self.unseen[tile] = rules.copies - visible[tile] if rules.copies else 1

    @property
    def can_be_scored(self) -> bool:
        """The yaku need riichi's groups, a wall that runs out, and every called meld."""
        is_whole = self.aim.size in self.rules.sizes_beside(len(self.position.melds))
        return is_whole and self.rules.copies is not None and can_score(self.rules)

    def is_red(self, discard: Tile) -> bool:
        reds = self.position.reds.count(discard)
        return reds > 0 and (self._red_first or reds == self.position.hand.count(discard))

    def outlook(self, discard: Tile | None = None) -> Outlook:
        """A discard stays in sight, so it does not count among the tiles left."""
        steps, kinds = shanten(self._kept(discard), self.aim)
        unseen = tuple([self.unseen[kind] for kind in kinds]) if self.rules.copies else None
        furiten = steps == 0 and not {*self.discarded, discard}.isdisjoint(kinds)
        return Outlook(steps, tuple(kinds), unseen, furiten)

    def _kept(self, discard: Tile | None) -> Tally:
        kept = list(self.position.hand)
        if discard is not None:
            if discard not in kept:
                raise ValueError(f"expected a Tile of the hand, found {discard!r:.40}")
            kept.remove(discard)
        return tally(kept)

    def waits(self, discard: Tile | None = None) -> list[Wait]:
        """What each winning tile is worth, if the hand is ready."""
        steps, kinds = shanten(self._kept(discard), self.aim, at_most=0)
        if steps != 0 or not self.can_be_scored:
            return []
        ready = self.position if discard is None else self.position.less(discard, self._red_first)
        declared = replace(ready, situation=replace(ready.situation, riichi=True))
        may_declare = ready.is_closed and not ready.situation.in_riichi

        def best(position: Position, tile: Tile, tsumo: bool = False) -> Value:
            return values(won_on(position, tile, tsumo), self.rules)[0]

        return [
            Wait(
                tile,
                self.unseen[tile],
                best(ready, tile),
                best(ready, tile, tsumo=True),
                best(declared, tile) if may_declare else None,
            )
            for tile in kinds
        ]

    def after_a_good_draw(self, discard: Tile) -> int:
        """Summed over the tiles accepted: how many it accepts next, or else the points won."""
        outlook = self.outlook(discard)
        if outlook.shanten > 0:
            return self._width_after(discard, outlook.kinds, outlook.shanten - 1)
        return sum(
            wait.left * (wait.tsumo.points + (0 if outlook.furiten else wait.ron.points))
            for wait in self.waits(discard)
        )

    def after_another_draw(self, discard: Tile) -> int:
        """Summed over the other tiles: how many it accepts once it has made the best of them."""
        outlook = self.outlook(discard)
        others = [tile for tile in TILES if tile not in outlook.kinds]
        return self._width_after(discard, others, outlook.shanten)

    def _width_after(self, first: Tile, draws: Iterable[Tile], steps: int) -> int:
        """Over every unseen copy of those draws: the most tiles accepted at shanten `steps`."""
        hand, unseen = bytearray(self._kept(first)), self.unseen
        measured = zip(self.aim.shapes, distances(bytes(hand), self.aim), strict=True)
        aim = self.aim._replace(shapes=tuple(s for s, d in measured if d.lacking <= steps + 2))
        best = dict.fromkeys(filter(unseen.__getitem__, draws), 0)
        own_steps, accepted = shanten(bytes(hand), aim)
        if own_steps <= steps:  # the drawn tile may be thrown
            best = dict.fromkeys(best, sum([unseen[kind] for kind in accepted]))
        for discard in (tile for tile in TILES if hand[tile]):
            hand[discard] -= 1
            # Unless this tile can be spared, the draw must make up for it.
            without, needed = shanten(bytes(hand), aim, at_most=steps + 1)
            for drawn in best if without <= steps else best.keys() & needed:
                hand[drawn] += 1
                kinds = _accepted(bytes(hand), aim, steps)
                width = sum([unseen[kind] for kind in kinds]) - (drawn in kinds)
                best[drawn] = max(best[drawn], width)
                hand[drawn] -= 1
            hand[discard] += 1
        return sum(unseen[drawn] * width for drawn, width in best.items())


@lru_cache(maxsize=2048)  # discards that tie lead to many of the same hands
def _accepted(counts: Tally, aim: Aim, steps: int) -> list[Tile]:
    return shanten(counts, aim, at_most=steps)[1]
