"""The best play for so many draws, by expectimax over a hand's futures.

A value is a complex number: expected points, plus i times the chance of winning. NumPy orders those
by their real part first, so the chance follows whichever choice the points prefer.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple

import numpy as np

from models.mahjong.riichi.position import Position
from models.mahjong.rules import Rules
from models.mahjong.tiles import tally
from solvers.mahjong.engine.draw_graph import Futures, TooWideError, Width
from solvers.mahjong.engine.shanten import Aim, shanten
from solvers.mahjong.engine.shanten_batch import Array
from solvers.mahjong.engine.win_points import Payoffs
from solvers.protocol import Watcher

_MOST = 25_000  # new hands after one draw, for a hand that is at most two from ready
_FEW_WALLS = 60_000  # orders of the kinds to be drawn; with more, an exact search is not tried


class Forecast(NamedTuple):
    chance: float
    expected: float
    riichi: bool  # it should be declared at once
    chances: tuple[float, ...]  # by the draws left, if the hand is then still as it is now
    has_yaku: bool


class Solitaire:
    def __init__(
        self,
        base: Position,
        rules: Rules,
        futures: Futures,
        draws: int,
        new_dora: int,
        watch: Watcher,
    ) -> None:
        self.futures, self._draws = futures, draws
        hand, kind, _, choice, is_win = futures.draws
        payoffs, self._is_fixed = (
            Payoffs(base, rules, futures, new_dora, watch),
            base.situation.in_riichi,
        )
        # A closed hand that has nothing left to change into loses nothing by riichi.
        goes_on = np.bincount(futures.discards[0], minlength=futures.choices)[choice] > 0
        may_change = np.bincount(hand, goes_on, len(futures.hands)) > 0
        is_quiet = is_win & (may_change[hand] | (not base.is_closed)) & (not self._is_fixed)
        self._quiet, self._declared = np.zeros((2, len(hand)), complex)
        for values, some in (self._quiet, is_quiet), (self._declared, is_win & base.is_closed):
            points = payoffs.of(futures.hands[hand[some]], kind[some], values is self._declared)
            values[some] = points + 1j * (points > 0)

    def values(self) -> Iterator[tuple[Array, Array]]:
        """With 0, 1, 2 and more draws left: each hand's value, and whether that is by riichi."""
        futures, count = self.futures, len(self.futures.hands)
        hand, _, copies, choice, _ = futures.draws
        best = fixed = np.zeros(count, complex)
        yield best, fixed != 0
        waits = np.bincount(hand, copies * self._declared.imag, count)
        paid = np.bincount(hand, copies * self._declared.real, count) + 1j * waits
        for left in range(1, self._draws + 1):
            wall = futures.unseen.sum() - (self._draws - left)
            fixed = fixed + (paid - waits * fixed) / np.maximum(wall, waits)
            chosen = np.zeros(futures.choices, complex)
            np.maximum.at(chosen, futures.discards[0], best[futures.discards[1]])
            # Throwing the drawn tile leaves the hand as it was, unless that is remembered.
            same = best * (not futures.is_exact)
            gain = np.maximum(chosen[choice], self._quiet) - same[hand]
            useful = copies * (gain.real > 1e-9)
            total = np.bincount(hand, useful * gain.real, count)
            total = total + 1j * np.bincount(hand, useful * gain.imag, count)
            free = same + total / np.maximum(wall, np.bincount(hand, useful, count))
            declares = (waits > 0) & (fixed.real >= free.real - 1e-9) | self._is_fixed
            best = np.where(declares, fixed, free)
            yield best, declares

    def forecasts(self) -> list[Forecast]:
        roots = self.futures.roots
        steps = [(best[roots], declares[roots]) for best, declares in self.values()]
        curves, (best, declares) = np.array([best.imag for best, _ in steps]).T, steps[-1]
        hand, *_, is_win = self.futures.draws
        scores = (self._quiet + self._declared).real > 0
        found = []
        for n, root in enumerate(roots):
            own, value = scores[is_win & (hand == root)], complex(best[n])
            has_yaku = bool(own.any() if self.futures.lacking[n] == 1 else value)
            riichi = bool(declares[n]) and not self._is_fixed
            found.append(
                Forecast(value.imag, value.real, riichi, tuple(curves[n].tolist()), has_yaku)
            )
        return found


def widest(
    base: Position,
    roots: Sequence[Position],
    aim: Aim,
    unseen: Sequence[int],
    draws: int,
    share: float,
    watch: Watcher,
) -> Futures:
    """As many futures as fit in this share of the budget."""
    if sum(map(bool, unseen)) ** draws <= _FEW_WALLS:
        with suppress(TooWideError):
            return Futures(base, roots, aim, unseen, draws, Width(inf, int(_MOST * share)), watch)
    # A hand that is further off has more draws to follow, and fewer of its futures meet again.
    if (far := shanten(tally(base.hand), aim, -2)[0]) > 2:
        share /= 5 * 3 ** (far - 3)
    return Futures(base, roots, aim, unseen, draws, Width(1, int(_MOST * share)), watch)
