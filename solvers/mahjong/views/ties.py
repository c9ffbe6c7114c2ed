"""Why one discard is ranked above another whose numbers are the same."""

from models.mahjong.tiles import Tile
from solvers.mahjong.engine.acceptance import Outlook, Outlooks
from solvers.mahjong.engine.ranking import look_aheads, worth
from solvers.mahjong.views.hands import tile_text


def tie_lines(hand: Outlooks, discards: list[tuple[Tile, Outlook]], letters: str) -> list[str]:
    (first, best), *others = discards
    for other, outlook in others:
        if outlook.sort_key == best.sort_key and (why := _reason(hand, first, other, best.shanten)):
            ours, theirs = (tile_text(t, letters, hand.is_red(t)) for t in (first, other))
            return [f"{ours} comes before {theirs} because {why}."]
    return []


def _reason(hand: Outlooks, first: Tile, other: Tile, steps: int) -> str:
    ours, theirs = worth(hand, first), worth(hand, other)
    kept = "a dora or a red five" if ours.dora != theirs.dora else "a valuable honour"
    but = f", though the other keeps {kept}" if ours[:2] > theirs[:2] else ""
    reasons = (
        f"its good draws lead to wider hands{but}" if steps else "its waits are worth more",
        f"other draws can widen the hand more{but}",
    )
    for measure, reason in zip(look_aheads(hand, steps), reasons, strict=False):
        if measure(first) != measure(other):
            return reason
    return f"that keeps {kept}" if ours[:2] != theirs[:2] else ""
