"""Advice as a table, as data and as a picture."""

from collections.abc import Iterator

from models.notation.mahjong import spell
from solvers.display.charts import line_chart
from solvers.display.figures import MUTED, Figure, caption, table
from solvers.display.styled import FAINT, Line, paint
from solvers.display.words import columns, wrapped
from solvers.mahjong.questions.advise import Advice, Option
from solvers.mahjong.views.drawing import draw_position
from solvers.mahjong.views.hands import describe_safety, hand_text
from solvers.mahjong.views.reasons import cautions, limits, name, why
from solvers.protocol import View

_DISCARDS_PER_CALL = 2
_ROWS_DRAWN = 8
_CURVES_DRAWN = 4


def _listed(answer: Advice) -> Iterator[Option]:
    """Each call has a dozen discards, of which a reader wants only the best."""
    for index, option in enumerate(answer.options):
        before = [each for each in answer.options[:index] if each.meld == option.meld]
        if not option.meld or len(before) < _DISCARDS_PER_CALL or option == answer.fold:
            yield option


def _rows(answer: Advice) -> list[list[str]]:
    is_threatened = bool(answer.position.situation.against)
    rows = [["Choice", "Shanten", "Left", "Chance", "Points", "Ways" if is_threatened else ""]]
    for option in _listed(answer):
        notes = [describe_safety(option)] if is_threatened else []
        if option.riichi and not answer.folds:
            notes.append("riichi")
        if option.outlook.furiten:
            notes.append("furiten")
        sizes = ["-", "-"] if option.action == "win" else [option.shanten, option.outlook.remaining]
        figures = [f"{option.chance:.1%}", f"{option.expected:,.0f}"]
        rows.append([name(answer, option), *map(str, sizes), *figures, "; ".join(notes)])
    return rows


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
    }
    if answer.position.situation.against:
        keys |= {
            "safe": option.safe,
            "ways": list(option.ways),
            "because": list(option.danger.reasons),
        }
    return keys


def headline(answer: Advice) -> str:
    """The best option, as an instruction."""
    best = answer.options[0]
    words = name(answer, best)
    if best.action in ("discard", "call"):
        words = f"{best.action} {words}"
    if not best.riichi or answer.folds:
        return words
    return f"{words}, and declare riichi{' next turn' if best.tile is None else ''}"


class AdviseView(View[Advice]):
    """A table of the options, then the reasons and what the figures leave out."""

    def title(self, answer: Advice) -> str:
        is_waiting = len(answer.options) == 1 and answer.options[0].action == "pass"
        verdict = "nothing to choose" if is_waiting else headline(answer)
        return wrapped(f"{hand_text(answer.position, answer.letters)}: {verdict}")

    def text(self, answer: Advice) -> Iterator[Line]:
        head, *lines = columns(_rows(answer), right=[1, 2, 3, 4])
        yield paint(head, FAINT)
        yield from lines
        yield from map(wrapped, [*why(answer), *cautions(answer)])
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
        heads, *rows = _rows(answer)
        cells = [[caption(cell, 14, 300) for cell in row] for row in rows[:_ROWS_DRAWN]]
        yield draw_position(answer.position, answer.letters)
        yield table([[caption(head, 12, fill=MUTED) for head in heads], *cells], 2)
        yield from map(caption, [*why(answer), *cautions(answer)])
        best = [option for option in _listed(answer) if option.chances][:_CURVES_DRAWN]
        if best and answer.draws:
            curves = {}
            for option in best:
                chances = option.chances[-answer.draws - 1 :]
                curves[name(answer, option)] = [100 * chance for chance in chances]
            title = "The chance of a win in %, if the hand has not changed by then"
            yield caption(title, 13, fill=MUTED)
            yield line_chart(curves, "draws left")
        yield caption(limits(answer), 12, fill=MUTED)
