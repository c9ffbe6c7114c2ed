"""The leaves of the expectimax: what each of many wins by tsumo pays.

Ura dora, and the new dora after a kong, are still hidden, so they count at their average.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

import numpy as np

from models.mahjong.problem import Split
from models.mahjong.riichi.points import basic_points, dora, payments
from models.mahjong.riichi.position import Position, Situation
from models.mahjong.riichi.wins import wait_for
from models.mahjong.riichi.yaku import YAKUMAN
from models.mahjong.rules import Rules
from models.mahjong.scoring import STANDARD, YAKU, Value, Win, value
from models.mahjong.tiles import FIVES, NORTH, TILES, Hand, Tile, tally
from solvers.mahjong.engine.draw_graph import HELD, REDS, DrawGraph
from solvers.mahjong.engine.shanten_batch import Array
from solvers.mahjong.engine.splits import tabled_splits
from solvers.mahjong.shortcuts import is_edited
from solvers.protocol import Watcher

# The flags of a Situation that hold for the present tile alone, such as ippatsu and haitei.
_PASSING_FLAGS = [
    name
    for name, default in vars(Situation()).items()
    if default is False and name not in ("riichi", "double_riichi")
]
_EXTRA_HAN = range(YAKUMAN + 1)  # more than this from hidden dora would add nothing
_WINS_PER_REPORT = 256


def _as_tiles(tallies: Array, kinds: Hand) -> Iterator[list[Tile]]:
    """Each row as a list of tiles. The columns count these kinds."""
    every_kind = np.tile(np.array(kinds, object), len(tallies))
    tiles = iter(every_kind.repeat(tallies.ravel()).tolist())
    return (list(islice(tiles, size)) for size in tallies.sum(axis=1).tolist())


class WinPoints:
    """Scores a draw graph's wins with the model, and takes the expectation over hidden dora."""

    def __init__(
        self, base: Position, rules: Rules, graph: DrawGraph, new_dora: int, watch: Watcher
    ) -> None:
        """`new_dora` indicators are yet to be turned up."""
        self._base = base
        self._rules = rules
        self._scoring = rules.scoring or STANDARD
        self._unseen = graph.unseen
        self._new_dora = new_dora
        self._watch = watch
        # On a tsumo, the usual yaku and fu see the winning tile only by the kind of wait.
        tests = {yaku.holds for yaku in self._scoring.yaku}
        self._is_usual = tests <= {yaku.holds for yaku in YAKU} and not is_edited()

        @cache
        def splits(hand: Hand) -> list[Split]:
            return [split for shape in graph.shapes for split in tabled_splits(hand, shape)]

        self._splits = splits

    def points(self, hands: Array, kinds: Array, riichi: bool) -> Array:
        """For each ready hand, and the kind that completes it. With no yaku it is 0."""
        flags = dict.fromkeys(_PASSING_FLAGS, False) | {"tsumo": True}
        if riichi:
            flags["riichi"] = True
        situation = replace(self._base.situation, **flags)  # type: ignore[arg-type]
        by_extra_han = self._by_extra_han(hands, kinds, situation)
        owned = hands[:, HELD] + np.frombuffer(tally(self._base.declared), np.uint8)
        owned[np.arange(len(owned)), kinds] += 1
        owned[:, NORTH] += situation.norths
        hidden = self._new_dora
        if riichi:  # an ura lies under each indicator
            hidden += max(1, len(situation.indicators)) + self._new_dora - len(situation.ura)
        return np.asarray((by_extra_han * self._extra_han_chances(owned, hidden)).sum(axis=1))

    def _by_extra_han(self, hands: Array, kinds: Array, situation: Situation) -> Array:
        """For each win, its best reading's points with 0, 1, 2 and more han from hidden dora."""
        with_extra_han = self._payments(situation)
        melds = self._base.melds
        known: dict[object, list[int]] = {}

        def readings(hand: list[Tile], reds: Hand, tile: Tile) -> Iterator[list[int]]:
            for split in self._splits(tuple(sorted([*hand, tile]))):
                for group in split:
                    if tile not in group:
                        continue
                    wait = wait_for(tile, group) if self._is_usual else (tile, group)
                    key = split, reds, wait
                    if key not in known:
                        position = Position(tuple(hand), melds, tile, reds, situation=situation)
                        win = Win(position, split, group, self._rules)
                        known[key] = with_extra_han(value(win, self._scoring))
                    yield known[key]

        found: list[list[int]] = []
        tiles = _as_tiles(hands[:, HELD], TILES)
        red_fives = _as_tiles(hands[:, REDS], FIVES)
        for hand, reds, kind in zip(tiles, red_fives, kinds.tolist(), strict=True):
            if len(found) % _WINS_PER_REPORT == 0:
                self._watch("Scoring the wins", len(found) / len(hands))
            first, *others = readings(hand, tuple(reds), TILES[kind])
            found.append(list(map(max, first, *others)) if others else first)
        return np.array(found).reshape(-1, len(_EXTRA_HAN))

    def _payments(self, situation: Situation) -> Callable[[Value], list[int]]:
        """A function from a value to its points with each number of extra han."""

        def paid(han: int, fu: int) -> int:
            _, basic = basic_points(han, fu, 0, self._scoring)
            each = payments(basic, situation, self._rules.players)
            return sum(payers * amount for _, payers, amount in each)

        @cache
        def counting_up(han: int, fu: int) -> list[int]:
            return [paid(han + extra, fu) for extra in _EXTRA_HAN]

        def with_extra_han(worth: Value) -> list[int]:
            if not worth.yaku or (worth.han >= YAKUMAN and worth.is_yakuman):  # dora add nothing
                return [worth.points] * len(_EXTRA_HAN)
            return counting_up(worth.han, worth.fu)

        return with_extra_han

    def _extra_han_chances(self, owned: Array, hidden: int) -> Array:
        """For each win, the distribution of han from hidden dora, by a convolution for each.

        Each hidden indicator is taken to be any tile that is now unseen, independently.
        """
        kinds = self._rules.tiles
        han_by_indicator = owned[:, dora(kinds, self._rules.without)]
        indicator_chances = self._unseen[list(kinds)] / max(1, self._unseen.sum())
        chances = np.zeros((len(owned), len(_EXTRA_HAN)))
        chances[:, 0] = 1
        for _ in range(hidden):
            before = chances
            chances = np.zeros_like(before)
            for han in range(han_by_indicator.max(initial=0) + 1):
                moved = before * ((han_by_indicator == han) @ indicator_chances)[:, None]
                room = len(_EXTRA_HAN) - han
                chances[:, han:] += moved[:, :room]
                chances[:, -1] += moved[:, room:].sum(axis=1)
        return chances
