"""What to discard or call: each option's value, its chance of a win, and its danger."""

from dataclasses import dataclass, replace
from typing import Any

from models.mahjong.riichi.position import Position
from models.mahjong.riichi.wins import UNSCORED, can_score
from models.mahjong.rules import RIICHI, Rules
from models.mahjong.tiles import Hand
from models.notation.mahjong import abbreviate
from solvers.core.answers import Shown
from solvers.display.words import listed
from solvers.mahjong.engine.acceptance import Evaluator
from solvers.mahjong.engine.actions import Action, legal_actions
from solvers.mahjong.engine.options import Lookahead, Option, winning_option
from solvers.mahjong.engine.ranking import usefulness
from solvers.mahjong.engine.symmetry import canonical_kinds
from solvers.mahjong.questions.analyze import reader_for, seen_of_others
from solvers.mahjong.reader.files import Given
from solvers.mahjong.reader.hands import HandReader
from solvers.protocol import Watcher, unwatched

_DIGITS = 6  # figures that agree to so many decimal places are a tie


def _push_order(option: Option) -> tuple[float, ...]:
    return -round(option.expected, _DIGITS), *option.outlook.sort_key


def _value_order(option: Option) -> tuple[float, ...]:
    """A win comes first, since no value counts what is paid when a rival wins instead."""
    is_threatened = bool(option.danger.by_rival)
    return (
        option.action != "win",
        -round(option.value, _DIGITS),
        is_threatened and option.meld is not None,  # it leaves fewer tiles to fold with
        *_push_order(option),
    )


def _fold_order(option: Option) -> tuple[float, ...]:
    return (
        option.action != "win",
        option.action == "kong",  # it only puts the discard off, and turns up a dora for all
        round(option.danger, _DIGITS),
        option.action == "call",
        *_value_order(option),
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

    @property
    def draws(self) -> int:
        return self.position.situation.draws

    @property
    def push(self) -> Option:
        """The option with the most points in the solitaire."""
        return min(self.options, key=_push_order)

    @property
    def fold(self) -> Option:
        """The safest option."""
        return min(self.options, key=_fold_order)

    @property
    def folds(self) -> bool:
        """Whether the best option is the safest, and either steps back or has nothing to gain."""
        best, situation = self.options[0], self.position.situation
        if not situation.against or situation.in_riichi or best != self.fold:
            return False
        return best.shanten > self.push.shanten or (best.shanten > 0 and best.value <= 0)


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
    _require_a_game(Evaluator(position, rules))
    now = Evaluator(_with_winning_draw(position, rules), rules)
    actions = list(legal_actions(now.position, rules))
    if situation.in_riichi:
        _require_a_fixed_hand(now, actions[0], letters)

    options = [win] if (win := winning_option(now)) else []
    lookahead = Lookahead(now, watch)
    for action in actions:
        options += lookahead.options(action, 1 / len(actions))
    canonical = canonical_kinds(position)

    def reasons_to_keep(option: Option) -> tuple[object, ...]:
        melded = [canonical[tile] for tile in option.meld.group] if option.meld else []
        if option.tile is None:
            return (), melded
        return (usefulness(now, option.tile), canonical[option.tile]), melded

    options.sort(key=lambda option: (_value_order(option), reasons_to_keep(option)))
    return Advice(position, rules, letters, tuple(options), lookahead.is_complete)


def _require_a_game(now: Evaluator) -> None:
    rules = now.rules
    if not can_score(rules):
        raise ValueError(f"cannot advise under these {rules.name} rules: {UNSCORED}")
    if rules.copies is None:
        raise ValueError(f"advice needs a wall, but {rules.name} rules set no limit on copies")
    if not now.can_be_scored:
        raise ValueError("advice needs the whole hand: give each called meld, as in [123m]")


def _with_winning_draw(position: Position, rules: Rules) -> Position:
    """A complete hand with no tile on offer is taken to have drawn its last tile."""
    has_last_tile = position.offer is not None or position.situation.called
    if has_last_tile or Evaluator(position, rules).outlook().shanten >= 0:
        return position
    drawn = position.hand[-1]
    rest = position.less(drawn)
    by_tsumo = replace(position.situation, tsumo=True)
    return replace(rest, offer=drawn, red_offer=rest.reds != position.reds, situation=by_tsumo)


def _require_a_fixed_hand(now: Evaluator, first: Action, letters: str) -> None:
    """Only the drawn tile may go after riichi, so it must be known."""
    if now.outlook().shanten > 0 or not first.hands:
        raise ValueError("riichi needs a hand that is ready")
    names = [
        abbreviate([tile], letters, (tile,) * is_red)
        for tile, is_red in first.hands
        if tile is not None
    ]
    if len(names) > 1:
        raise ValueError(
            f"after riichi only the drawn tile may go, and it could be {listed(names, 'or')}."
            f" Write it apart from the other tiles, as in +{names[0]} tsumo"
        )
