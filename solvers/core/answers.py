"""Any answer as text, as data or as a picture. Its view is loaded when one is first asked for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from itertools import islice
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from solvers.core.registry import PUZZLES, load_part
from solvers.core.source import T
from solvers.protocol import View

if TYPE_CHECKING:
    from solvers.display.figures import Drawing
    from solvers.display.styled import Text

MOST_DEALT = 100_000


def has_view(answer: object) -> bool:
    """An answer needs none to give a verdict."""
    return bool(getattr(type(answer), "view", None))


@cache
def load(name: str) -> Any:
    """What the name stands for. It is written as `package.module:attribute`."""
    module, _, attribute = name.partition(":")
    return getattr(import_module(module), attribute)


def view_of(answer: object) -> View[Any]:
    """The answer's class has the `view`: a View's class, or the name of one to import."""
    if not has_view(answer):
        found = type(answer).__name__
        raise TypeError(f"expected an answer with a view, such as solve() returns, found {found}")
    named: Any = type(answer).view  # type: ignore[attr-defined]
    view: View[Any] = (load(named) if isinstance(named, str) else named)()
    return view


def report(answer: object, before_title: str = "") -> Text:
    """The answer and its reason, as styled text."""
    from solvers.display.styled import BOLD, lines, paint

    view = view_of(answer)
    if isinstance(answer, Dealt):  # its lines are input for the other commands
        return lines(view.text(answer))
    traces = (line for trace in _traces(answer) for line in ("", report(trace)))
    return lines([paint(before_title + view.title(answer), BOLD), *view.text(answer), *traces])


def _traces(answer: object) -> list[object]:
    """The search is shown after the answer, if it was asked for."""
    return [trace] if (trace := getattr(answer, "trace", None)) else []


def explain(answer: object) -> str:
    """The answer and its reason, as plain text."""
    return str(report(answer))


def details(answer: object) -> dict[str, object]:
    """What `--json` prints, less "case"."""
    keys = view_of(answer).details(answer)
    for trace in _traces(answer):
        keys |= details(trace)
    return keys


def draw(thing: object, title: str | None = None, framed: bool = True, **options: Any) -> Drawing:
    """A picture of an answer, or of a bare hand, game or colouring, which may take options."""
    from solvers.display.figures import column, finished, heading, titled

    if has_view(thing):
        if options:
            raise TypeError(f"a picture of an answer takes no {min(options)}")
        view = view_of(thing)
        name, figures = view.title(thing), list(view.picture(thing))
        for trace in _traces(thing):
            figures += [heading(view_of(trace).title(trace), 19), *view_of(trace).picture(trace)]
    else:
        draw_bare = load_part(_puzzle_of(thing), "views.drawing", "draw_bare")
        name, *figures = draw_bare(thing, **options)
    return titled(title or name, *figures) if framed else finished(title or name, column(figures))


def _puzzle_of(thing: object) -> str:
    if type(thing) is str:  # a colouring is the one model value that has no class of its own
        return "cube"
    first = thing[0] if type(thing) in (tuple, list) and thing else thing  # type: ignore[index]
    for ancestor in type(first).__mro__:
        match ancestor.__module__.split("."):
            case ["models", puzzle, *_] if puzzle in PUZZLES:
                return puzzle
    raise TypeError(f"expected an answer, hand, game or colouring, found {type(thing).__name__}")


class Shown:
    """An answer that shows itself at the prompt and in a notebook."""

    # Given as `package.module:Class`, a view is imported only when it is used. Most verdicts are
    # never explained or drawn, and a view's imports take longer than they do.
    view: ClassVar[str | type[View[Any]]] = ""

    def __init_subclass__(cls, **options: Any) -> None:
        """Or else `dataclass` would write a repr with every field, which IPython would prefer."""
        super().__init_subclass__(**options)
        for name in "__repr__", "_repr_pretty_":
            setattr(cls, name, getattr(cls, name))

    def __repr__(self) -> str:
        if not has_view(self):
            return f"<{type(self).__name__}>"
        title = " ".join(view_of(self).title(self).split())
        return f"<{type(self).__name__}: {title[:57] + '...' if len(title) > 60 else title}>"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))

    def _repr_svg_(self) -> str | None:
        return draw(self).svg if has_view(self) else None

    def _repr_html_(self) -> str | None:
        return draw(self).html + report(self).html if has_view(self) else None


class Unpacks:
    """The answers of `solve` can be taken apart like tuples of their `_fields`."""

    _fields: tuple[str, ...] = ()

    def __eq__(self, other: object) -> bool:
        if isinstance(other, tuple):
            return self[:] == other  # type: ignore[no-any-return]
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash(self[:])

    def __len__(self) -> int:
        return len(self._fields)

    def __getitem__(self, index: int | slice) -> Any:
        return tuple(self._asdict().values())[index]

    def _asdict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._fields}

    def _replace(self, **changes: Any) -> Any:
        return type(self)(**vars(self) | changes)


@dataclass(frozen=True)
class Dealt(Shown, Generic[T]):
    """Cases to practise on. A function that takes a case also takes a deal of just one."""

    cases: tuple[T, ...]

    view = "solvers.core.views:DealtView"
    noun: ClassVar[str] = "case"
    key: ClassVar[str] = "cases"  # of the lines, in JSON
    drawing: ClassVar[str] = ""  # names a function from a case to its figure, as `view` does

    @staticmethod
    def line(case: T) -> str:
        """As the other commands read it."""
        return str(case)

    def more_details(self) -> dict[str, object]:
        return {}

    def __len__(self) -> int:
        return len(self.cases)

    def __iter__(self) -> Iterator[T]:
        return iter(self.cases)

    def __getitem__(self, index: int) -> T:
        return self.cases[index]


def one_case(given: Any) -> Any:
    """A deal of one case stands for that case."""
    if not isinstance(given, Dealt):
        return given
    if len(given) != 1:
        raise ValueError(f"expected one case, found a deal of {len(given)}")
    return given.cases[0]


def first_cases(cases: Iterator[T], count: int) -> Iterator[T]:
    """So many, if that is within the limit for a deal."""
    if count not in range(1, MOST_DEALT + 1):
        raise ValueError(f"expected a count from 1 to {MOST_DEALT:,}, found {count!r}")
    return islice(cases, count)
