"""What to discard or call: each option's chance of a win, its expected points, and its danger."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from models.mahjong.riichi.position import Meld, Position
from models.mahjong.riichi.wins import UNSCORED, can_score
from models.mahjong.rules import RIICHI, Rules
from models.mahjong.tiles import NORTH, Hand, Tile
from solvers.core.answers import Shown
from solvers.mahjong.engine.acceptance import Evaluator, Outlook
from solvers.mahjong.engine.actions import Action, legal_actions
from solvers.mahjong.engine.danger import Danger, Opponent, danger
from solvers.mahjong.engine.draw_graph import draw_graph
from solvers.mahjong.engine.expectimax import Expectimax
from solvers.mahjong.engine.ranking import usefulness
from solvers.mahjong.engine.values import values
from solvers.mahjong.questions.analyze import reader_for, seen_of_others
from solvers.mahjong.reader.files import Given
from solvers.mahjong.reader.hands import HandReader
from solvers.protocol import Watcher, unwatched

FOLD_FROM = 2  # the shanten at which a hand gives up against a riichi
_DIGITS = 6  # expected points that agree to so many decimal places are a tie


class Option(NamedTuple):
    """One thing that the player may do, and what the best play after it comes to."""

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
    danger: Danger = Danger()

    @property
    def shanten(self) -> int:
        return self.outlook.shanten

    @property
    def ways(self) -> tuple[str, ...]:
        return self.danger.ways

    @property
    def safe(self) -> bool:
        return not self.ways


def _push_order(option: Option) -> tuple[float, ...]:
    return -round(option.expected, _DIGITS), *option.outlook.sort_key


def _fold_order(option: Option) -> tuple[float, ...]:
    return (
        option.action != "win",
        option.action == "kong",  # it only puts the discard off, and turns up a dora for all
        len(option.ways),
        option.ways.count("two-sided"),
        option.action == "call",
        *_push_order(option),
    )


@dataclass(frozen=True)
class Advice(Shown):
    """Every legal option in a position, ranked."""

    view = "solvers.mahjong.views.advise:AdviseView"

    position: Position  # its situation has every tile in sight
    rules: Rules
    letters: str  # the spelling to answer in
    options: tuple[Option, ...]  # the best first
    complete: bool  # no draw graph was sampled
    folds: bool

    @property
    def draws(self) -> int:
        return self.position.situation.draws

    @property
    def push(self) -> Option:
        return min(self.options, key=_push_order)

    @property
    def fold(self) -> Option:
        return min(self.options, key=_fold_order)


def advise(
    hand: Given,
    rules: Rules | str = RIICHI,
    seen: Hand | str = (),
    discards: Hand | str = (),
    watch: Watcher = unwatched,
    **situation: Any,
) -> Advice:
    """What should this hand do? The keywords are those of a Situation, such as draws or against."""
    reader, discarded = reader_for(rules, seen, discards, situation)
    position, letters = reader.given(hand, has_won=False)
    return advice_on(position, letters, reader, discarded, watch)


def advice_on(
    position: Position, letters: str, reader: HandReader, discarded: Hand, watch: Watcher
) -> Advice:
    """`advise`, for a hand that has been read."""
    rules, given = reader.rules, position.situation
    situation = replace(
        given,
        seen=given.seen + seen_of_others(reader, discarded),
        discards=given.discards + discarded,
        draws=0 if given.is_last_tile else given.draws,
    )
    position = replace(position, situation=situation)
    now = Evaluator(position, rules)
    if not can_score(rules):
        raise ValueError(f"cannot advise under these {rules.name} rules: {UNSCORED}")
    if rules.copies is None:
        raise ValueError(f"advice needs a wall, but {rules.name} rules set no limit on copies")
    if not now.can_be_scored:
        raise ValueError("advice needs the whole hand: give each called meld, as in [123m]")
    actions = list(legal_actions(position, rules))
    if situation.in_riichi and (now.outlook().shanten > 0 or not actions[0].hands):
        raise ValueError("riichi needs a hand that is ready")

    options = [win] if (win := _win(now)) else []
    complete = True
    for action in actions:
        found, is_sampled = _options(action, now, 1 / len(actions), watch)
        options += found
        complete = complete and not is_sampled
    folds = bool(situation.against) and now.outlook().shanten >= FOLD_FROM
    # Sorting is stable, so of options that tie, the least useful tile goes first.
    options.sort(key=lambda option: () if option.tile is None else usefulness(now, option.tile))
    options.sort(key=_fold_order if folds else _push_order)
    return Advice(position, rules, letters, tuple(options), complete, folds)


def _win(now: Evaluator) -> Option | None:
    """The option to win at once, if that is legal."""
    position, outlook = now.position, now.outlook()
    if position.offer is None and outlook.shanten < 0:  # it is taken to have drawn its last tile
        drawn = position.hand[-1]
        rest = position.less(drawn)
        by_tsumo = replace(position.situation, tsumo=True)
        is_red = rest.reds != position.reds
        position = replace(rest, offer=drawn, red_offer=is_red, situation=by_tsumo)
    if position.offer is None or (outlook.furiten and not position.situation.tsumo):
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
    )


def _options(
    action: Action, now: Evaluator, fraction: float, watch: Watcher
) -> tuple[list[Option], bool]:
    """An option for each of the action's discards, and whether its draw graph was sampled.

    The action gets this fraction of the beam.
    """
    situation, rules, unseen = now.position.situation, now.rules, now.unseen
    targets = Evaluator(action.base, rules).targets
    draws = min(situation.draws + int(action.draws_again), sum(unseen))
    roots = list(action.hands.values())
    graph = draw_graph(action.base, roots, targets, unseen, draws, fraction, watch)
    new_dora = int(action.name == "kong")
    forecasts = Expectimax(action.base, rules, graph, draws, new_dora, watch).forecasts()

    meld = action.base.melds[-1] if action.name in ("call", "kong") else None
    opponents = [Opponent(discards, unseen, rules) for discards in situation.against]
    options = []
    for (discard, after), forecast in zip(action.hands.items(), forecasts, strict=True):
        exposed = _exposed(action, discard.tile, now.position)
        option = Option(
            action.name,
            discard.tile,
            discard.is_red,
            meld,
            after,
            _outlook_after(action, discard.tile, after, now),
            danger=Danger() if exposed is None else danger(exposed, opponents),
            **forecast._asdict(),
        )
        options.append(option)
    return options, graph.is_sampled


def _outlook_after(
    action: Action, discard: Tile | None, after: Position, now: Evaluator
) -> Outlook:
    offer = now.position.offer
    thrown = () if discard is None else (discard,)
    passed = (offer,) if action.name == "pass" and offer is not None else ()
    if now.position.situation.in_riichi:  # a winning tile that is let go bars ron for good
        return Evaluator(after, now.rules, discarded=thrown + passed).outlook()
    return Evaluator(after, now.rules, seen=passed, discarded=thrown).outlook()


def _exposed(action: Action, discard: Tile | None, before: Position) -> Tile | None:
    """The tile that an opponent may win on: the discard, or else one that can be robbed."""
    if action.name == "north":
        return NORTH
    if action.name == "kong" and len(action.base.melds) == len(before.melds):  # added to a triplet
        return action.base.melds[-1].group[0]
    return discard
