"""What each of many wins by tsumo pays, with the dora that are still hidden at their average."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice

import numpy as np

from models.mahjong.riichi.points import basic_points, dora, payments
from models.mahjong.riichi.position import Position, Situation
from models.mahjong.riichi.wins import wait_for
from models.mahjong.riichi.yaku import YAKUMAN
from models.mahjong.rules import Rules
from models.mahjong.scoring import STANDARD, YAKU, Win, value
from models.mahjong.tiles import FIVES, NORTH, TILES, Hand, Tile, tally
from solvers.mahjong.engine.draw_graph import KINDS, REDS, Futures
from solvers.mahjong.engine.shanten_batch import Array
from solvers.mahjong.engine.splits import tabled_splits
from solvers.mahjong.shortcuts import is_edited
from solvers.protocol import Watcher

_LASTING = "riichi", "double_riichi"
_PASSING = [n for n, given in vars(Situation()).items() if given is False and n not in _LASTING]
_EXTRA = range(YAKUMAN + 1)  # more han than this from hidden dora would add nothing


def _spelt(tallies: Array, kinds: Hand) -> Iterator[list[Tile]]:
    tiles = iter(np.tile(np.array(kinds, object), len(tallies)).repeat(tallies.ravel()).tolist())
    return (list(islice(tiles, size)) for size in tallies.sum(axis=1).tolist())


class Payoffs:
    def __init__(
        self, base: Position, rules: Rules, futures: Futures, new_dora: int, watch: Watcher
    ) -> None:
        """`new_dora` indicators are yet to be turned up."""
        self._base, self._rules, self._futures, self._watch = base, rules, futures, watch
        self._scoring, self._new_dora = rules.scoring or STANDARD, new_dora
        # On a tsumo, the usual yaku and fu see the winning tile only by the kind of wait.
        tests = {yaku.holds for yaku in self._scoring.yaku}
        self._is_usual = tests <= {yaku.holds for yaku in YAKU} and not is_edited()
        self._splits = cache(
            lambda hand: [way for shape in futures.shapes for way in tabled_splits(hand, shape)]
        )

    def of(self, hands: Array, kinds: Array, riichi: bool) -> Array:
        """For each ready hand, and the kind that completes it. With no yaku it is 0."""
        changes = dict.fromkeys(_PASSING, False) | {"tsumo": True}
        changes |= {"riichi": True} if riichi else {}
        situation = replace(self._base.situation, **changes)  # type: ignore[arg-type]
        ladders = self._ladders(hands, kinds, situation)
        held = hands[:, :KINDS] + np.frombuffer(tally(self._base.declared), np.uint8)
        held[np.arange(len(held)), kinds] += 1
        held[:, NORTH] += situation.norths
        hidden = self._new_dora
        if riichi:
            hidden += max(1, len(situation.indicators)) + self._new_dora - len(situation.ura)
        return np.asarray((ladders * self._extra_han(held, hidden)).sum(axis=1))

    def _ladders(self, hands: Array, kinds: Array, situation: Situation) -> Array:
        """For each win, its points with 0, 1, 2 and more han from hidden dora."""

        @cache
        def ladder(han: int, fu: int) -> list[int]:
            basics = (basic_points(han + extra, fu, 0, self._scoring)[1] for extra in _EXTRA)
            paid = (payments(basic, situation, self._rules.players) for basic in basics)
            return [sum(payers * amount for _, payers, amount in each) for each in paid]

        def readings(hand: list[Tile], reds: Hand, tile: Tile) -> Iterator[list[int]]:
            for split in self._splits(tuple(sorted([*hand, tile]))):
                for group in (group for group in split if tile in group):
                    key = split, reds, wait_for(tile, group) if self._is_usual else (tile, group)
                    if key not in known:
                        position = Position(tuple(hand), melds, tile, reds, False, situation)
                        worth = value(Win(position, split, group, self._rules), self._scoring)
                        is_fixed = not worth.yaku or (worth.han >= YAKUMAN and worth.is_yakuman)
                        fixed = [worth.points] * len(_EXTRA)
                        known[key] = fixed if is_fixed else ladder(worth.han, worth.fu)
                    yield known[key]

        known: dict[object, list[int]] = {}
        melds, found = self._base.melds, list[list[int]]()
        tiles, reds = _spelt(hands[:, :KINDS], TILES), _spelt(hands[:, REDS], FIVES)
        for hand, red, kind in zip(tiles, reds, kinds.tolist(), strict=True):
            if not len(found) % 256:
                self._watch("Scoring the wins", len(found) / len(hands))
            first, *others = readings(hand, tuple(red), TILES[kind])
            found.append(list(map(max, first, *others)) if others else first)
        return np.array(found).reshape(-1, len(_EXTRA))

    def _extra_han(self, held: Array, hidden: int) -> Array:
        """The chance of each number of han, if each hidden indicator is any tile now unseen."""
        unseen, kinds = self._futures.unseen, self._rules.tiles
        pointed = held[:, dora(kinds, self._rules.without)]
        shares = unseen[list(kinds)] / max(1, unseen.sum())
        chances = np.zeros((len(held), len(_EXTRA)))
        chances[:, 0] = 1
        for _ in range(hidden):
            before, chances = chances, np.zeros_like(chances)
            for copies in range(pointed.max(initial=0) + 1):
                moved = before * ((pointed == copies) @ shares)[:, None]
                chances[:, copies:] += moved[:, : len(_EXTRA) - copies]
                chances[:, -1] += moved[:, len(_EXTRA) - copies :].sum(axis=1)
        return chances
