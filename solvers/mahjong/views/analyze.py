"""A hand's shanten and acceptance: in words, as data and as a picture."""

from collections.abc import Iterator, Sequence
from itertools import count

from models.mahjong.scoring import Value
from models.mahjong.tiles import Tile
from models.notation.mahjong import abbreviate, spell
from solvers.display.figures import MUTED, Figure, caption, heading, table
from solvers.display.styled import FAINT, Line, paint
from solvers.display.words import columns, counted, wrapped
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
from solvers.mahjong.views.remarks import on_calls, on_the_offer, on_ties, warnings
from solvers.protocol import View

_OUTLOOK_HEADS = "Shanten", "Left", "Accepts"
_DISCARDS_DRAWN = 5
_KINDS_DRAWN = 14  # more accepted kinds than this are written out instead
_SMALL = 0.62  # the scale of a tile in a table
_NO_BREAK = "\xa0"  # a space at which a line is not wrapped


class AnalyzeView(View[Analysis]):
    """A table of discards or calls, then one of the waits, then any warnings."""

    def title(self, answer: Analysis) -> str:
        position = answer.position
        notes = [f"{answer.rules.name} rules"]
        if unnamed := _melds_left_out(answer):
            notes.append(f"{counted(unnamed, 'more meld' if position.melds else 'meld')} called")
        if seen := answer.seen + position.situation.seen:
            notes.append(f"{counted(len(seen), 'tile')} seen")
        return wrapped(f"{hand_text(position, answer.letters)}  ({', '.join(notes)})")

    def text(self, answer: Analysis) -> Iterator[Line]:
        outlook = answer.outlook()
        yield _shanten_text(outlook.shanten)
        if outlook.shanten < 0:
            for _, split in answer.wins():
                yield from split_lines(split, answer.letters)
            if answer.evaluator.can_be_scored:
                yield paint("`mahjong score` says what it is worth.", FAINT)
            return
        if answer.position.situation.in_riichi and (outlook.shanten or answer.must_discard):
            yield "After riichi a hand is ready, and only the drawn tile may be discarded."
        best = None
        if answer.must_discard:
            discards = answer.discards()
            best, _ = discards[0]
            rows = [["Discard", *_OUTLOOK_HEADS]]
            for tile, after in discards:
                rows.append([_discard_text(answer, tile), *_cells(after, answer.letters)])
            yield from _table_lines(rows, right=[1, 2])
            yield from map(wrapped, on_ties(answer, discards))
            if answer.waits(best):
                yield f"After discarding {_discard_text(answer, best)}:"
        else:
            yield _acceptance_text(outlook, answer.letters)
        yield from _table_lines(_wait_rows(answer, best), right=[1])
        if answer.position.offer is not None:
            yield from _offer_lines(answer, answer.position.offer)
        yield from map(wrapped, warnings(answer, best))

    def details(self, answer: Analysis) -> dict[str, object]:
        letters, position = answer.letters, answer.position
        keys: dict[str, object] = {"hand": spell(answer.hand, letters), "rules": answer.rules.name}
        if position.melds:
            keys["melds"] = [spell(meld.group, letters) for meld in position.melds]
        if answer.must_discard:
            return keys | _discards_data(answer)
        outlook = answer.outlook()
        keys |= _outlook_data(outlook, letters) | _waits_data(answer, outlook, None)
        if position.offer is not None:
            keys["wins"] = bool(answer.wins())
            keys["calls"] = [
                {
                    "meld": spell(meld.group, letters),
                    "discard": None if tile is None else spell([tile], letters),
                    "loses_yaku": answer.loses_yaku(meld),
                    **_outlook_data(after, letters),
                }
                for meld, tile, after in answer.calls()
            ]
        return keys

    def picture(self, answer: Analysis) -> Iterator[Figure]:
        position, letters = answer.position, answer.letters

        def small(tile: Tile | None) -> Figure:
            if tile is None:
                return caption("-")
            return draw_tile(tile, False, letters, answer.evaluator.is_red(tile)).scaled(_SMALL)

        yield draw_position(position, letters)
        yield caption(_shanten_text(answer.shanten))
        if answer.shanten < 0:
            for _, split in answer.wins():
                yield draw_groups(split, position.melds, letters, position.reds)
            return
        best = None
        if answer.must_discard:
            discards = answer.discards()
            best, _ = discards[0]
            rows = [([small(tile)], after) for tile, after in discards[:_DISCARDS_DRAWN]]
            yield _draw_outlooks(["Discard"], rows, letters)
            yield from map(caption, on_ties(answer, discards))
        elif calls := answer.calls():
            rows = [([caption("pass"), small(None)], answer.outlook())]
            for meld, tile, after in calls:
                rows.append(([draw_meld(meld, letters).scaled(_SMALL), small(tile)], after))
            yield _draw_outlooks(["Call", "Discard"], rows, letters)
        else:
            yield _draw_outlooks([], [([], answer.outlook())], letters)
        if waits := _wait_rows(answer, best):
            if best is not None:
                yield heading(f"After discarding {_discard_text(answer, best)}", 14)
            body = [list(map(caption, row)) for row in waits[1:]]
            yield table([_draw_heads(waits[0]), *body], 2)
        yield from map(caption, warnings(answer, best))


def _melds_left_out(answer: Analysis) -> int:
    """A short hand is taken to have called more melds than it names."""
    to_build = answer.evaluator.targets.shapes[0]
    named = len(answer.position.melds)
    shapes = answer.rules.shapes
    return next(n for n in count() if any(shape.less(named + n) == to_build for shape in shapes))


def _shanten_text(shanten: int) -> str:
    meaning = {-1: "a winning hand", 0: "ready"}
    return f"Shanten {shanten}: {meaning.get(shanten) or counted(shanten, 'tile') + ' from ready'}."


def _acceptance_text(outlook: Outlook, letters: str) -> str:
    text = ", ".join(
        spell([kind], letters) + ("" if left is None else f"{_NO_BREAK}({left})")
        for kind, left in outlook.accepts.items()
    )
    if outlook.remaining is not None:
        text += f"; {counted(outlook.remaining, 'tile').replace(' ', _NO_BREAK)} left"
    label = "Improved by " if outlook.shanten else "Waits on "
    return wrapped(text, label).replace(_NO_BREAK, " ")


def _discard_text(answer: Analysis, tile: Tile | None) -> str:
    return "-" if tile is None else tile_text(tile, answer.letters, answer.evaluator.is_red(tile))


def _value_text(value: Value) -> str:
    size = value.limit or f"{value.han} han {value.fu} fu"
    return f"{value.points:,} ({size})" if value.yaku else "no yaku"


def _cells(outlook: Outlook, letters: str) -> list[str]:
    left = "-" if outlook.remaining is None else str(outlook.remaining)
    accepts = abbreviate(outlook.accepts, letters) + (" (furiten)" if outlook.furiten else "")
    return [str(outlook.shanten), left, accepts]


def _wait_rows(answer: Analysis, discard: Tile | None) -> list[list[str]]:
    """The heads and a row for each wait, or nothing if there is no wait to score."""
    waits = answer.waits(discard)
    if not waits:
        return []
    is_furiten = answer.outlook(discard).furiten
    may_declare = any(wait.with_riichi for wait in waits) and not is_furiten
    rows = [["Wait", "Left", "Ron", "Tsumo", *(["Ron with riichi"] if may_declare else [])]]
    for wait in waits:
        ron = "furiten" if is_furiten else _value_text(wait.ron)
        row = [spell([wait.tile], answer.letters), str(wait.left), ron, _value_text(wait.tsumo)]
        if may_declare and wait.with_riichi:
            row.append(_value_text(wait.with_riichi))
        rows.append(row)
    return rows


def _table_lines(rows: Sequence[Sequence[str]], right: Sequence[int]) -> list[Line]:
    if not rows:
        return []
    heads, *body = columns(rows, right)
    return [paint(heads, FAINT), *body]


def _offer_lines(answer: Analysis, offer: Tile) -> Iterator[Line]:
    letters, calls = answer.letters, answer.calls()
    yield from on_the_offer(answer, offer, calls)
    if not calls:
        return
    rows = [["Call", "Discard", *_OUTLOOK_HEADS], ["pass", "-", *_cells(answer.outlook(), letters)]]
    for meld, tile, after in calls:
        rows.append(
            [meld_text(meld, letters), _discard_text(answer, tile), *_cells(after, letters)]
        )
    yield from _table_lines(rows, right=[2, 3])
    for remark in on_calls(answer, calls):
        yield paint(remark, FAINT)


def _outlook_data(outlook: Outlook, letters: str) -> dict[str, object]:
    return {
        "shanten": outlook.shanten,
        "accepts": [spell([kind], letters) for kind in outlook.kinds],
        "remaining": outlook.remaining,
        "furiten": outlook.furiten,
    }


def _waits_data(answer: Analysis, outlook: Outlook, discard: Tile | None) -> dict[str, object]:
    def data(value: Value) -> dict[str, int]:
        return {"han": value.han, "fu": value.fu, "points": value.points}

    if outlook.shanten != 0:
        return {}
    waits = [
        {
            "tile": spell([wait.tile], answer.letters),
            "left": wait.left,
            "ron": data(wait.ron),
            "tsumo": data(wait.tsumo),
        }
        for wait in answer.waits(discard)
    ]
    return {"waits": waits} if waits else {}


def _discards_data(answer: Analysis) -> dict[str, object]:
    letters, shanten = answer.letters, answer.shanten
    discards = answer.discards()
    _, after_best = discards[0]
    splits = []
    if shanten < 0:
        for _, split in answer.wins():
            splits.append([spell(group, letters) for group in split])
    return {
        "shanten": shanten,
        "furiten": shanten == 0 and after_best.furiten,
        "splits": splits,
        "discards": [
            {
                "tile": spell([tile], letters),
                "red": answer.evaluator.is_red(tile),
                **_outlook_data(after, letters),
                **_waits_data(answer, after, tile),
            }
            for tile, after in discards
        ],
    }


def _draw_heads(heads: Sequence[str]) -> list[Figure]:
    return [caption(head, 12, fill=MUTED) for head in heads]


def _draw_outlooks(
    heads: list[str], rows: list[tuple[list[Figure], Outlook]], letters: str
) -> Figure:
    """Each row is some figures under those heads, and then an outlook."""
    body = []
    for figures, outlook in rows:
        shanten, left, accepts = _cells(outlook, letters)
        if outlook.furiten:
            left += " furiten"
        if 0 < len(outlook.kinds) <= _KINDS_DRAWN:
            kinds = draw_tiles(outlook.kinds, (), letters).scaled(_SMALL)
        else:
            kinds = caption(accepts)
        body.append([*figures, heading(shanten), heading(left), kinds])
    return table([_draw_heads([*heads, *_OUTLOOK_HEADS]), *body], 6)
