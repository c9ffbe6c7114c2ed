"""How much a search may spend, in steps, time and memory."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic

from solvers.protocol import Watcher

_LOOK_EVERY = 0.02  # seconds, at a process's memory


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


class Share(Budget):
    """Some steps of a larger budget, for a part of the work that must not use it all up."""

    def __init__(self, whole: Budget, steps: float) -> None:
        super().__init__(steps)
        self._whole = whole

    def spend(self, steps: int = 1) -> None:
        self._whole.spend(steps)
        super().spend(steps)


class ProcessBudget(Budget):
    """For a search of a user's own model, whose states may be of any size and any number.

    Its `memory` is what the process may grow by. Whenever it looks at that, it reports progress.
    """

    def __init__(self, seconds: float, memory: float, watch: Watcher) -> None:
        super().__init__(seconds=seconds, memory=memory)
        self.task: Callable[[], str] = lambda: "Searching"  # a search puts its own words here
        self._watch = watch
        self._next_look = 0.0
        self._highest = _resident_memory() + memory
        self._is_full = False

    def spend(self, steps: int = 1) -> None:
        """The same, but quicker between looks, since a search may call it for every move."""
        self.spent += steps
        if (self._is_full or monotonic() - self._start >= self._next_look) and self.is_spent:
            raise OutOfBudgetError

    @property
    def is_spent(self) -> bool:
        elapsed = self.elapsed
        if elapsed >= self._next_look:
            self._next_look = min(elapsed + _LOOK_EVERY, self.seconds)
            self._is_full = _resident_memory() > self._highest
            self._watch(self.task(), min(1, elapsed / self.seconds))
        return self._is_full or elapsed >= self.seconds

    @property
    def limit(self) -> str:
        """The one that stopped the search, in words."""
        return "the limit on memory" if self._is_full else f"the limit of {self.seconds:g} s"


def _resident_memory() -> int:
    """In bytes. The browser does not say, so there only time limits a search."""
    if sys.platform == "emscripten":
        return 0
    import psutil

    return psutil.Process().memory_info().rss
