"""The distances of many hands at once, after each possible draw or discard.

This is shanten.py's algorithm, with the same `suits_of` and `other_suits`. Only the min-plus
convolution is written twice. There it is on cached tuples, which is quickest for one hand and lets
`analyze` start without NumPy. Here it is on arrays, with a column for each of thousands of hands.
"""

from array import array
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from models.mahjong.rules import Shape
from models.mahjong.tiles import SPAN, TILES, Tally
from solvers.mahjong.engine.shanten import Targets, other_suits, suits_of
from solvers.mahjong.engine.shanten_suit import SuitTargets

Array = NDArray[Any]

_FAR = 30  # distances are cut off here, so that the sum of four fits in a signed byte
_RADIX = 32  # more than a hand has of any kind


def _min_plus(first: Array, second: Array) -> Array:
    """The distances of two parts of each hand, taken as one. All are by share and hand."""
    least = first[0] + second
    for own in range(1, len(first)):
        step = 2 if own % 2 else 1  # if this part has the pair, the other has not
        np.minimum(least[own::step], first[own] + second[:-own:step], out=least[own::step])
    return np.asarray(least)


def _distinct(tallies: Array) -> tuple[list[Tally], Array]:
    """The distinct rows, and the index of each row among them."""
    ranks = np.arange(tallies.shape[1], dtype=np.int64)  # the browser's default is 32 bits
    _, first, which = np.unique(tallies @ _RADIX**ranks, return_index=True, return_inverse=True)
    return [row.tobytes() for row in tallies[first]], which


class BatchDistances:
    """Vectorised shanten: each distinct suit is measured once, and the suits are then convolved."""

    def __init__(self, targets: Targets, shapes: Sequence[Shape]) -> None:
        self._shapes = [suits_of(shape, targets.copies, targets.declared) for shape in shapes]
        self._known: dict[tuple[SuitTargets, Tally, Tally, int], bytes] = {}

    def after_draw(self, hands: Array) -> Array:
        """By hand and kind: the distance once the hand has one more of it."""
        return self._after(hands, +1)

    def after_discard(self, hands: Array) -> Array:
        """By hand and kind: the distance once the hand has one fewer of it."""
        return self._after(hands, -1)

    def _after(self, hands: Array, change: int) -> Array:
        least = np.full((len(TILES), len(hands)), _FAR, np.int8)
        distinct = [_distinct(hands[:, span]) for span in SPAN.values()]
        for suits in self._shapes:
            tables, unchanged = [], []
            for (targets, _, gone), (tallies, which) in zip(suits, distinct, strict=True):
                table = self._table(targets, tallies, gone, change)
                tables.append((table[:-1], which))
                unchanged.append(table[-1].take(which, axis=1))
            others = other_suits(unchanged, _min_plus)
            for span, (changed, which), rest in zip(SPAN.values(), tables, others, strict=True):
                # Whatever share this suit takes, the others take the rest.
                totals = changed.take(which, axis=2) + rest[::-1]
                np.minimum(least[span], totals.min(axis=1), out=least[span])
        return least.T

    def _table(self, targets: SuitTargets, tallies: list[Tally], gone: Tally, change: int) -> Array:
        """One suit's distances, by rank changed, share and tally. The last rank is no change."""
        rows = []
        for held in tallies:
            key = targets, held, gone, change
            if key not in self._known:
                self._known[key] = array("h", targets.distances_after(held, gone, change)).tobytes()
            rows.append(self._known[key])
        table = np.frombuffer(b"".join(rows), np.short).reshape(len(tallies), -1, len(gone) + 1)
        return np.minimum(table.T, _FAR).astype(np.int8, order="C")
