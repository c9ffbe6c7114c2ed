"""The best play for so many draws, by expectimax over the draw graph.

The game is a solitaire: only a tsumo wins, and nobody else does. A hand is worth the average over
its draws, and a choice the best of winning and each discard. The values are found by backward
induction, for every node at once: first with no draw left, then with one, and so on.

Play is for the most points. The chance of a win is that of the same play, and only breaks ties.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from models.mahjong.riichi.position import Position
from models.mahjong.rules import Rules
from solvers.mahjong.engine.draw_graph import DrawGraph
from solvers.mahjong.engine.shanten_batch import Array
from solvers.mahjong.engine.win_points import WinPoints
from solvers.protocol import Watcher

_TOLERANCE = 1e-9  # a smaller difference in points is rounding


class Expectation(NamedTuple):
    """For each of many nodes or edges: the expected points, and the chance of a win."""

    points: Array
    chance: Array

    @classmethod
    def zeros(cls, count: int) -> "Expectation":
        return cls(np.zeros(count), np.zeros(count))

    def at(self, indices: Array) -> "Expectation":
        return Expectation(self.points[indices], self.chance[indices])

    def beats(self, other: "Expectation") -> Array:
        is_likelier = (self.points == other.points) & (self.chance > other.chance)
        return np.asarray((self.points > other.points) | is_likelier)


def _where(condition: Array, then: Expectation, otherwise: Expectation) -> Expectation:
    return Expectation(
        np.where(condition, then.points, otherwise.points),
        np.where(condition, then.chance, otherwise.chance),
    )


class Forecast(NamedTuple):
    """What the best play makes of one root of the graph."""

    chance: float
    expected: float
    riichi: bool  # it should be declared at once
    chances: tuple[float, ...]  # by the draws left, if the hand is then still as it is now
    has_yaku: bool


class Expectimax:
    """Finite-horizon expectimax, by dynamic programming over the number of draws left."""

    def __init__(
        self,
        base: Position,
        rules: Rules,
        graph: DrawGraph,
        draws: int,
        new_dora: int,
        watch: Watcher,
    ) -> None:
        """`new_dora` indicators are yet to be turned up."""
        self._graph = graph
        self._horizon = draws
        self._in_riichi = base.situation.in_riichi
        edges = graph.draws
        scorer = WinPoints(base, rules, graph, new_dora, watch)

        def wins(is_scored: Array, riichi: bool) -> Expectation:
            points = np.zeros(len(is_scored))
            hands = graph.hands[edges.hand[is_scored]]
            points[is_scored] = scorer.points(hands, edges.kind[is_scored], riichi)
            return Expectation(points, (points > 0).astype(float))

        # A closed hand that has nothing left to change into loses nothing by riichi, so it need
        # not be scored without.
        has_discard = np.bincount(graph.discards.choice, minlength=graph.choice_count) > 0
        may_change = self._sum_by_hand(has_discard[edges.choice]) > 0
        may_stay_silent = (may_change[edges.hand] | (not base.is_closed)) & (not self._in_riichi)
        # For each draw, what it wins at once. That is nothing unless it is a win with a yaku.
        self._silent_win = wins(edges.is_win & may_stay_silent, riichi=False)
        self._riichi_win = wins(edges.is_win & base.is_closed, riichi=True)
        # For each hand in riichi: how many unseen tiles win, and the sum of what they pay.
        self._winning_tiles = self._sum_by_hand(edges.copies * self._riichi_win.chance)
        self._winning_points = self._sum_by_hand(edges.copies * self._riichi_win.points)

    def forecasts(self) -> list[Forecast]:
        """One for each root."""
        graph = self._graph
        steps = [(best.at(graph.roots), riichi[graph.roots]) for best, riichi in self._induction()]
        best, declares = steps[-1]
        pays = (self._silent_win.points > 0) | (self._riichi_win.points > 0)
        found = []
        for n, root in enumerate(graph.roots):
            is_ready = graph.root_distances[n] == 1
            has_yaku = pays[graph.draws.hand == root].any() if is_ready else best.points[n] > 0
            forecast = Forecast(
                chance=float(best.chance[n]),
                expected=float(best.points[n]),
                riichi=bool(declares[n]) and not self._in_riichi,
                chances=tuple(float(step.chance[n]) for step, _ in steps),
                has_yaku=bool(has_yaku),
            )
            found.append(forecast)
        return found

    def _induction(self) -> Iterator[tuple[Expectation, Array]]:
        """With 0, 1, 2 and more draws left: each hand's value, and whether that is by riichi."""
        count = len(self._graph.hands)
        best = in_riichi = Expectation.zeros(count)
        yield best, np.zeros(count, bool)
        for draws_left in range(1, self._horizon + 1):
            wall = self._graph.unseen.sum() - (self._horizon - draws_left)
            in_riichi = self._draw_in_riichi(in_riichi, wall)
            silent = self._draw_silently(best, wall)
            riichi_pays = in_riichi.points >= silent.points - _TOLERANCE
            declares = ((self._winning_tiles > 0) & riichi_pays) | self._in_riichi
            best = _where(declares, in_riichi, silent)
            yield best, declares

    def _draw_in_riichi(self, later: Expectation, wall: int) -> Expectation:
        """The chance nodes after riichi: a draw wins, or leaves the hand with its `later` value."""
        tiles = self._winning_tiles
        per_tile = 1 / np.maximum(wall, tiles)
        return Expectation(
            later.points + (self._winning_points - tiles * later.points) * per_tile,
            later.chance + (tiles - tiles * later.chance) * per_tile,
        )

    def _draw_silently(self, later: Expectation, wall: int) -> Expectation:
        """The chance nodes without riichi: the average, over the draws, of the best thing to do."""
        edges = self._graph.draws
        played_on = self._best_discards(later).at(edges.choice)
        outcome = _where(self._silent_win.beats(played_on), self._silent_win, played_on)
        # Throwing the drawn tile leaves the hand as it was. An exact graph has an edge for that.
        unchanged = Expectation.zeros(len(later.points)) if self._graph.is_exact else later
        points_gained = outcome.points - unchanged.points[edges.hand]
        chance_gained = outcome.chance - unchanged.chance[edges.hand]
        useful = edges.copies * (points_gained > _TOLERANCE)
        per_tile = 1 / np.maximum(wall, self._sum_by_hand(useful))
        return Expectation(
            unchanged.points + self._sum_by_hand(useful * points_gained) * per_tile,
            unchanged.chance + self._sum_by_hand(useful * chance_gained) * per_tile,
        )

    def _best_discards(self, later: Expectation) -> Expectation:
        """The decision nodes: for each choice, the best of the hands that a discard leaves."""
        choice, hand = self._graph.discards
        best = Expectation.zeros(self._graph.choice_count)
        points = later.points[hand]
        np.maximum.at(best.points, choice, points)
        np.maximum.at(best.chance, choice, later.chance[hand] * (points == best.points[choice]))
        return best

    def _sum_by_hand(self, amounts: Array) -> Array:
        """From an amount for each draw."""
        return np.bincount(self._graph.draws.hand, amounts, len(self._graph.hands))
