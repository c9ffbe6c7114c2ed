"""A problem's solutions, or the reason that it has none, as text, as JSON and as a picture."""

from collections.abc import Hashable, Iterator

from solvers.constraints.csp import Label
from solvers.constraints.engine.solutions import Assignment
from solvers.constraints.questions.solve import ConstraintAnswer
from solvers.constraints.views.grid import CROSS, Grid, grid_of
from solvers.constraints.views.names import Names, distinct_names, folded, unbroken, word
from solvers.constraints.views.network import Network
from solvers.constraints.views.reasoning import Reasoning, about_conflict
from solvers.core.errors import printable
from solvers.core.general import ModelView, as_json
from solvers.core.views import WIDTH as PICTURE_WIDTH
from solvers.display.figures import MUTED, Figure, caption, fixed_width
from solvers.display.styled import BOLD, FAINT, Line, paint
from solvers.display.words import WIDTH, breadth, columns, shortened

_MOST_LISTED = 100  # solutions
_MOST_IN_A_COLUMN, _MOST_VARIABLES = 20, 500
_MOST_DRAWN = 60  # lines of the user's `show`


class ConstraintView(ModelView[ConstraintAnswer]):
    def text(self, answer: ConstraintAnswer) -> Iterator[Line]:
        yield from map(folded, _reasons(answer))
        if answer.values:
            yield ""
            yield from _solutions(answer)
        if answer.conflict:
            yield from Reasoning(answer).why_not(answer.conflict)
        elif answer.is_propagated is not None:
            yield ""
            yield from Reasoning(answer).why()

    def details(self, answer: ConstraintAnswer) -> dict[str, object]:
        names = distinct_names(answer.variables)
        solutions = [
            dict(zip(names.values(), map(as_json, values), strict=True)) for values in answer.values
        ]
        conflict = answer.conflict.constraints if answer.conflict else ()
        deductions = [
            {
                "variable": names[variable],
                "removed": as_json(removed),
                "left": as_json(left),
                "line": cause.line,
                "name": cause.name,
            }
            for variable, removed, left, cause in answer.deductions
        ]
        return super().details(answer) | {
            "solutions": solutions,
            "conflict": [_label(each, names) for each in conflict],
            "minimal": answer.minimal,
            "deductions": deductions,
        }

    def picture(self, answer: ConstraintAnswer) -> Iterator[Figure]:
        for reason in _reasons(answer):
            yield caption(reason, 14, PICTURE_WIDTH)
        if answer.values and (answer.values[1:] or (answer.count or 0) > 1):
            yield caption("The first that was found:", 14, PICTURE_WIDTH)
        if answer.shown:
            yield from _draw_shown(answer.shown[0])
        grid = grid_of(answer.variables)
        if grid:
            yield from _draw_grid(answer, grid)
        yield from Network(answer).figures(may_be_part=grid is None)


def _reasons(answer: ConstraintAnswer) -> list[str]:
    """The first reason for a conflict names its constraints, which are shown in full instead."""
    reasons = list(map(printable, answer.reasons))
    if answer.conflict and answer.conflict.constraints:
        reasons[:1] = [about_conflict(answer.conflict)]
    return reasons


def _label(label: Label, names: Names) -> dict[str, object]:
    return {
        "name": label.name,
        "file": label.file or None,
        "line": label.line,
        "text": label.text,
        "variables": [names[variable] for variable in label.variables],
    }


def _solutions(answer: ConstraintAnswer) -> Iterator[Line]:
    listed = answer.values[:_MOST_LISTED]
    names, grid = distinct_names(answer.variables), grid_of(answer.variables)
    table = [] if answer.shown or grid or len(listed) == 1 else _table(names, listed)
    if table:
        yield paint(table[0], BOLD)
        yield from table[1:]
    for index, values in enumerate(() if table else listed):
        if len(listed) > 1:
            yield from [""] if index else []
            yield paint(f"Solution {index + 1}", BOLD)
        if index < len(answer.shown):
            yield answer.shown[index]
        else:
            yield from _solution(dict(zip(names, values, strict=True)), names, grid)
    if rest := len(answer.values) - len(listed):
        yield paint(f"... and {rest:,} more, which --json lists", FAINT)


def _table(names: Names, solutions: tuple[tuple[object, ...], ...]) -> list[str]:
    """A row for each solution, if that fits."""
    rows = [list(map(word, row)) for row in (names.values(), *solutions)]
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    return columns(rows) if 0 < sum(widths) <= WIDTH else []


def _solution(solution: Assignment, names: Names, grid: Grid | None) -> Iterator[Line]:
    lines = grid.lines(solution) if grid else []
    if lines and max(map(breadth, lines)) <= WIDTH:
        yield from lines
        return
    pairs = [f"{word(names[variable])} = {word(value)}" for variable, value in solution.items()]
    if len(pairs) <= _MOST_IN_A_COLUMN:
        yield from map(folded, pairs)
        return
    yield folded(", ".join(map(unbroken, pairs[:_MOST_VARIABLES])))
    if rest := len(pairs[_MOST_VARIABLES:]):
        yield paint(f"... and {rest:,} more, which --json lists", FAINT)


def _draw_shown(shown: str) -> Iterator[Figure]:
    lines = shown.split("\n")
    yield fixed_width("\n".join(shortened(line, 2 * WIDTH) for line in lines[:_MOST_DRAWN]), 15)
    if rest := len(lines[_MOST_DRAWN:]):
        yield caption(f"... and {rest:,} more, which the text has", 12, fill=MUTED)


def _draw_grid(answer: ConstraintAnswer, grid: Grid) -> Iterator[Figure]:
    """A solution, or else the values that the domains and the deductions settle."""
    left = dict(zip(answer.variables, answer.domains, strict=True))
    left |= {each.variable: each.left for each in answer.deductions}
    cells: dict[Hashable, object] = {
        variable: values[0] if values else CROSS
        for variable, values in left.items()
        if len(values) <= 1
    }
    if answer.values:
        cells = dict(zip(answer.variables, answer.values[0], strict=True))
    conflict = answer.conflict.constraints if answer.conflict else ()
    yield grid.figure(cells, answer.constraints, conflict)
    if conflict:
        key = ["The conflict's cells are outlined. A ring is a constraint on one cell."]
        if answer.deductions:
            key.append(f"The conflict forces the values shown, and leaves none for {CROSS}.")
        yield caption(" ".join(key), 12, PICTURE_WIDTH, fill=MUTED)
