"""What to discard or call: each choice's chance of a win, its expected points, and its danger."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from models.mahjong.riichi.position import Meld, Position
from models.mahjong.riichi.wins import can_score
from models.mahjong.rules import RIICHI, Rules
from models.mahjong.tiles import NORTH, Hand, Tile
from solvers.core.answers import Shown
from solvers.mahjong.engine.acceptance import Outlook, Outlooks
from solvers.mahjong.engine.actions import Branch, branches
from solvers.mahjong.engine.danger import Danger, Opponent, danger
from solvers.mahjong.engine.expectimax import Solitaire, widest
from solvers.mahjong.engine.ranking import worth
from solvers.mahjong.engine.values import values
from solvers.mahjong.questions.analyze import table_for
from solvers.mahjong.reader.files import Given
from solvers.mahjong.reader.hands import HandReader
from solvers.protocol import Watcher, unwatched

FOLD_FROM = 2  # the shanten at which a hand gives up against a riichi


class Option(NamedTuple):
    action: str  # discard, call, pass, kong, north or win
    tile: Tile | None  # the one discarded
    red: bool
    meld: Meld | None
    after: Position
    outlook: Outlook
    chance: float
    expected: float
    riichi: bool = False  # it should be declared now
    chances: tuple[float, ...] = ()  # by the draws left, if the hand is then still the same
    has_yaku: bool = True  # on a wait with tiles left, or if it is not ready, on any win found
    danger: Danger = Danger((), ())

    @property
    def shanten(self) -> int:
        return self.outlook.shanten

    @property
    def ways(self) -> tuple[str, ...]:
        return self.danger.ways

    @property
    def safe(self) -> bool:
        return not self.ways


def _as_a_push(option: Option) -> tuple[float, ...]:
    return -round(option.expected, 6), *option.outlook.sort_key


def _as_a_fold(option: Option) -> tuple[float, ...]:
    """A kong only puts the discard off, and turns up a dora for the opponent too."""
    risks = option.action == "kong", len(option.ways), option.ways.count("two-sided")
    return option.action != "win", *risks, option.action == "call", *_as_a_push(option)


@dataclass(frozen=True)
class Advice(Shown):
    view = "solvers.mahjong.views.advise:AdviseView"

    position: Position  # its situation has every tile in sight
    rules: Rules
    letters: str  # the spelling to answer in
    options: tuple[Option, ...]  # the best first
    complete: bool  # the search looked as widely as usual
    folds: bool

    @property
    def draws(self) -> int:
        return self.position.situation.draws

    @property
    def push(self) -> Option:
        return min(self.options, key=_as_a_push)

    @property
    def fold(self) -> Option:
        return min(self.options, key=_as_a_fold)


def advise(
    hand: Given,
    rules: Rules | str = RIICHI,
    seen: Hand | str = (),
    discards: Hand | str = (),
    watch: Watcher = unwatched,
    **situation: Any,
) -> Advice:
    """What should this hand do? The keywords are those of a Situation, such as draws or against."""
    table, own = table_for(rules, seen, discards, situation)
    return advice_on(*table.given(hand, has_won=False), table, own, watch)


def advice_on(
    position: Position, letters: str, table: HandReader, own: Hand, watch: Watcher
) -> Advice:
    rules, s = table.rules, position.situation
    others = table.seen[: len(table.seen) - len(own)]
    s = replace(s, seen=s.seen + others, discards=s.discards + own)
    s = replace(s, draws=0) if s.is_last_tile else s
    now = Outlooks(position := replace(position, situation=s), rules, (), (), False)
    if rules.copies is None or not can_score(rules):
        raise ValueError(f"advice needs points and a wall, so it cannot follow {rules.name} rules")
    if not now.can_be_scored:
        raise ValueError("advice needs the whole hand: give each called meld, as in [123m]")
    ways = list(branches(position, rules))
    if s.in_riichi and (now.outlook().shanten > 0 or not ways[0].hands):
        raise ValueError("riichi needs a hand that is ready")
    found = [_weighed(branch, now, 1 / len(ways), watch) for branch in ways]
    options = [*_win(now), *(option for some, _ in found for option in some)]
    folds = bool(s.against) and now.outlook().shanten >= FOLD_FROM
    options.sort(key=lambda option: () if option.tile is None else worth(now, option.tile))
    options.sort(key=_as_a_fold if folds else _as_a_push)
    return Advice(position, rules, letters, tuple(options), all(wide for _, wide in found), folds)


def _win(now: Outlooks) -> Iterator[Option]:
    """A whole hand with no tile on offer is taken to have drawn its last."""
    position, outlook = now.position, now.outlook()
    if position.offer is None and outlook.shanten < 0:
        rest, drawn = position.less(position.hand[-1]), replace(position.situation, tsumo=True)
        is_red = rest.reds != position.reds
        position = replace(rest, offer=position.hand[-1], red_offer=is_red, situation=drawn)
    if position.offer is not None and (position.situation.tsumo or not outlook.furiten):
        for best in values(position, now.rules)[:1]:
            if best.yaku:
                won = Outlook(-1, (), (), False)
                yield Option("win", None, False, None, position, won, 1.0, float(best.points))


def _weighed(
    branch: Branch, now: Outlooks, share: float, watch: Watcher
) -> tuple[list[Option], bool]:
    """The branch's options, and whether the search was as wide as usual."""
    action, base, hands = branch
    s, rules, unseen = now.position.situation, now.rules, now.unseen
    meld = base.melds[-1] if action in ("call", "kong") else None
    aim = Outlooks(base, rules, (), (), False).aim
    draws = min(s.draws + branch.draws_again, sum(unseen))
    futures = widest(base, list(hands.values()), aim, unseen, draws, share, watch)
    forecasts = Solitaire(base, rules, futures, draws, int(action == "kong"), watch).forecasts()
    opponents = [Opponent(river, unseen, rules) for river in s.against]
    options = []
    for ((tile, red), after), forecast in zip(hands.items(), forecasts, strict=True):
        thrown: Hand = () if tile is None else (tile,)
        passed = (
            (now.position.offer,) if action == "pass" and now.position.offer is not None else ()
        )
        # After riichi, a winning tile that is let go bars ron for good, as a discard does.
        seen, thrown = ((), thrown + passed) if s.in_riichi else (passed, thrown)
        outlook = Outlooks(after, rules, seen, thrown, False).outlook()
        # A tile that is added to a called triplet, or set aside, can be robbed.
        is_added = meld is not None and len(base.melds) == len(now.position.melds)
        exposed = meld.group[0] if meld and is_added else NORTH if action == "north" else tile
        risk = Danger((), ()) if exposed is None else danger(exposed, opponents)
        options.append(Option(action, tile, red, meld, after, outlook, *forecast, risk))
    return options, not futures.is_sampled
