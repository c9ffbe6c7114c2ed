"""Advice as a table, as data and as a picture."""

from collections.abc import Iterable, Iterator

from models.notation.mahjong import spell
from solvers.display.charts import line_chart
from solvers.display.figures import MUTED, Figure, caption, table
from solvers.display.styled import FAINT, Line, paint
from solvers.display.words import columns, wrapped
from solvers.mahjong.engine.danger import Danger
from solvers.mahjong.engine.options import Option
from solvers.mahjong.questions.advise import Advice
from solvers.mahjong.views.drawing import draw_position
from solvers.mahjong.views.hands import hand_text, percent, points_text, safety_names
from solvers.mahjong.views.reasons import SOLITAIRE, cautions, limits, name, why
from solvers.protocol import View

_DISCARDS_PER_CALL = 2
_ROWS_DRAWN = 8
_CURVES_DRAWN = 4


def listed_options(answer: Advice) -> Iterator[Option]:
    """Each call has a dozen discards, of which a reader wants the best, and one that is ready."""
    for index, option in enumerate(answer.options):
        before = [each for each in answer.options[:index] if each.meld == option.meld]
        is_first_ready = option.shanten == 0 and all(each.shanten for each in before)
        is_wanted = len(before) < _DISCARDS_PER_CALL or is_first_ready or option == answer.fold
        if not option.meld or is_wanted:
            yield option


def _rows(answer: Advice, options: Iterable[Option]) -> list[list[str]]:
    is_threatened = bool(answer.position.situation.against)
    heads = ["Choice", "Value", "Shanten", "Left", "Chance", "Points"]
    rows = [[*heads, "Danger", ""] if is_threatened else [*heads, ""]]
    for option in options:
        notes = [safety_names(option) if is_threatened else ""]
        if option.riichi:
            notes.append("riichi")
        if option.outlook.furiten:
            notes.append("furiten")
        sizes = ["-", "-"] if option.action == "win" else [option.shanten, option.outlook.remaining]
        row = [name(answer, option), points_text(option.value), *map(str, sizes)]
        row += [f"{option.chance:.1%}", points_text(option.expected)]
        row += [percent(option.danger)] if is_threatened else []
        rows.append([*row, "; ".join(filter(None, notes))])
    return rows


def _danger_data(danger: Danger) -> dict[str, object]:
    return {
        "danger": float(danger),
        "safe": not danger.ways,
        "ways": list(danger.ways),
        "because": list(danger.reasons),
    }


def _data(answer: Advice, option: Option) -> dict[str, object]:
    keys: dict[str, object] = {"action": option.action}
    if option.tile is not None:
        keys |= {"tile": spell([option.tile], answer.letters), "red": option.red}
    if option.meld:
        keys["meld"] = spell(option.meld.group, answer.letters)
    keys |= {
        "shanten": option.shanten,
        "chance": option.chance,
        "expected": option.expected,
        "remaining": option.outlook.remaining,
        "furiten": option.outlook.furiten,
        "riichi": option.riichi,
        "value": option.value,
    }
    if option.riichi_value is not None:
        keys |= {"riichi_value": option.riichi_value, "silent_value": option.silent_value}
    if answer.position.situation.against:
        keys |= _danger_data(option.danger)
        keys["rivals"] = [_danger_data(each) for each in option.danger.by_rival]
    return keys


def headline(answer: Advice) -> str:
    """The best option, as an instruction."""
    best = answer.options[0]
    words = name(answer, best)
    if best.action in ("discard", "call"):
        words = f"{best.action} {words}"
    if not best.riichi:
        return words
    return f"{words}, and declare riichi{' next turn' if best.tile is None else ''}"


class AdviseView(View[Advice]):
    """A table of the options, then the reasons and what the figures leave out."""

    def title(self, answer: Advice) -> str:
        is_waiting = len(answer.options) == 1 and answer.options[0].action == "pass"
        verdict = "nothing to choose" if is_waiting else headline(answer)
        return wrapped(f"{hand_text(answer.position, answer.letters)}: {verdict}")

    def text(self, answer: Advice) -> Iterator[Line]:
        rows = _rows(answer, listed_options(answer))
        head, *lines = columns(rows, right=range(1, len(rows[0]) - 1))
        yield paint(head, FAINT)
        yield from lines
        yield from map(wrapped, [*why(answer), *cautions(answer)])
        yield paint(SOLITAIRE, FAINT)
        yield paint(limits(answer), FAINT)

    def details(self, answer: Advice) -> dict[str, object]:
        return {
            "hand": spell(answer.position.hand, answer.letters),
            "rules": answer.rules.name,
            "options": [_data(answer, option) for option in answer.options],
            "draws": answer.draws,
            "complete": answer.complete,
            "folds": answer.folds,
            "reasons": [*why(answer), *cautions(answer), limits(answer)],
        }

    def picture(self, answer: Advice) -> Iterator[Figure]:
        options = list(listed_options(answer))
        ready_calls = [each for each in options[_ROWS_DRAWN:] if each.meld and not each.shanten]
        heads, *rows = _rows(answer, options[:_ROWS_DRAWN] + ready_calls)
        cells = [[caption(cell, 14, 300) for cell in row] for row in rows]
        yield draw_position(answer.position, answer.letters)
        yield table([[caption(head, 12, fill=MUTED) for head in heads], *cells], 2)
        yield from map(caption, [*why(answer), *cautions(answer)])
        best = [option for option in options if option.chances][:_CURVES_DRAWN]
        if best and answer.draws:
            curves = {}
            for option in best:
                chances = option.chances[-answer.draws - 1 :]
                curves[name(answer, option)] = [100 * chance for chance in chances]
            title = "The chance of a win in %, if the hand has not changed by then"
            yield caption(title, 13, fill=MUTED)
            yield line_chart(curves, "draws left")
        yield caption(f"{SOLITAIRE} {limits(answer)}", 12, fill=MUTED)
