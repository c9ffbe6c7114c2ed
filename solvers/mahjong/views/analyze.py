"""How far off a hand is: in words, as data and as a picture."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from models.mahjong.riichi.position import Situation
from models.mahjong.scoring import Value
from models.mahjong.tiles import Tile
from models.notation.mahjong import abbreviate, spell
from solvers.display.figures import MUTED, Figure, caption, heading, table
from solvers.display.styled import FAINT, Line, paint
from solvers.display.words import columns, counted, listed, wrapped
from solvers.mahjong.engine.acceptance import Outlook
from solvers.mahjong.questions.analyze import Analysis
from solvers.mahjong.views.drawing import (
    draw_groups,
    draw_meld,
    draw_position,
    draw_tile,
    draw_tiles,
)
from solvers.mahjong.views.hands import hand_text, meld_text, split_lines, tile_text
from solvers.mahjong.views.ties import tie_lines
from solvers.mahjong.views.warnings import warnings
from solvers.protocol import View

_DISCARDS_DRAWN = 5


def _standing(shanten: int) -> str:
    meaning = {-1: "a winning hand", 0: "ready"}
    return f"Shanten {shanten}: {meaning.get(shanten) or counted(shanten, 'tile') + ' from ready'}."


def _accepted(outlook: Outlook, letters: str) -> str:
    # A non-breaking space keeps each count on the line of its tile.
    kinds = ", ".join(
        spell([kind], letters) + ("" if left is None else f"\xa0({left})")
        for kind, left in outlook.accepts.items()
    )
    total = "" if outlook.remaining is None else f"; {counted(outlook.remaining, 'tile')} left"
    label = "Improved by " if outlook.shanten else "Waits on "
    return wrapped(kinds + total.replace(" t", "\xa0t"), label).replace("\xa0", " ")


def _short(value: Value) -> str:
    size = value.limit or f"{value.han} han {value.fu} fu"
    return f"{value.points:,} ({size})" if value.yaku else "no yaku"


def _wait_rows(answer: Analysis, discard: Tile | None) -> list[list[str]]:
    waits, is_furiten = answer.waits(discard), answer.outlook(discard).furiten
    may_declare = any(wait.with_riichi for wait in waits) and not is_furiten
    rows = [["Wait", "Left", "Ron", "Tsumo", *(["Ron with riichi"] if may_declare else [])]]
    for wait in waits:
        ron = "furiten" if is_furiten else _short(wait.ron)
        declared = [_short(wait.with_riichi)] if wait.with_riichi and may_declare else []
        rows.append(
            [spell([wait.tile], answer.letters), str(wait.left), ron, _short(wait.tsumo), *declared]
        )
    return rows if waits else []


def _tabled(rows: Sequence[Sequence[str]], right: Sequence[int]) -> list[Line]:
    lines = columns(rows, right)
    return [paint(lines[0], FAINT), *lines[1:]] if rows else []


def _cells(outlook: Outlook, letters: str) -> list[str]:
    left = "-" if outlook.remaining is None else str(outlook.remaining)
    accepts = abbreviate(outlook.accepts, letters) + (" (furiten)" if outlook.furiten else "")
    return [str(outlook.shanten), left, accepts]


def _discard_text(answer: Analysis, tile: Tile | None) -> str:
    return "-" if tile is None else tile_text(tile, answer.letters, answer.evaluator.is_red(tile))


def _why_no_call(answer: Analysis) -> str:
    position, situation = answer.position, answer.position.situation
    if any(position.calls(replace(answer.rules, swap_calling=True))):
        return ": every discard after it would be swap-calling"
    if not any(replace(position, situation=Situation()).calls(answer.rules)):
        return ""
    return " after riichi" if situation.in_riichi else ": that tile can only be won on"


def _offer_lines(answer: Analysis) -> Iterator[Line]:
    letters, position = answer.letters, answer.position
    assert position.offer is not None
    offer, calls = tile_text(position.offer, letters, position.red_offer), answer.calls()
    if answer.wins() and answer.outlook().furiten:
        yield f"{offer} completes the hand, but you are furiten."
    elif answer.wins():
        yield f"{offer} completes the hand. Under riichi rules, letting it go makes you furiten."
    if not calls:
        yield f"There is no call on {offer}{_why_no_call(answer)}."
        return
    rows = [
        ["Call", "Discard", "Shanten", "Left", "Accepts"],
        ["pass", "-", *_cells(answer.outlook(), letters)],
    ]
    for meld, discard, outlook in calls:
        rows.append(
            [meld_text(meld, letters), _discard_text(answer, discard), *_cells(outlook, letters)]
        )
    yield from _tabled(rows, [2, 3])
    for meld, _, _ in calls:
        kept = Counter(position.with_offer) - Counter(meld.group)
        if barred := sorted(position.barred_after(meld.group, answer.rules).intersection(kept)):
            tiles = listed((spell([tile], letters) for tile in barred), "or")
            rule = f"After {meld_text(meld, letters)}, discarding {tiles} would be swap-calling."
            yield paint(rule, FAINT)
    if any(len(set(call.meld.group)) > 1 for call in calls):
        yield paint("A run can be called only from the player on your left.", FAINT)


def _outlook_data(answer: Analysis, outlook: Outlook) -> dict[str, object]:
    return {
        "shanten": outlook.shanten,
        "accepts": [spell([kind], answer.letters) for kind in outlook.accepts],
        "remaining": outlook.remaining,
        "furiten": outlook.furiten,
    }


def _wait_data(answer: Analysis, outlook: Outlook, discard: Tile | None) -> dict[str, object]:
    def data(value: Value) -> dict[str, int]:
        return {"han": value.han, "fu": value.fu, "points": value.points}

    waits = [
        {
            "tile": spell([tile], answer.letters),
            "left": left,
            "ron": data(ron),
            "tsumo": data(tsumo),
        }
        for tile, left, ron, tsumo, _ in (answer.waits(discard) if outlook.shanten == 0 else ())
    ]
    return _outlook_data(answer, outlook) | ({"waits": waits} if waits else {})


def _choices(label: str, rows: list[tuple[list[Figure], Outlook]], letters: str) -> Figure:
    heads = [
        caption(head, 12, fill=MUTED) for head in [*label.split(), "Shanten", "Left", "Accepts"]
    ]
    body = []
    for figures, outlook in rows:
        steps, left, accepts = _cells(outlook, letters)
        fits = 0 < len(outlook.accepts) <= 14
        kinds = draw_tiles(outlook.accepts, (), letters).scaled(0.62) if fits else caption(accepts)
        body.append(
            [
                *figures,
                heading(steps),
                heading(left + (" furiten" if outlook.furiten else "")),
                kinds,
            ]
        )
    return table([heads, *body], 6)


class AnalyzeView(View[Analysis]):
    def title(self, answer: Analysis) -> str:
        position, notes = answer.position, [f"{answer.rules.name} rules"]
        left, named = answer.evaluator.aim.shapes[0], len(position.melds)
        calls = (n for n in count(named) if any(s.less(n) == left for s in answer.rules.shapes))
        if unnamed := next(calls) - named:
            notes.append(f"{counted(unnamed, 'more meld' if position.melds else 'meld')} called")
        if seen := answer.seen + position.situation.seen:
            notes.append(f"{counted(len(seen), 'tile')} seen")
        return wrapped(f"{hand_text(position, answer.letters)}  ({', '.join(notes)})")

    def text(self, answer: Analysis) -> Iterator[Line]:
        outlook, letters, best = answer.outlook(), answer.letters, None
        yield _standing(outlook.shanten)
        if outlook.shanten < 0:
            yield from (line for _, split in answer.wins() for line in split_lines(split, letters))
            if answer.evaluator.can_be_scored:
                yield paint("`mahjong score` says what it is worth.", FAINT)
            return
        if answer.position.situation.in_riichi and (outlook.shanten or answer.must_discard):
            yield "After riichi a hand is ready, and only the drawn tile may be discarded."
        if answer.must_discard:
            discards = answer.discards()
            rows = [
                [_discard_text(answer, tile), *_cells(after, letters)] for tile, after in discards
            ]
            yield from _tabled([["Discard", "Shanten", "Left", "Accepts"], *rows], [1, 2])
            yield from map(wrapped, tie_lines(answer.evaluator, discards, letters))
            if answer.waits(best := discards[0][0]):
                yield f"After discarding {_discard_text(answer, best)}:"
        else:
            yield _accepted(outlook, letters)
        yield from _tabled(_wait_rows(answer, best), [1])
        if answer.position.offer is not None:
            yield from _offer_lines(answer)
        yield from map(wrapped, warnings(answer, best))

    def details(self, answer: Analysis) -> dict[str, object]:
        letters, position = answer.letters, answer.position
        keys: dict[str, object] = {"hand": spell(answer.hand, letters), "rules": answer.rules.name}
        if position.melds:
            keys["melds"] = [spell(meld.group, letters) for meld in position.melds]
        if answer.must_discard:
            discards, steps = answer.discards(), answer.shanten
            return keys | {
                "shanten": steps,
                "furiten": steps == 0 and discards[0][1].furiten,
                "splits": [
                    [spell(g, letters) for g in split] for _, split in answer.wins() if steps < 0
                ],
                "discards": [
                    {"tile": spell([tile], letters), "red": answer.evaluator.is_red(tile)}
                    | _wait_data(answer, after, tile)
                    for tile, after in discards
                ],
            }
        keys |= _wait_data(answer, answer.outlook(), None)
        if position.offer is not None:
            keys["wins"] = bool(answer.wins())
            keys["calls"] = [
                {
                    "meld": spell(meld.group, letters),
                    "discard": None if tile is None else spell([tile], letters),
                    "loses_yaku": answer.loses_yaku(meld),
                }
                | _outlook_data(answer, outlook)
                for meld, tile, outlook in answer.calls()
            ]
        return keys

    def picture(self, answer: Analysis) -> Iterator[Figure]:
        position, letters, best = answer.position, answer.letters, None

        def small(tile: Tile | None) -> Figure:
            return (
                caption("-")
                if tile is None
                else draw_tile(tile, False, letters, answer.evaluator.is_red(tile)).scaled(0.62)
            )

        yield from [draw_position(position, letters), caption(_standing(answer.shanten))]
        if answer.shanten < 0:
            yield from (
                draw_groups(s, position.melds, letters, position.reds) for _, s in answer.wins()
            )
            return
        if answer.must_discard:
            discards = answer.discards()
            best, rows = (
                discards[0][0],
                [([small(t)], after) for t, after in discards[:_DISCARDS_DRAWN]],
            )
            yield from [
                _choices("Discard", rows, letters),
                *map(caption, tie_lines(answer.evaluator, discards, letters)),
            ]
        elif calls := answer.calls():
            rows = [
                ([draw_meld(meld, letters).scaled(0.62), small(t)], after)
                for meld, t, after in calls
            ]
            yield _choices(
                "Call Discard", [([caption("pass"), small(None)], answer.outlook()), *rows], letters
            )
        else:
            yield _choices("", [([], answer.outlook())], letters)
        if waits := _wait_rows(answer, best):
            if best is not None:
                yield heading(f"After discarding {_discard_text(answer, best)}", 14)
            heads = [caption(head, 12, fill=MUTED) for head in waits[0]]
            yield table([heads, *([caption(cell) for cell in row] for row in waits[1:])], 2)
        yield from map(caption, warnings(answer, best))
