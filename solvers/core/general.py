"""What the three general solvers share: the request, the answer's common part, and its view."""

import io
from abc import abstractmethod
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from dataclasses import dataclass
from math import inf
from typing import Any, ClassVar, TypeVar

from solvers.core.answers import Shown
from solvers.core.budget import ProcessBudget
from solvers.core.errors import printable
from solvers.core.source import Source
from solvers.protocol import Solver, View, Watcher, unwatched

USUAL_SECONDS = 30
MOST_SOLUTIONS = 100_000
# What one search may take, so that a table that doubles at the last moment still fits in 1 GiB.
MOST_MEMORY = 750 * 2**20


@dataclass(frozen=True)
class Request:
    """What is asked of a model, and how long the answer may take."""

    solutions: int | None = None  # how many to list, if more than one is wanted
    count: bool = False
    explain: bool = False
    trace: bool = False
    seconds: float = USUAL_SECONDS
    show: Callable[[Any], object] | None = None
    watch: Watcher = unwatched

    def __post_init__(self) -> None:
        if self.solutions is not None and self.solutions not in range(1, MOST_SOLUTIONS + 1):
            expected = f"from 1 to {MOST_SOLUTIONS:,} solutions"
            raise ValueError(f"expected {expected}, found {self.solutions!r}")
        if not 0 < self.seconds < inf:
            raise ValueError(f"expected a number of seconds above 0, found {self.seconds!r}")

    def budget(self) -> ProcessBudget:
        """One for the whole answer."""
        return ProcessBudget(self.seconds, MOST_MEMORY, self.watch)

    def shown(self, value: object) -> str | None:
        """What the user's `show` prints and returns for a solution or a state, if there is one."""
        if self.show is None:
            return None
        with redirect_stdout(io.StringIO()) as printed:
            returned = self.show(value)
        text = printed.getvalue() + ("" if returned is None else str(returned))
        return "\n".join(printable(line.expandtabs()) for line in text.rstrip().splitlines())


@dataclass(frozen=True, kw_only=True)
class ModelAnswer(Shown):
    """The part of an answer that is the same for every kind of model."""

    kind: ClassVar[str]

    solved: bool | None  # None if the budget ran out first
    reasons: tuple[str, ...] = ()
    count: int | None = None  # of solutions, reachable states or positions, if it was asked for
    complete: bool | None = None  # whether that is all of them

    @property
    @abstractmethod
    def verdict(self) -> str:
        """One line, which is also the title."""


ModelAnswerT = TypeVar("ModelAnswerT", bound=ModelAnswer, contravariant=True)


class ModelView(View[ModelAnswerT]):
    """Each kind's view adds its own keys, and its text and picture."""

    def title(self, answer: ModelAnswerT) -> str:
        return answer.verdict

    def details(self, answer: ModelAnswerT) -> dict[str, object]:
        keys: dict[str, object] = {"kind": answer.kind, "solved": answer.solved}
        keys["reasons"] = list(answer.reasons)
        if answer.count is not None:
            keys |= {"count": answer.count, "complete": answer.complete}
        return keys


class GeneralSolver(Solver[Any, Any]):
    """A case is a model, and a file of cases is Python that makes one."""

    def __init__(self, request: Request | None = None) -> None:
        self.request = request or Request()

    def read(self, source: Source | str) -> Iterator[Any]:
        from solvers.core.model_file import ModelFile

        with ModelFile(*Source.of(source).whole()) as file:
            yield file.model()

    @abstractmethod
    def solve(self, case: Any) -> ModelAnswer: ...

    def verdict(self, answer: ModelAnswer) -> str:
        return answer.verdict


def as_json(value: object) -> object:
    """A user's value as JSON can hold it. What has no like there is given as text."""
    if isinstance(value, tuple | list):
        return list(map(as_json, value))
    if isinstance(value, set | frozenset):
        return sorted(map(as_json, value), key=str)
    if type(value) is int and value.bit_length() > 14_000:  # Python refuses so many decimal digits
        return hex(value)
    is_finite = type(value) is float and abs(value) < inf
    return value if value is None or is_finite or type(value) in (bool, int, str) else str(value)
