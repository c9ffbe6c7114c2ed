"""What to do with a hand, and the mark for a guess at it."""

from typing import Any, cast

from docs.live.mahjong.table import meld_names, name_of
from docs.live.playground import Reply, Watch, section
from solvers import details
from solvers.mahjong import advise
from solvers.mahjong.views import describe_safety

_NEAR_TIE = 0.05  # of the best choice's expected points
_MOST_CALLS = 6


def reply(hand: str, options: Reply, guess: str, facts: list[Reply], watch: Watch) -> Reply:
    advice = advise(hand, watch=watch, **{name: v for name, v in options.items() if v})
    shown = section("mahjong", "advise", advice, hand, **options)
    verdict = " ".join(shown["text"].partition("\nChoice")[0].split()).rpartition(": ")[2]
    is_threatened = bool(advice.position.situation.against)
    heads = ["Choice", "Chance", "Points", *(["Ways to deal in"] if is_threatened else [])]
    calls = [option for option in advice.options if option.action == "call"][_MOST_CALLS:]
    rows = [_row(option)[: len(heads)] for option in advice.options if option not in calls]
    *reasons, limits = cast(list[str], details(advice)["reasons"])
    shown["title"] = f"{verdict[0].upper()}{verdict[1:]}."
    shown["blocks"] = [*reasons, {"rows": [heads, *rows]}, f"{_FIGURES} {limits}"]
    if len(advice.options) == 1:
        return {"sections": [*facts, shown | {"title": "Its chances."}]}
    return {"sections": [shown, *facts]} | _marked(guess, advice)


_FIGURES = "Chance is that of a win. Points is the average, with 0 for no win."


def _row(option: Any) -> list[object]:
    tiles = meld_names(option.meld) if option.meld else []
    tiles += [] if option.tile is None else [name_of(option.tile, option.red)]
    figures = f"{option.chance:.1%}", f"{option.expected:,.0f}"
    return [tiles or option.action, *figures, describe_safety(option)]


def _marked(guess: str, advice: Any) -> Reply:
    discards = {name_of(o.tile, o.red): o for o in advice.options if o.action == "discard"}
    if guess not in discards:
        return {}
    (name, best), chosen = next(iter(discards.items())), discards[guess]
    if advice.folds:
        mark = "✓ Yes" if len(chosen.ways) == len(best.ways) else f"✗ {name} is safer"
        return {"remark": f"{mark}. {guess}: {describe_safety(chosen)}."}
    ours, theirs = (f"{option.expected:,.0f}" for option in (chosen, best))
    if ours == theirs:
        return {"remark": f"✓ Yes. {guess} is worth {ours} points, and no discard does better."}
    mark = "✓ Close enough." if chosen.expected >= (1 - _NEAR_TIE) * best.expected else "✗"
    return {"remark": f"{mark} {guess} is worth {ours} points, and {name} {theirs}."}
