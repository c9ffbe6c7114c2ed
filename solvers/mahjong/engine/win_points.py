"""The leaves of the expectimax: what each of many wins pays, by each way of winning.

Ura dora, and the new dora after a kong, are still hidden, so they count at their average.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from models.mahjong.problem import Split
from models.mahjong.riichi.points import basic_points, dora, payments
from models.mahjong.riichi.position import Position, Situation
from models.mahjong.riichi.wins import wait_for
from models.mahjong.riichi.yaku import YAKUMAN
from models.mahjong.rules import Rules
from models.mahjong.scoring import STANDARD, YAKU, Value, Win, value
from models.mahjong.tiles import FIVES, NORTH, TILES, Group, Hand, Tile, tally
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


class Way(NamedTuple):
    """A way to win on a tile."""

    riichi: bool
    tsumo: bool


_WAYS = Way(True, True), Way(True, False), Way(False, True), Way(False, False)


class WinPoints:
    """Scores a draw graph's wins with the model, and takes the expectation over hidden dora."""

    def __init__(
        self, base: Position, rules: Rules, graph: DrawGraph, new_dora: int, watch: Watcher
    ) -> None:
        """`new_dora` indicators are yet to be turned up."""
        self._base = base
        self._rules = rules
        self._scoring = rules.scoring or STANDARD
        self._graph = graph
        self._new_dora = new_dora
        self._watch = watch
        # The usual yaku and fu see the winning tile only by the kind of wait, and by its triplet.
        tests = {yaku.holds for yaku in self._scoring.yaku}
        self._is_usual = tests <= {yaku.holds for yaku in YAKU} and not is_edited()
        self._situations = {way: self._situation(way) for way in _WAYS if self._is_legal(way)}
        self._paid = [self._payments(situation) for situation in self._situations.values()]
        # A row holds a reading's points, by way and by extra han. Many readings share one.
        self._rows: list[list[list[int]]] = []
        self._row_numbers: dict[object, int] = {}

        @cache
        def splits(hand: Hand) -> list[Split]:
            return [split for shape in graph.shapes for split in tabled_splits(hand, shape)]

        self._splits = splits

    def _is_legal(self, way: Way) -> bool:
        return self._base.is_closed if way.riichi else not self._base.situation.in_riichi

    def _situation(self, way: Way) -> Situation:
        flags = dict.fromkeys(_PASSING_FLAGS, False) | way._asdict()
        return replace(self._base.situation, **flags)  # type: ignore[arg-type]

    def by_way(self) -> dict[Way, Array]:
        """For each draw of the graph, what it wins. That is 0 unless it is a win with a yaku."""
        edges, situation = self._graph.draws, self._base.situation
        hands, kinds = self._graph.hands[edges.hand[edges.is_win]], edges.kind[edges.is_win]
        points = {way: np.zeros(len(edges.kind)) for way in _WAYS}
        if not len(hands):
            return points
        owned = hands[:, HELD] + np.frombuffer(tally(self._base.declared), np.uint8)
        owned[np.arange(len(owned)), kinds] += 1
        owned[:, NORTH] += situation.norths
        # An ura lies under each indicator.
        ura = max(1, len(situation.indicators)) + self._new_dora - len(situation.ura)
        chances = {
            riichi: self._extra_han_chances(owned, self._new_dora + ura * riichi)
            for riichi in (False, True)
        }
        numbers, starts = self._readings(hands, kinds)
        for way, rows in zip(self._situations, np.array(self._rows).swapaxes(0, 1), strict=True):
            best_reading = np.maximum.reduceat(rows[numbers], starts)
            points[way][edges.is_win] = (best_reading * chances[way.riichi]).sum(axis=1)
        return points

    def _readings(self, hands: Array, kinds: Array) -> tuple[list[int], list[int]]:
        """The row of each reading of each win, and where each win's readings start among them."""
        known: dict[object, int] = {}
        numbers: list[int] = []
        starts: list[int] = []
        tiles = _as_tiles(hands[:, HELD], TILES)
        red_fives = map(tuple, _as_tiles(hands[:, REDS], FIVES))
        for hand, reds, kind in zip(tiles, red_fives, kinds.tolist(), strict=True):
            if len(starts) % _WINS_PER_REPORT == 0:
                self._watch("Scoring the wins", len(starts) / len(hands))
            starts.append(len(numbers))
            tile = TILES[kind]
            for split in self._splits(tuple(sorted([*hand, tile]))):
                for group in split:
                    if tile not in group:
                        continue
                    key = split, reds, self._wait(tile, group)
                    if key not in known:
                        known[key] = self._row(tuple(hand), reds, tile, split, group)
                    numbers.append(known[key])
        return numbers, starts

    def _wait(self, tile: Tile, group: Group) -> object:
        """As much of the wait as the score can depend on."""
        wait = wait_for(tile, group)
        return wait if self._is_usual and wait != "two pairs" else (tile, group)

    def _row(self, hand: Hand, reds: Hand, tile: Tile, split: Split, group: Group) -> int:
        """Scoring is slow, so a reading is scored in the other ways only if its first is new."""

        def scored(situation: Situation) -> Value:
            position = Position(hand, self._base.melds, tile, reds, situation=situation)
            return value(Win(position, split, group, self._rules), self._scoring)

        first, *others = self._situations.values()
        worth = scored(first)
        key: object = worth.yaku, worth.fu_items, self._wait(tile, group)
        if not self._is_usual or worth.han >= YAKUMAN:  # a yakuman hides what a ron may leave
            key = len(self._rows)
        if key not in self._row_numbers:
            self._row_numbers[key] = len(self._rows)
            worths = zip(self._paid, [worth, *map(scored, others)], strict=True)
            self._rows.append([with_extra_han(each) for with_extra_han, each in worths])
        return self._row_numbers[key]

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
        unseen = self._graph.unseen
        indicator_chances = unseen[list(kinds)] / max(1, unseen.sum())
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
