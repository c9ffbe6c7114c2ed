"""The hands that a hand may become, as a graph of draws and discards.

A hand is a row: its tally, its red fives by suit, and the tiles that have been drawn. Only an exact
search remembers the drawn tiles that were thrown away. Any other counts those that the hand holds.
"""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np

from models.mahjong.riichi.position import Position
from models.mahjong.tiles import FIVES, TILES, tally
from solvers.mahjong.engine.shanten import Aim, distances
from solvers.mahjong.engine.shanten_batch import Array, Ruler
from solvers.protocol import Watcher

KINDS = len(TILES)
REDS, DRAWN = slice(KINDS, KINDS + len(FIVES)), slice(KINDS + len(FIVES), None)
_WEIGHTS = np.frombuffer(Random(0).randbytes(8 * (2 * KINDS + len(FIVES))), "<u8")


class Width(NamedTuple):
    detours: float  # tiles that may be taken in and bring the hand no nearer
    most: int  # new hands after any one draw. Past that, the search samples, or an exact one fails


class TooWideError(Exception):
    pass


def _keys(rows: Array) -> Array:
    return np.asarray(np.einsum("ni,i->n", rows, _WEIGHTS))


class Futures:
    """A *draw* leads from a hand to a *choice*, which has one tile more. A *discard* leads on."""

    def __init__(
        self,
        base: Position,
        roots: Sequence[Position],
        aim: Aim,
        unseen: Sequence[int],
        draws: int,
        width: Width,
        watch: Watcher,
    ) -> None:
        """`roots` are what `base` may be once it is about to draw."""
        self._base, self.unseen = np.frombuffer(tally(base.hand), np.uint8), np.array(unseen)
        self._width, self.is_exact = width, width.detours == inf
        measured = [[d.lacking for d in distances(tally(root.hand), aim)] for root in roots]
        self.lacking = lacking = np.min(measured, axis=1)  # for each root
        self._bound = lacking.min() + width.detours
        nearest = [each.lacking for each in distances(tally(base.hand), aim)]
        reach = max(min(self._bound, draws), min(nearest))
        self.shapes = [s for s, far in zip(aim.shapes, nearest, strict=True) if far <= reach]
        self._ruler = Ruler(aim, self.shapes)
        self._numbers: dict[int, int] = {}
        self._rows: list[Array] = []
        self._draws: list[tuple[Array, ...]] = []
        self._discards: list[tuple[Array, ...]] = []
        self.choices, self.is_sampled = 0, False
        rows = [[*tally(r.hand), *map(r.reds.count, FIVES), *[0] * KINDS] for r in roots]
        self.roots, lacking = self._numbered(np.array(rows, np.uint8), lacking)
        for left in reversed(range(max(draws, 1))):
            if len(lacking):
                watch(f"Following {len(self._numbers):,} hands", None)
                lacking = self._extend(lacking, left)
        self.hands = np.concatenate(self._rows)
        # For each draw: its hand, kind, unseen copies and choice, and whether it is a win.
        self.draws = list(map(np.concatenate, zip(*self._draws, strict=True)))
        # For each discard: its choice, and the hand that it leaves.
        self.discards = list(map(np.concatenate, zip(*self._discards, strict=True)))

    def _numbered(self, rows: Array, lacking: Array) -> tuple[Array, Array]:
        """The number of each hand, and what those that are new lack."""
        known = len(self._numbers)
        keys, first, which = np.unique(_keys(rows), return_index=True, return_inverse=True)
        number = self._numbers.setdefault
        numbers = np.array([number(key, len(self._numbers)) for key in keys.tolist()], np.intp)
        self._rows.append(rows[first[numbers >= known]])
        return numbers[which], lacking[first[numbers >= known]]

    def _is_too_many(self, count: int, share: int = 1) -> bool:
        if count > share * self._width.most:
            if self.is_exact:
                raise TooWideError
            self.is_sampled = True
        return count > share * self._width.most

    def _extend(self, lacking: Array, left: int) -> Array:
        """One more draw and discard for each of the newest hands. `left` draws will follow."""
        hands = self._rows[-1]
        copies, after = self.unseen - hands[:, DRAWN], self._ruler.lacking(hands[:, :KINDS], 1)
        is_new = (hands[:, :KINDS] >= self._base) | self.is_exact
        taken = hands[:, DRAWN].sum(axis=1, keepdims=True, dtype=np.int8) + is_new
        hand, kind = np.nonzero((after + taken <= self._bound) & (copies > 0) & (after <= left))
        amounts, after, is_new = copies[hand, kind] * 1.0, after[hand, kind], is_new[hand, kind]
        keys = _keys(hands)[hand] + _WEIGHTS[kind] + _WEIGHTS[DRAWN][kind] * is_new
        distinct = len(np.unique(keys[after > 0]))
        if self._is_too_many(distinct):
            # A hand's good draws stand for one another, and so do its detours. It keeps a good one.
            is_good, lots, least = after < lacking[hand], keys / 2.0**64, np.ones(len(hands))
            np.minimum.at(least, hand[is_good], lots[is_good])
            is_kept = (after == 0) | (lots == least[hand]) | (lots < self._width.most / distinct)
            groups = 2 * hand + is_good
            kept = np.maximum(np.bincount(groups, amounts * is_kept), 1)
            amounts *= (np.bincount(groups, amounts) / kept)[groups]
            hand, kind, amounts, after, is_new, keys = (
                each[is_kept] for each in (hand, kind, amounts, after, is_new, keys)
            )
        _, first, choice = np.unique(keys, return_index=True, return_inverse=True)
        rows, numbers = hands[hand[first]], hand + len(self._numbers) - len(hands)
        rows[np.arange(len(first)), kind[first]] += 1
        rows[np.arange(len(first)), DRAWN.start + kind[first]] += is_new[first]
        self._draws.append((numbers, kind, amounts, choice + self.choices, after == 0))
        return self._discard(rows, left)

    def _discard(self, choices: Array, left: int) -> Array:
        held = choices[:, :KINDS]
        after = self._ruler.lacking(held, -1) if len(held) else held
        is_new = (held > self._base) & (not self.is_exact)
        taken = choices[:, DRAWN].sum(axis=1, keepdims=True, dtype=np.int8) - is_new
        choice, kind = np.nonzero((after + taken <= self._bound) & (held > 0) & (after <= left))
        rows, after = choices[choice], after[choice, kind]
        rows[np.arange(len(choice)), kind] -= 1
        rows[np.arange(len(choice)), DRAWN.start + kind] -= is_new[choice, kind]
        rows[:, REDS] = np.minimum(rows[:, REDS], rows[:, FIVES])  # a plain five goes first
        _, first, which = np.unique(_keys(rows), return_index=True, return_inverse=True)
        if self._is_too_many(len(first), 2):  # keep the nearest and widest for each choice
            some = rows[first]
            helps = self._ruler.lacking(some[:, :KINDS], 1) < after[first, None]
            widths = (helps * (self.unseen.astype(np.uint8) - some[:, DRAWN])).sum(
                axis=1, dtype=int
            )
            starts = np.flatnonzero(np.diff(choice, prepend=-1))
            best = np.lexsort((-widths[which], after, choice))[starts]
            choice, rows, after = choice[best], rows[best], after[best]
        hands, lacking = self._numbered(rows, after)
        self._discards.append((choice + self.choices, hands))
        self.choices += len(choices)
        return lacking
