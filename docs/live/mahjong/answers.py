"""A hand's answer, as sentences and tables that fold to any width. A list in a cell is tiles."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from docs.live.mahjong import advice
from docs.live.mahjong.table import Table, meld_names, name_of, names_of
from docs.live.playground import Reply, State, Watch, section
from models.mahjong import Group, Position, Tile
from models.mahjong.scoring import Value
from solvers.mahjong import analyze, score, solve

_MOST_DISCARDS = 6
_NOT_READY = "A hand in riichi must be ready. To declare, discard first, and then tick riichi."
_PASSED = "There is no ron if you have let a winning tile go since your last draw, or since riichi."
_HEADS = ["From ready", "Tiles that help", "Left"]


def answer_in_full(state: State, watch: Watch) -> Reply:
    """The facts, with the advice. A hand that is complete first hears why it has not won."""
    table, facts = Table.of(state), answer(state | {"drill": ""}, watch)["sections"]
    is_complete = table.room == 0 and solve(table.position, table.rules).solved
    hand, options = state["hand"], _options(state)
    if is_complete or table.position.situation.in_riichi:  # it matters which tile is last
        hand, options = table.state()["hand"], _options(table.state())
    reply = advice.reply(state, hand, options, facts, watch)
    return reply | {"sections": reply["sections"][::-1]} if is_complete else reply


def _options(state: State) -> Reply:
    return {
        "rules": None if state["rules"] == "riichi" else state["rules"],
        "seen": state["seen"] or None,
    }


def answer(state: State, watch: Watch) -> Reply:
    hand, table = state["hand"], Table.of(state)
    position, rules = table.position, table.rules
    missing = table.room - (position.offer is None)  # from the tiles before the last
    has_won = position.offer is not None and position.situation.tsumo
    for fault in chain(table.faults(), table.needs(has_won)):
        return {"remark": fault}
    if not position.with_offer and not position.melds:
        return {"remark": "Tap tiles to build a hand, or deal one."}
    if missing > 0 and (missing % 3 == 1 or (missing % 3 and position.offer is not None)):
        return {"remark": f"Add {missing} more to the hand."}
    analysis = analyze(hand, rules, state["seen"])
    shown = section("mahjong", "analyze", analysis, hand, **_options(state))
    is_scored = analysis.evaluator.can_be_scored
    can_advise = missing <= 0 and is_scored
    if position.situation.in_riichi:  # the tiles before the last must be ready
        drawn = position.offer if analysis.must_discard else None
        if missing <= 0 and analysis.outlook(drawn).shanten > 0:
            return {"remark": _NOT_READY}
    shown |= {"title": _title(analysis, can_advise), "blocks": list(_analysis(analysis))}
    if state["drill"] and table.must_discard and not analysis.wins():
        if not (remark := _marked(state["drill"], analysis)):
            return {"remark": _ASK}
        return {
            "remark": "Marking…" if can_advise else remark,
            "sections": [shown],
            "more": can_advise,
        }
    if missing > 0:
        shown["title"] = f"If the missing melds are called: {shown['title']}"
        return {"remark": f"There is room for {missing} more.", "sections": [shown]}
    if position.situation.called or not (is_scored and analysis.wins()):
        return {"sections": [shown], "more": can_advise}
    for need in table.needs(has_won=True):
        return {"remark": need, "sections": [shown]}
    value, only = score(hand, rules), {"rules": _options(state)["rules"]}
    scored = section("mahjong", "score", value, hand, **only) | _scored(value)
    return {"sections": [scored], "more": value.furiten or not value.points}


_ASK = "What would you discard? Tap a tile of the hand."


def _distance(shanten: int) -> str:
    return f"{shanten} {'tile' if shanten == 1 else 'tiles'} from ready" if shanten else "ready"


def _discard(analysis: Any, tile: Tile) -> str:
    return name_of(tile, analysis.evaluator.is_red(tile))


def _title(analysis: Any, has_advice: bool) -> str:
    if analysis.wins():
        return "A winning hand."
    if analysis.must_discard and not has_advice:
        tile, outlook = analysis.discards()[0]
        return f"Discard {_discard(analysis, tile)}, and you are {_distance(outlook.shanten)}."
    return f"This hand is {_distance(analysis.shanten)}."


def _cells(outlook: Any) -> list[object]:
    left = "any" if outlook.remaining is None else str(outlook.remaining)
    return [
        f"{outlook.shanten}{', furiten' if outlook.furiten else ''}",
        names_of(outlook.accepts),
        left,
    ]


def _points(value: Value | None) -> str:
    return "–" if value is None else f"{value.points:,}" if value.yaku else "no yaku"


def _groups(split: Iterable[Group], position: Position) -> Reply:
    """The concealed groups, which share out the red fives, and then the melds."""
    reds, groups = Counter(position.taken().reds), []
    for group in split:
        own = reds & Counter(group)
        reds -= own
        groups.append(names_of(group, tuple(own.elements())))
    return {"groups": [*groups, *map(meld_names, position.melds)]}


def _analysis(analysis: Any) -> Iterator[object]:
    best = None
    if analysis.wins():
        yield from (_groups(split, analysis.position) for _, split in analysis.wins())
        return
    if analysis.must_discard:
        discards = analysis.discards()[:_MOST_DISCARDS]
        rows = [[[_discard(analysis, tile)], *_cells(outlook)] for tile, outlook in discards]
        yield {"rows": [["Discard", *_HEADS], *rows]}
        best = discards[0][0]
    elif calls := analysis.calls():
        rows = [
            [meld_names(meld), "–" if tile is None else [name_of(tile)], *_cells(outlook)]
            for meld, tile, outlook in calls
        ]
        yield {
            "rows": [
                ["Call", "Discard", *_HEADS],
                ["pass", "–", *_cells(analysis.outlook())],
                *rows,
            ]
        }
    else:
        yield {"rows": [_HEADS, _cells(analysis.outlook())]}
    yield "Ready means that one more tile would win. Left counts the copies that you cannot see."
    if waits := analysis.waits(best):
        is_furiten = analysis.outlook(best).furiten
        rows = [
            [
                [name_of(w.tile)],
                _points(w.tsumo),
                *(["furiten"] * 2 if is_furiten else map(_points, (w.ron, w.with_riichi))),
            ]
            for w in waits
        ]
        yield {"rows": [["Win on", "Points by tsumo", "By ron", "By ron, with riichi"], *rows]}


def _scored(answer: Any) -> Reply:
    best, position = answer.values[0], answer.position
    groups = _groups(best.split, position)
    way = "tsumo" if position.situation.tsumo else "ron"
    won = f"Won by {way} on {name_of(position.offer, position.red_offer)}."
    if way == "ron":
        won += f" {_PASSED}"
    if answer.furiten:
        waits = " and ".join(names_of(answer.barred_by))
        won = f"The hand waits on {waits}, which you have discarded, so it can win only by tsumo."
    if not best.yaku:
        hint = "It cannot win without a yaku. Dora and red fives are not yaku."
        return {"title": "Complete, but no yaku.", "blocks": [groups, hint]}
    size = best.limit if best.is_yakuman else f"{best.han} han {best.fu} fu {best.limit}".strip()
    yaku = [[item.name, item.meaning, str(item.amount)] for item in best.yaku]
    fu = [[item.name, str(item.amount)] for item in best.fu_items]
    if (total := sum(item.amount for item in best.fu_items)) != best.fu:
        fu.append([f"in all, rounded up from {total}", str(best.fu)])
    tables = [{"rows": [["Yaku", "", "Han"], *yaku]}, {"rows": [["For", "Fu"], *fu]}]
    blocks = [groups, won, *tables[: 1 if best.is_yakuman else 2]]
    verdict = "Furiten bars this ron. It would be" if answer.furiten else "A win:"
    return {"title": f"{verdict} {size}, {best.points:,} points.", "blocks": blocks}


def _marked(guess: str, analysis: Any) -> str:
    """Nothing until a tile that may be discarded has been chosen."""
    outlooks = {name_of(tile): outlook for tile, outlook in analysis.discards()}
    if not (chosen := outlooks.get(guess.replace("0", "5"))):
        return ""

    def worth(outlook: Any) -> str:
        count = (
            f"{len(outlook.accepts)} kinds"
            if outlook.remaining is None
            else f"{outlook.remaining} tiles"
        )
        return f"{_distance(outlook.shanten)}, {count} help"

    name, best = next(iter(outlooks.items()))
    if chosen.sort_key == best.sort_key:
        return f"✓ Yes. After {guess}: {worth(best)}. No discard does better."
    return f"✗ After {guess}: {worth(chosen)}. After {name}: {worth(best)}."
