"""How hard a search is to try, and what it has found and ruled out."""

from dataclasses import dataclass
from math import inf
from typing import Generic

from solvers.core.source import T

MOST_SOLUTIONS = 1000


@dataclass(frozen=True)
class SearchOptions:
    """How hard to try. By default, the search stops where more effort is unlikely to pay."""

    shortest: bool = False  # go on until the solutions are proven shortest
    seconds: float | None = None  # go on for so long after the first solution
    solutions: int | None = None  # how many to list, if a list is wanted
    has_deadline: bool = False  # the caller will stop it within half a minute

    def __post_init__(self) -> None:
        if self.solutions is not None and self.solutions not in range(1, MOST_SOLUTIONS + 1):
            expected = f"from 1 to {MOST_SOLUTIONS:,} solutions"
            raise ValueError(f"expected {expected}, found {self.solutions!r}")
        if self.seconds is not None and not 0 <= self.seconds < inf:
            raise ValueError(f"expected a number of seconds, 0 or more, found {self.seconds!r}")


@dataclass(frozen=True, kw_only=True, repr=False)
class SearchResult(Generic[T]):
    """The solutions that were found, and a lower bound on the length of any others.

    A solution is a sequence of steps. A step counts as one move, but may be a whole algorithm.
    """

    asked: int | None = None  # how many solutions
    wants_proof: bool = False
    steps: tuple[tuple[T, ...], ...] = ()  # of each solution, the shortest first
    searched: int = 0  # every solution up to this length was met
    is_complete: bool = False  # it is proven that there are no other solutions
    is_undone: bool = False  # the first solution is the scramble, backwards
    obstacles: tuple[str, ...] = ()  # why the moves cannot reach the goal

    @property
    def solved(self) -> bool:
        return bool(self.steps)

    @property
    def is_impossible(self) -> bool:
        return bool(self.obstacles)

    @property
    def optimal(self) -> bool:
        return self.solved and len(self.steps[0]) <= self.searched + 1

    @property
    def ruled_out(self) -> int:
        """No solution has this many moves, or fewer."""
        return min(self.searched, len(self.steps[0]) - 1) if self.steps else self.searched


class Interrupted(KeyboardInterrupt, Generic[T]):
    """Ctrl-C during a search, with the `best` answer until then."""

    def __init__(self, best: T) -> None:
        self.best = best
