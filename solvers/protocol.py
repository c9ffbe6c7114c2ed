"""What a puzzle provides: a Solver, and if it likes some Views and an Examiner."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Protocol, TypeVar, runtime_checkable

from solvers.core.source import Source

if TYPE_CHECKING:
    from random import Random

    from solvers.display.figures import Figure
    from solvers.display.styled import Line

# Told what is being done, and how much of it is done (0 to 1, or None if that is unknown).
Watcher = Callable[[str, float | None], None]

MOST_DRAWN = 10  # of a deal's cases


def unwatched(task: str, done: float | None) -> None:
    """The watcher for callers who want no progress."""


class Answer(Protocol):
    """An immutable result, from which everything that is shown follows."""

    @property
    def solved(self) -> bool: ...


CaseT = TypeVar("CaseT")
AnswerT = TypeVar("AnswerT", bound=Answer)
ShownT = TypeVar("ShownT", contravariant=True)


@runtime_checkable
class Solver(Protocol[CaseT, AnswerT]):
    """Read cases, solve one, word the verdict."""

    def read(self, source: Source) -> Iterator[CaseT]:
        """Yield each case as soon as it is read; raise InputError at the first fault."""

    def solve(self, case: CaseT) -> AnswerT: ...

    def verdict(self, answer: AnswerT) -> str:
        """The line that the judge expects."""


@runtime_checkable
class View(Protocol[ShownT]):
    """The answer to one question, in each form that it can be shown in."""

    def title(self, answer: ShownT) -> str: ...

    def text(self, answer: ShownT) -> Iterable[Line]:
        """What stands under the title, in at most 79 columns."""

    def details(self, answer: ShownT) -> dict[str, object]:
        """The keys for JSON, with lists and not tuples."""

    def picture(self, answer: ShownT) -> Iterable[Figure]:
        """Figures to set one above another."""


@runtime_checkable
class Examiner(Protocol[CaseT]):
    """Cases for testing other people's programs."""

    most_cases: int  # in one input

    def write(self, cases: Iterable[CaseT], count: int) -> Iterator[str]:
        """The pieces of an input of `count` cases, in the contest's exact layout."""

    def corner_cases(self) -> dict[str, list[CaseT]]:
        """By the rule that they test, the most basic rule first."""

    def win(self, random: Random) -> CaseT: ...

    def near_miss(self, random: Random) -> CaseT:
        """A loss that is one small change from a win."""

    def random_case(self, random: Random) -> CaseT: ...

    def heavy_case(self, random: Random) -> CaseT:
        """As large, or as slow to solve, as cases come."""

    def simpler(self, case: CaseT, /) -> Iterator[CaseT]:
        """Valid cases like this one, the boldest change first. Repeating this must end."""

    def misreadings(self) -> Mapping[str, Callable[[CaseT], CaseT]]:
        """Rules of the format, each with how to rewrite a case for a program that breaks it."""
        return {}
