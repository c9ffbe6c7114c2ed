"""Any answer as text, as data or as a picture. Its view is loaded when one is first asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from solvers.protocol import View
from solvers.registry import PUZZLES, load_part, load_view

if TYPE_CHECKING:
    from solvers.display.figures import Drawing
    from solvers.display.styled import Text


def _view_for(kind: type) -> View[Any] | None:
    """An answer from `questions/NAME.py` is shown by `views/NAME.py`."""
    for ancestor in kind.__mro__:
        match ancestor.__module__.split("."):
            case ["solvers", puzzle, "questions", question] if issubclass(kind, Shown):
                return load_view(puzzle, question)
            case ["solvers", puzzle, "solver"] if hasattr(kind, "solved"):
                return load_view(puzzle)
    return None


_views: dict[type, View[Any]] = {}


def view_of(answer: object) -> View[Any]:
    if view := _views.get(type(answer)) or _view_for(type(answer)):
        return _views.setdefault(type(answer), view)
    raise TypeError(f"expected an answer, such as solve() returns, found {type(answer).__name__}")


def report(answer: object, before_title: str = "") -> Text:
    from solvers.display.styled import BOLD, lines, paint

    view = view_of(answer)
    return lines([paint(before_title + view.title(answer), BOLD), *view.text(answer)])


def explain(answer: object) -> str:
    """The answer and its reason, as plain text."""
    return str(report(answer))


def details(answer: object) -> dict[str, object]:
    """What `--json` prints, less "case"."""
    return view_of(answer).details(answer)


def draw(thing: object, title: str | None = None) -> Drawing:
    """A picture of an answer, or of a bare hand, game or colouring."""
    from solvers.display.figures import titled

    if view := _view_for(type(thing)):
        return titled(title or view.title(thing), *view.picture(thing))
    name, figure = load_part(_puzzle_of(thing), "views.drawing", "draw_bare")(thing)
    return titled(title or name, figure)


def _puzzle_of(thing: object) -> str:
    if type(thing) is str:  # a colouring is the one model value that has no class of its own
        return "cube"
    first = thing[0] if type(thing) in (tuple, list) and thing else thing  # type: ignore[index]
    match type(first).__module__.split("."):
        case ["models", puzzle, *_] if puzzle in PUZZLES:
            return puzzle
    raise TypeError(f"expected an answer, hand, game or colouring, found {type(thing).__name__}")


class Shown:
    """An answer that shows itself in a notebook."""

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(explain(self))

    def _repr_svg_(self) -> str:
        return draw(self).svg

    def _repr_html_(self) -> str:
        return draw(self).html + report(self).html


class Unpacks:
    """The answers of `solve` can be taken apart like tuples of their `_fields`."""

    _fields: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self._fields)

    def __getitem__(self, index: int | slice) -> Any:
        return tuple(self._asdict().values())[index]

    def _asdict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._fields}

    def _replace(self, **changes: Any) -> Any:
        return type(self)(**vars(self) | changes)
