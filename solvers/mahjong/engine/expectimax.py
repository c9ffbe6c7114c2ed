"""The best play for so many draws, by expectimax over the draw graph.

A turn has three steps. The rivals play: they may end the hand, or discard a tile that wins by ron.
The player draws, and a hand is worth the average over its draws. Then the player takes the best of
winning, folding and each discard, which may deal in. `Assumptions` gives the odds, and the
solitaire is the case in which the rivals do nothing.

The values are found by backward induction, for every node at once: first with no draw left, then
with one, and so on. Play is for the most points. The chance of a win is that of the same play, and
only breaks ties.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from models.mahjong.riichi.assumptions import Assumptions
from models.mahjong.tiles import TILES
from solvers.mahjong.engine.draw_graph import DrawGraph
from solvers.mahjong.engine.shanten_batch import Array
from solvers.mahjong.engine.win_points import Way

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


def _push(later: Expectation, turn: Assumptions, danger: float) -> Expectation:
    """A discard deals in, or else leaves the hand with its `later` value."""
    points = (1 - danger) * later.points - danger * turn.deal_in
    return Expectation(points, (1 - danger) * later.chance)


def _push_or_fold(later: Expectation, turn: Assumptions, danger: float) -> Expectation:
    """A hand that is not in riichi may give up, and is taken to find safe tiles to do so."""
    pushed = _push(later, turn, danger)
    return _where(pushed.points < 0, Expectation.zeros(1), pushed)


class Forecast(NamedTuple):
    """What the best play makes of one root of the graph."""

    points: float
    chances: tuple[float, ...]  # of a win, by the draws left, if the hand is then still the same
    declares: bool  # the best play is in riichi
    in_riichi: float | None  # the points if it is declared now; None if it has nothing to win on
    in_silence: float
    after_draw: tuple[float, ...]  # by the next kind drawn, the points in silence


class _Stage(NamedTuple):
    """Each hand's values, with so many draws left."""

    in_riichi: Expectation
    in_silence: Expectation  # for now: it may declare later
    declares: Array

    @property
    def best(self) -> Expectation:
        return _where(self.declares, self.in_riichi, self.in_silence)


class _Waits(NamedTuple):
    """For each hand, and one way to win: how many unseen tiles win, and the sum of their points."""

    tiles: Array
    points: Array


class Expectimax:
    """Finite-horizon expectimax, by dynamic programming over the number of draws left."""

    def __init__(self, graph: DrawGraph, points: Mapping[Way, Array], in_riichi: bool) -> None:
        """`points` has what each draw's tile wins."""
        self._graph = graph
        self._in_riichi = in_riichi
        silent_tsumo = points[Way(riichi=False, tsumo=True)]
        self._silent_win = Expectation(silent_tsumo, (silent_tsumo > 0).astype(float))
        self._waits = {}
        for way, paid in points.items():
            copies = graph.draws.copies * (paid > 0) * (way.tsumo | ~graph.draws.is_furiten)
            self._waits[way] = _Waits(self._sum_by_hand(copies), self._sum_by_hand(copies * paid))
        self._may_declare = self._waits[Way(riichi=True, tsumo=True)].tiles > 0

    def forecasts(self, turns: Sequence[Assumptions], danger: float = 0) -> list[Forecast]:
        """One for each root, with a draw in each turn. `danger` is that of each later discard."""
        roots = self._graph.roots
        stages = self._induction(turns, danger)
        last = following = next(stages)
        chances = [last.best.chance[roots].tolist()]
        for stage in stages:
            following, last = last, stage
            chances.append(stage.best.chance[roots].tolist())
        after_draw = np.zeros((len(roots), len(TILES)))
        if turns:
            after_draw = self._after_draw(_push_or_fold(following.best, turns[0], danger))
        best = last.best
        return [
            Forecast(
                points=float(best.points[root]),
                chances=tuple(each[n] for each in chances),
                declares=bool(last.declares[root]),
                in_riichi=float(last.in_riichi.points[root]) if self._may_declare[root] else None,
                in_silence=float(last.in_silence.points[root]),
                after_draw=tuple(after_draw[n].tolist()),
            )
            for n, root in enumerate(roots)
        ]

    def _induction(self, turns: Sequence[Assumptions], danger: float) -> Iterator[_Stage]:
        """With 0, 1, 2 and more draws left."""
        count = len(self._graph.hands)
        stage = _Stage(Expectation.zeros(count), Expectation.zeros(count), np.zeros(count, bool))
        yield stage
        for drawn, turn in reversed(list(enumerate(turns))):
            wall = self._graph.unseen.sum() - drawn
            # From the end of the turn to its start: the discard, the draw, and the rivals.
            in_riichi = _push(stage.in_riichi, turn, danger)
            in_riichi = self._wait(in_riichi, Way(riichi=True, tsumo=True), 1, wall)
            in_riichi = self._rivals_play(in_riichi, True, turn, wall)
            in_silence = _push_or_fold(stage.best, turn, danger)
            in_silence = self._draw_silently(in_silence, wall)
            in_silence = self._rivals_play(in_silence, False, turn, wall)
            riichi_pays = in_riichi.points >= in_silence.points - _TOLERANCE
            declares = (self._may_declare & riichi_pays) | self._in_riichi
            stage = _Stage(in_riichi, in_silence, declares)
            yield stage

    def _rivals_play(
        self, later: Expectation, riichi: bool, turn: Assumptions, wall: int
    ) -> Expectation:
        """The chance nodes before a draw: the hand may end, or be won by ron."""
        discards = turn.discards_in_riichi if riichi else turn.discards_in_silence
        points, chance = self._wait(later, Way(riichi, tsumo=False), discards, wall)
        return Expectation(turn.goes_on * points, turn.goes_on * chance)

    def _wait(self, later: Expectation, way: Way, looks: int, wall: int) -> Expectation:
        """The hand sees so many unseen tiles. Each wins, or leaves it with its `later` value."""
        tiles, points = self._waits[way]
        per_tile = 1 / np.maximum(wall, tiles)
        for _ in range(looks):
            later = Expectation(
                later.points + (points - tiles * later.points) * per_tile,
                later.chance + (tiles - tiles * later.chance) * per_tile,
            )
        return later

    def _choose(self, later: Expectation) -> Expectation:
        """For each draw without riichi, the better of winning and the best discard."""
        played_on = self._best_discards(later).at(self._graph.draws.choice)
        return _where(self._silent_win.beats(played_on), self._silent_win, played_on)

    def _after_draw(self, later: Expectation) -> Array:
        """By root and kind. A draw that is not followed is thrown at once."""
        edges, outcome = self._graph.draws, self._choose(later).points
        points = np.repeat(later.points[self._graph.roots, None], len(TILES), axis=1)
        for by_kind, root in zip(points, self._graph.roots, strict=True):
            np.maximum.at(by_kind, edges.kind[edges.hand == root], outcome[edges.hand == root])
        return points

    def _draw_silently(self, later: Expectation, wall: int) -> Expectation:
        """The chance nodes without riichi: the average, over the draws, of the best thing to do."""
        edges = self._graph.draws
        outcome = self._choose(later)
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
