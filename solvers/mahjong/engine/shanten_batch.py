"""distance.py's sum over the suits, for many hands at once."""

from array import array
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from models.mahjong.rules import Shape
from models.mahjong.tiles import TILES, Tally
from solvers.mahjong.engine.shanten import Aim, suits_of
from solvers.mahjong.engine.shanten_suit import Goals

Array = NDArray[Any]

FAR = 30  # four of these still fit in a byte


def _together(first: Array, second: Array) -> Array:
    """By share and hand. Odd shares hold the pair, which only one part can."""
    least = first[0] + second
    for own in range(1, len(first)):
        step = 1 + own % 2
        np.minimum(least[own::step], first[own] + second[:-own:step], out=least[own::step])
    return np.asarray(least)


class Ruler:
    def __init__(self, aim: Aim, shapes: Sequence[Shape]) -> None:
        self._suits = [suits_of(shape, aim.copies, aim.declared) for shape in shapes]
        self._known: dict[tuple[Goals, Tally, Tally, int], bytes] = {}

    def lacking(self, hands: Array, change: int) -> Array:
        """By hand and kind: the tiles lacking, once the hand has one more or one fewer of it."""
        least, distinct = np.full((len(TILES), len(hands)), FAR, np.int8), []
        for _, span, _ in self._suits[0]:
            ranks = np.arange(len(TILES[span]), dtype=np.int64)  # the browser's default is 32 bits
            codes = hands[:, span] @ 32**ranks
            _, first, which = np.unique(codes, return_index=True, return_inverse=True)
            distinct.append(([row.tobytes() for row in hands[first, span]], which))
        for suits in self._suits:
            tables = [
                self._table(goals, holdings, gone, change)
                for (goals, _, gone), (holdings, _) in zip(suits, distinct, strict=True)
            ]
            gaps = [t[-1].take(which, 1) for t, (_, which) in zip(tables, distinct, strict=True)]
            halves = _together(gaps[0], gaps[1]), _together(gaps[2], gaps[3])
            for index, (_, span, _) in enumerate(suits):
                others = _together(gaps[index ^ 1], halves[index < 2])[::-1]
                totals = tables[index][:-1].take(distinct[index][1], 2) + others
                np.minimum(least[span], totals.min(axis=1), out=least[span])
        return least.T

    def _table(self, goals: Goals, holdings: list[Tally], gone: Tally, change: int) -> Array:
        """By the rank that is changed, share and holding. The last rank is no change."""
        for holding in holdings:
            if (goals, holding, gone, change) not in self._known:
                gaps = goals.gaps_around(holding, gone, change)
                self._known[goals, holding, gone, change] = array("h", gaps).tobytes()
        rows = b"".join(self._known[goals, holding, gone, change] for holding in holdings)
        table = np.frombuffer(rows, np.short).reshape(len(holdings), -1, len(gone) + 1)
        return np.minimum(table.T, FAR).astype(np.int8, order="C")
