"""How much a search may spend, in steps, time and memory."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic


class OutOfBudgetError(Exception):
    """The search stopped before its end, so it has proven nothing about what is left."""


class Budget:
    """Each search says what its step is: a move tried, say.

    A limit in steps gives the same answer on every machine, and so is the usual one. A limit in
    seconds is for when a person has asked for it, or is waiting on another program.
    """

    def __init__(self, steps: float = inf, seconds: float = inf, memory: float = inf) -> None:
        """`memory` is in bytes."""
        self.steps, self.seconds, self.memory = steps, seconds, memory
        self.spent = 0  # steps
        self._start = monotonic()

    def count(self, steps: int = 1) -> None:
        """For a search that stops only where it chooses to, by asking `is_spent`."""
        self.spent += steps

    def spend(self, steps: int = 1) -> None:
        """Counts the steps, and raises OutOfBudgetError if the budget is now spent."""
        self.spent += steps
        if self.is_spent:
            raise OutOfBudgetError

    @property
    def is_spent(self) -> bool:
        return self.spent > self.steps or (self.seconds < inf and self.elapsed >= self.seconds)

    @property
    def elapsed(self) -> float:
        """Seconds, apart from those `off_the_clock`."""
        return monotonic() - self._start

    @property
    def share_spent(self) -> float:
        """From 0 to 1, for a progress bar."""
        return 1 if self.is_spent else max(self.spent / self.steps, self.elapsed / self.seconds)

    def room_for(self, bytes_each: int) -> float:
        """How many things of that size fit in memory."""
        return self.memory // bytes_each if self.memory < inf else inf

    @contextmanager
    def off_the_clock(self) -> Iterator[None]:
        """For work that is done once and kept, such as building a table."""
        start = monotonic()
        try:
            yield
        finally:
            self._start += monotonic() - start
