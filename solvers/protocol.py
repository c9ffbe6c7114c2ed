"""What a puzzle provides."""

from collections.abc import Iterator
from typing import Protocol, TypeVar

from solvers.source import Source


class Answer(Protocol):
    """An immutable result, from which everything that is shown follows."""

    @property
    def solved(self) -> bool: ...


CaseT = TypeVar("CaseT")
AnswerT = TypeVar("AnswerT", bound=Answer)


class Solver(Protocol[CaseT, AnswerT]):
    """Read cases, solve one, word the verdict."""

    def read(self, source: Source) -> Iterator[CaseT]:
        """Yield each case as soon as it is read; raise InputError at the first fault."""

    def solve(self, case: CaseT) -> AnswerT: ...

    def verdict(self, answer: AnswerT) -> str:
        """The line that the judge expects."""
