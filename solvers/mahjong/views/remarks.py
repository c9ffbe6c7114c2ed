"""The sentences beside an analysis's tables: what a count of tiles does not show."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from models.mahjong.riichi.position import Situation
from models.mahjong.tiles import Tile
from models.notation.mahjong import spell
from solvers.display.words import listed
from solvers.mahjong.engine.acceptance import Evaluator, Outlook
from solvers.mahjong.engine.ranking import tie_breaks, usefulness
from solvers.mahjong.questions.analyze import Analysis, Call
from solvers.mahjong.views.hands import meld_text, tile_text


def on_ties(answer: Analysis, discards: list[tuple[Tile, Outlook]]) -> Iterator[str]:
    """Why the best discard is ranked above another whose numbers are the same."""
    hand = answer.evaluator
    (first, best), *others = discards
    tied = [tile for tile, outlook in others if outlook.sort_key == best.sort_key]
    for other in tied:
        if why := _why_before(hand, first, other, best.shanten):
            ours, theirs = (tile_text(t, answer.letters, hand.is_red(t)) for t in (first, other))
            yield f"{ours} comes before {theirs} because {why}."
            return


def _why_before(hand: Evaluator, first: Tile, other: Tile, shanten: int) -> str | None:
    ours, theirs = usefulness(hand, first), usefulness(hand, other)
    kept = "a dora or a red five" if ours.dora != theirs.dora else "a valuable honour"
    but = f", though the other keeps {kept}" if ours.for_points > theirs.for_points else ""
    reasons = (
        f"its good draws lead to wider hands{but}" if shanten else "its waits are worth more",
        f"other draws can widen the hand more{but}",
    )
    for measure, reason in zip(tie_breaks(hand, shanten), reasons, strict=False):
        if measure(first) != measure(other):
            return reason
    return f"that keeps {kept}" if ours.for_points != theirs.for_points else None


def on_the_offer(answer: Analysis, offer: Tile, calls: list[Call]) -> Iterator[str]:
    """Whether the tile on offer wins, and why it cannot be called."""
    tile = tile_text(offer, answer.letters, answer.position.red_offer)
    if answer.wins():
        if answer.outlook().furiten:
            yield f"{tile} completes the hand, but you are furiten."
        else:
            yield f"{tile} completes the hand. Under riichi rules, letting it go makes you furiten."
    if not calls:
        yield f"There is no call on {tile}{_why_no_call(answer)}."


def _why_no_call(answer: Analysis) -> str:
    position = answer.position
    if any(position.calls(replace(answer.rules, swap_calling=True))):
        return ": every discard after it would be swap-calling"
    if not any(replace(position, situation=Situation()).calls(answer.rules)):
        return ""
    return " after riichi" if position.situation.in_riichi else ": that tile can only be won on"


def on_calls(answer: Analysis, calls: list[Call]) -> Iterator[str]:
    """The rules that limit these calls."""
    position, letters = answer.position, answer.letters
    for meld, _, _ in calls:
        kept = Counter(position.with_offer) - Counter(meld.group)
        if barred := sorted(position.barred_after(meld.group, answer.rules).intersection(kept)):
            tiles = listed((spell([tile], letters) for tile in barred), "or")
            yield f"After {meld_text(meld, letters)}, discarding {tiles} would be swap-calling."
    if any(len(set(call.meld.group)) > 1 for call in calls):
        yield "A run can be called only from the player on your left."


def warnings(answer: Analysis, discard: Tile | None) -> Iterator[str]:
    """Furiten, and waits and calls that cannot win, for the hand after that discard."""
    outlook, waits = answer.outlook(discard), answer.waits(discard)
    if outlook.furiten:
        own = (tile for tile in outlook.kinds if tile in (*answer.evaluator.discarded, discard))
        tiles = listed(spell([tile], answer.letters) for tile in own)
        yield (
            f"Furiten: your discards hold {tiles}, so under riichi rules you can win only by tsumo."
        )
    faults = [
        f"Calling {meld_text(meld, answer.letters)} leaves no yaku in the nearest winning hands."
        for meld, _, _ in answer.calls()
        if answer.loses_yaku(meld)
    ]
    if outlook.shanten == 0 and outlook.remaining == 0:
        faults.append("This wait has no tile left, so it cannot win.")
    elif waits and not any(wait.left and (wait.tsumo.yaku or wait.ron.yaku) for wait in waits):
        faults.append("This wait has no yaku, so it cannot win.")
    yield from faults
    if answer.evaluator.can_be_scored and (faults or outlook.furiten):
        yield "`mahjong advise` weighs each choice by its chance and its points."
