"""What to do with a hand, and the mark for a guess at it."""

from typing import Any, cast

from docs.live.mahjong import turns
from docs.live.mahjong.table import Table, meld_names, name_of
from docs.live.playground import Reply, State, Watch, section
from solvers import details
from solvers.mahjong import advise
from solvers.mahjong.views import safety_names

_NEAR_TIE = 0.05  # of the best choice's value
_MOST_CALLS = 6
_FIGURES = (
    "Value is the points that you gain on average, less those that you lose by dealing in."
    " Chance is that of a win if you played alone."
)
_SAFETY = (
    "Danger is the chance that the tile deals in. Genbutsu: the rival has discarded it, or let it"
    " pass, so cannot win on it. Suji: the other end of a two-sided wait for it is genbutsu."
    " Wall: every copy of a tile that such a wait needs is in sight."
)


def reply(state: State, hand: str, options: Reply, facts: list[Reply], watch: Watch) -> Reply:
    """`hand` and `options` are the command's."""
    advice = advise(hand, watch=watch, **{name: v for name, v in options.items() if v})
    shown = section("mahjong", "advise", advice, hand, **options)
    verdict = " ".join(shown["text"].partition("\nChoice")[0].split()).rpartition(": ")[2]
    *reasons, limits = cast(list[str], details(advice)["reasons"])
    words = [_SAFETY] if advice.position.situation.against else []
    shown["title"] = f"{verdict[0].upper()}{verdict[1:]}."
    shown["blocks"] = [*reasons, {"rows": _rows(advice)}, *words, f"{_FIGURES} {limits}"]
    table = Table.of(state)
    if table.room:
        return {"sections": [*facts, shown | {"title": "Its chances."}]}
    changes = turns.following(table, advice.options[0]).state()
    changes["drill"] = "ask" if state["drill"] else ""
    offers = [{"label": "Follow the advice", "changes": changes}]
    return {"sections": [shown, *facts], "offers": offers} | _marked(state["drill"], advice)


def _rows(advice: Any) -> list[list[object]]:
    """A column that no option has a use for is left out."""
    calls = [option for option in advice.options if option.action == "call"]
    ready = [option for option in calls if option.shanten == 0][:1]
    hidden = [option for option in calls[_MOST_CALLS:] if option not in ready]
    is_threatened = bool(advice.position.situation.against)
    rows = [_row(option, is_threatened) for option in advice.options if option not in hidden]
    heads = [head for head in rows[0] if any(row[head] for row in rows)]
    return [list(heads), *([row[head] for head in heads] for row in rows)]


def _row(option: Any, is_threatened: bool) -> dict[str, object]:
    other = "" if option.action == "discard" else option.action
    danger = f"{option.danger:.1%} {safety_names(option)}" if is_threatened else ""
    return {
        "Choice": meld_names(option.meld) if option.meld else other,
        "Discard": "" if option.tile is None else [name_of(option.tile, option.red)],
        "Value": f"{round(option.value):,}",
        "Chance": f"{option.chance:.1%}",
        "Danger": danger.strip(),
    }


def _marked(guess: str, advice: Any) -> Reply:
    discards = {name_of(o.tile, o.red): o for o in advice.options if o.action == "discard"}
    if guess not in discards:
        return {}
    (name, best), chosen = next(iter(discards.items())), discards[guess]
    ours, theirs = (f"{round(option.value):,}" for option in (chosen, best))
    if ours == theirs:
        return {"remark": f"✓ Yes. {guess} is worth {ours} points, and no discard does better."}
    mark = "✓ Close enough." if best.value - chosen.value <= _NEAR_TIE * abs(best.value) else "✗"
    return {"remark": f"{mark} {guess} is worth {ours} points, and {name} {theirs}."}
