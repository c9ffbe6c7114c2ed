"""What a puzzle provides."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Protocol, TypeVar

from solvers.source import Source

if TYPE_CHECKING:
    from random import Random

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


class Examiner(Protocol[CaseT]):
    """Cases for testing other people's programs. A module with these names will do."""

    MOST_CASES: int  # in one input

    def write(self, cases: Iterable[CaseT], count: int) -> Iterator[str]:
        """The pieces of an input of `count` cases, in the contest's exact layout."""

    def corner_cases(self) -> dict[str, list[CaseT]]:
        """By the rule that they test, the most basic rule first."""

    def win(self, random: "Random") -> CaseT: ...

    def near_miss(self, random: "Random") -> CaseT:
        """A loss that is one small change from a win."""

    def random_case(self, random: "Random") -> CaseT: ...

    def heavy_case(self, random: "Random") -> CaseT:
        """As large, or as slow to solve, as cases come."""

    def simpler(self, case: CaseT) -> Iterator[CaseT]:
        """Valid cases like this one, the boldest change first. Repeating this must end."""
