"""Variables that are (row, column) pairs, as a grid in text and in a picture."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import drawsvg as svg

from solvers.constraints.csp import Label
from solvers.constraints.views.names import word
from solvers.core.views import WIDTH
from solvers.display.figures import INK, MUTED, RED, RULE, WHITE, Element, Figure, stroke, text
from solvers.display.words import breadth, shortened

CROSS = "\N{MULTIPLICATION SIGN}"  # in a cell with no value left

_MOST_ABREAST = 40
_MOST_OUTLINED = 8  # more constraints than this are outlined as one
_LONGEST = 12  # of the words in a picture
_TINT = "#f9ddd5"

Place = tuple[int, int]


class Grid(NamedTuple):
    """The rows and columns by name, and each variable's place among them."""

    rows: list[Any]
    columns: list[Any]
    places: dict[Hashable, Place]

    def lines(self, cells: Mapping[Hashable, object]) -> list[str]:
        """A table with a margin of names."""
        table = [[""] * len(self.columns) for _ in self.rows]
        for variable, (row, column) in self.places.items():
            table[row][column] = word(cells[variable])
        table.insert(0, list(map(word, self.columns)))
        widths = [max(map(breadth, column)) for column in zip(*table, strict=True)]
        names = ["", *map(word, self.rows)]
        margin = max(map(breadth, names))
        head, *body = (
            f"{_padded(name, margin)} {'|' if name else ' '} {' '.join(map(_padded, row, widths))}"
            for name, row in zip(names, table, strict=True)
        )
        return [head, f"{'':{margin}} +{'-' * (sum(widths) + len(widths))}", *body]

    def figure(
        self,
        cells: Mapping[Hashable, object],
        constraints: Sequence[Label],
        conflict: Sequence[Label],
    ) -> Figure:
        """Each constraint of the conflict is outlined, and so are boxes such as a Sudoku's."""
        words = {variable: _brief(value) for variable, value in cells.items()}
        width, height = self.cell_size(words.values())
        involved = {variable for label in conflict for variable in label.variables}
        elements = []
        for variable, (row, column) in self.places.items():
            x, y, fill = column * width, row * height, _TINT if variable in involved else WHITE
            elements.append(svg.Rectangle(x, y, width, height, fill=fill, stroke=RULE))
            if variable in words:
                elements.append(text(words[variable], x + width / 2, y + height / 2, font(height)))
        for box in self._boxes(constraints):
            elements.append(stroke(_outline(box, width, height), INK, 1.2))
        scopes = [set(label.variables) for label in conflict]
        if sum(len(scope) > 1 for scope in scopes) > _MOST_OUTLINED:
            scopes = [involved, *(scope for scope in scopes if len(scope) == 1)]
        elements += (self._picked(scope, width, height) for scope in scopes)
        return self.with_margin(elements, width, height)

    def cell_size(self, words: Iterable[str]) -> tuple[int, int]:
        """Square, and to fit a phone, unless the words need more."""
        height = max(20, min(36, (WIDTH - self._margin) // len(self.columns)))
        widest = 0.62 * font(height) * max(map(breadth, words), default=0) + 6
        return round(max(height, widest, 7 * _broadest(self.columns) + 4)), height

    def with_margin(self, cells: list[Element], width: int, height: int) -> Figure:
        """Cells of that size, with the names of their rows and columns."""
        names = [
            text(_brief(name), width * (n + 0.5), -11, 11, fill=MUTED)
            for n, name in enumerate(self.columns)
        ]
        for n, name in enumerate(map(_brief, self.rows)):
            names.append(text(name, -7, height * (n + 0.5), 11, fill=MUTED, text_anchor="end"))
        whole = Figure(0, 0, [*names, *cells]).at(self._margin, 20)
        return Figure(
            self._margin + width * len(self.columns) + 2, height * len(self.rows) + 22, [whole]
        )

    @property
    def _margin(self) -> int:
        return 10 + 7 * _broadest(self.rows)

    def _picked(self, scope: set[Hashable], width: int, height: int) -> Element:
        """A constraint on one cell is a ring, to be seen inside the outlines of the others."""
        places = {self.places[variable] for variable in scope}
        if len(places) != 1:
            return stroke(_outline(places, width, height), RED, 2.5)
        row, column = min(places)
        box = column * width + 3, row * height + 3, width - 6, height - 6
        return svg.Rectangle(*box, rx=height / 2 - 3, fill="none", stroke=RED, stroke_width=2)

    def _boxes(self, constraints: Sequence[Label]) -> list[set[Place]]:
        """The constraints on whole rectangles, other than lines, if they tile the grid."""
        boxes = []
        for variables in dict.fromkeys(label.variables for label in constraints):
            places = {self.places[variable] for variable in variables}
            if 4 <= len(places) < len(self.places):
                down, across = (max(each) - min(each) + 1 for each in zip(*places, strict=True))
                if min(down, across) > 1 and down * across == len(places):
                    boxes.append(places)
        return boxes if sum(map(len, boxes)) == len(set().union(*boxes)) == len(self.places) else []


def grid_of(variables: Sequence[Any]) -> Grid | None:
    """None unless the variables are pairs, and fill half of a grid of a size that can be read."""
    if not variables or not all(isinstance(each, tuple) and len(each) == 2 for each in variables):
        return None
    rows, columns = (_in_order(names) for names in zip(*variables, strict=True))
    if max(len(rows), len(columns)) > _MOST_ABREAST or len(rows) * len(columns) > 2 * len(
        variables
    ):
        return None
    places = {each: (rows.index(each[0]), columns.index(each[1])) for each in variables}
    return Grid(rows, columns, places)


def font(height: int) -> float:
    """The size of the words in a cell."""
    return min(16, 0.6 * height)


def _brief(thing: object) -> str:
    return shortened(word(thing), _LONGEST)


def _broadest(names: list[Any]) -> int:
    return max(breadth(_brief(name)) for name in names)


def _in_order(names: Sequence[Any]) -> list[Any]:
    """Numbers rise. Other names, such as days, stay as they were declared."""
    distinct = list(dict.fromkeys(names))
    return sorted(distinct) if all(isinstance(name, int) for name in distinct) else distinct


def _padded(words: str, width: int) -> str:
    return " " * (width - breadth(words)) + words


def _outline(places: set[Place], width: int, height: int) -> str:
    """The path round a set of cells."""

    def sides(row: int, column: int) -> Iterator[str]:
        for far, step in enumerate((-1, 1)):
            if (row + step, column) not in places:
                yield f"M{column * width} {(row + far) * height}h{width}"
            if (row, column + step) not in places:
                yield f"M{(column + far) * width} {row * height}v{height}"

    return "".join(side for place in sorted(places) for side in sides(*place))
