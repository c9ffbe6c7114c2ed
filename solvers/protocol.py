"""What a puzzle provides."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Protocol, TypeVar

from solvers.source import Source

if TYPE_CHECKING:
    from models.drawing import Figure


class Answer(Protocol):
    """An immutable result, from which everything that is shown follows."""

    @property
    def solved(self) -> bool: ...


T = TypeVar("T")
ShownT = TypeVar("ShownT", contravariant=True)
CaseT = TypeVar("CaseT")
AnswerT = TypeVar("AnswerT", bound=Answer)


class Solver(Protocol[CaseT, AnswerT]):
    """Read cases, solve one, word the verdict."""

    def read(self, source: Source) -> Iterator[CaseT]:
        """Yield each case as soon as it is read; raise InputError at the first fault."""

    def solve(self, case: CaseT) -> AnswerT: ...

    def verdict(self, answer: AnswerT) -> str:
        """The line that the judge expects."""


class Explainer(Protocol[ShownT]):
    """The reason for an answer. A module with these functions will do."""

    def explain(self, answer: ShownT) -> str:
        """At most 79 columns, with colour codes that may be stripped."""

    def details(self, answer: ShownT) -> dict[str, object]:
        """The keys for JSON."""


class Presenter(Explainer[ShownT], Protocol[ShownT]):
    def picture(self, answer: ShownT) -> "list[Figure]":
        """Figures to set one above another."""
