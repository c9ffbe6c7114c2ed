"""Each legal action, with what the best play after it comes to: alone, and at a table."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from models.mahjong.riichi.assumptions import SOLITAIRE, TABLE, Assumptions
from models.mahjong.riichi.position import Meld, Position
from models.mahjong.tiles import NORTH, Tile
from solvers.mahjong.engine.acceptance import Evaluator, Outlook
from solvers.mahjong.engine.actions import Action
from solvers.mahjong.engine.danger import Danger, dangers
from solvers.mahjong.engine.draw_graph import draw_graph
from solvers.mahjong.engine.expectimax import Expectimax, Forecast
from solvers.mahjong.engine.values import values
from solvers.mahjong.engine.win_points import WinPoints
from solvers.protocol import Watcher


class Option(NamedTuple):
    """One thing that the player may do, and what the best play after it comes to."""

    action: str  # discard, call, pass, kong, north or win
    tile: Tile | None  # the one discarded
    red: bool
    meld: Meld | None
    after: Position
    outlook: Outlook
    chance: float  # of a win in the solitaire
    expected: float  # its average points
    riichi: bool = False  # it should be declared now
    chances: tuple[float, ...] = ()  # by the draws left, if the hand is then still the same
    has_yaku: bool = True  # on a wait with tiles left, or if it is not ready, on any win found
    danger: Danger = Danger()
    value: float = 0  # the average points at a table
    riichi_value: float | None = None  # if it may declare now: the value if it does
    silent_value: float | None = None  # and if it does not
    after_draw: tuple[float, ...] = ()  # the value without riichi, by the next kind drawn

    @property
    def shanten(self) -> int:
        return self.outlook.shanten

    @property
    def ways(self) -> tuple[str, ...]:
        return self.danger.ways

    @property
    def safe(self) -> bool:
        return not self.ways


def winning_option(now: Evaluator) -> Option | None:
    """The option to win at once, if that is legal."""
    position = now.position
    if position.offer is None or (now.outlook().furiten and not position.situation.tsumo):
        return None
    readings = values(position, now.rules)
    if not readings or not readings[0].yaku:
        return None
    won = Outlook(shanten=-1, kinds=(), unseen=(), furiten=False)
    points = float(readings[0].points)
    return Option(
        "win",
        tile=None,
        red=False,
        meld=None,
        after=position,
        outlook=won,
        chance=1.0,
        expected=points,
        danger=Danger.from_all([Danger() for _ in position.situation.against]),
        value=points,
    )


class Lookahead:
    """Values the actions of one position, each by expectimax over a draw graph of its own."""

    def __init__(self, now: Evaluator, watch: Watcher) -> None:
        self.is_complete = True  # no draw graph has been sampled
        self._now = now
        self._watch = watch
        self._situation = now.position.situation
        self._dangers = dangers(self._situation.against, now.unseen, now.rules)
        self._no_danger = Danger.from_all([Danger() for _ in self._situation.against])
        # A hand that pushes throws the tiles that it draws.
        weighted = sum(now.unseen[tile] * danger for tile, danger in self._dangers.items())
        self._later_danger = weighted / max(1, sum(now.unseen))

    def options(self, action: Action, fraction: float) -> list[Option]:
        """One for each of the action's discards. The action gets this fraction of the beam."""
        rules, unseen = self._now.rules, self._now.unseen
        base = self._base(action)
        draws = min(self._situation.draws + int(action.draws_again), sum(unseen))
        roots, targets = list(action.hands.values()), Evaluator(base, rules).targets
        graph = draw_graph(base, roots, targets, unseen, draws, fraction, self._watch)
        self.is_complete &= not graph.is_sampled
        new_dora = int(action.name == "kong")
        points = WinPoints(base, rules, graph, new_dora, self._watch).by_way()
        pays = np.sum(list(points.values()), axis=0) > 0
        search = Expectimax(graph, points, self._situation.in_riichi)
        alone = search.forecasts([SOLITAIRE] * draws)
        turns = [self._first_turn(action), *[TABLE] * draws][:draws]
        at_table = search.forecasts(turns, self._later_danger)

        options = []
        for n, (discard, after) in enumerate(action.hands.items()):
            outlook = self._outlook(action, discard.tile, after)
            has_yaku = alone[n].points > 0
            if outlook.shanten == 0:
                has_yaku = bool(pays[graph.draws.hand == graph.roots[n]].any())
            option = Option(
                action.name,
                discard.tile,
                discard.is_red,
                base.melds[-1] if action.name in ("call", "kong") else None,
                after,
                outlook,
                chance=alone[n].chances[-1],
                expected=alone[n].points,
                chances=alone[n].chances,
                has_yaku=has_yaku,
                danger=self._danger(action, discard.tile),
            )
            options.append(self._valued(option, at_table[n]))
        return options

    def _valued(self, option: Option, forecast: Forecast) -> Option:
        """With its figures at the table, less what its own discard risks."""
        danger: float = option.danger
        if option.action in ("kong", "north"):  # the discard is only put off, so it cannot be free
            danger = max(danger, min(self._dangers[tile] for tile in option.after.hand))

        def net(points: float) -> float:
            return (1 - danger) * points - danger * TABLE.deal_in

        option = option._replace(value=net(forecast.points), after_draw=forecast.after_draw)
        if self._situation.in_riichi or forecast.in_riichi is None or not self._situation.draws:
            return option
        option = option._replace(riichi=forecast.declares, silent_value=net(forecast.in_silence))
        # Riichi is declared with a discard. A hand with nothing to choose may just have made one.
        is_waiting = option.action == "pass" and self._now.position.offer is None
        if option.tile is None and not is_waiting:
            return option._replace(value=net(forecast.in_silence), silent_value=None)
        return option._replace(riichi_value=net(forecast.in_riichi))

    def _passed(self, action: Action) -> tuple[Tile, ...]:
        offer = self._now.position.offer
        return (offer,) if action.name == "pass" and offer is not None else ()

    def _base(self, action: Action) -> Position:
        """In riichi, a winning tile that is let go bars ron for good, as a discard would."""
        if not self._situation.in_riichi:
            return action.base
        situation = action.base.situation
        discards = situation.discards + self._passed(action)
        return replace(action.base, situation=replace(situation, discards=discards))

    def _first_turn(self, action: Action) -> Assumptions:
        if action.draws_again:
            return TABLE.without_ron()._replace(goes_on=1)
        is_furiten = not set(self._passed(action)).isdisjoint(self._now.outlook().kinds)
        return TABLE.without_ron() if is_furiten and not self._now.outlook().shanten else TABLE

    def _outlook(self, action: Action, discard: Tile | None, after: Position) -> Outlook:
        thrown, passed = () if discard is None else (discard,), self._passed(action)
        if self._situation.in_riichi:
            return Evaluator(after, self._now.rules, discarded=thrown + passed).outlook()
        return Evaluator(after, self._now.rules, seen=passed, discarded=thrown).outlook()

    def _danger(self, action: Action, discard: Tile | None) -> Danger:
        """That of the discard, or else of a tile that can be robbed."""
        if action.name == "north":
            return self._dangers[NORTH]
        melds = action.base.melds
        if action.name == "kong" and len(melds) == len(self._now.position.melds):  # it was added to
            return self._dangers[melds[-1].group[0]]
        return self._no_danger if discard is None else self._dangers[discard]
