"""What a search has found, and what it has ruled out."""

from dataclasses import dataclass
from math import inf
from typing import Generic

from solvers.core.source import T

MOST_SOLUTIONS = 1000


@dataclass(frozen=True, kw_only=True, repr=False)
class Found(Generic[T]):
    asked: int | None = None  # how many solutions
    wants_proof: bool = False
    steps: tuple[
        tuple[T, ...], ...
    ] = ()  # of each solution, the shortest first. Each counts as one
    searched: int = 0  # every solution up to this length was met
    is_undone: bool = False  # the first solution is the scramble, backwards
    obstacles: tuple[str, ...] = ()

    @property
    def solved(self) -> bool:
        return bool(self.steps)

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


def check_effort(solutions: int | None, seconds: float | None) -> None:
    if solutions is not None and solutions not in range(1, MOST_SOLUTIONS + 1):
        raise ValueError(f"expected from 1 to {MOST_SOLUTIONS:,} solutions, found {solutions!r}")
    if seconds is not None and not 0 <= seconds < inf:
        raise ValueError(f"expected a number of seconds, 0 or more, found {seconds!r}")
