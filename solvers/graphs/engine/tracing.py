"""The frontier of a search, worked out from the states that it expands."""

from bisect import bisect_left, insort
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from models.graphs import StateSpace
from solvers.core.budget import OutOfBudgetError
from solvers.core.traces import MOST_TAKEN, Recorder

MOST_IN_FRONTIER = 30  # that a step keeps


class Entry(NamedTuple):
    """A state in the frontier. Entries sort in the order in which they would be expanded."""

    priority: float
    arrival: int
    state: Any
    cost: float
    estimate: float


class Step(NamedTuple):
    """A state is expanded, or the search ends."""

    kind: str  # expand, found or exhausted
    entry: Entry | None
    frontier: tuple[Entry, ...]  # the first of it, after this step
    waiting: int  # the size of the whole frontier


class Tracer:
    """Stands between a search and its space, so one tracer serves every algorithm."""

    def watching(self, space: StateSpace[Any]) -> StateSpace[Any]:
        """The space to search in place of that one. Any earlier search is forgotten."""
        self.recorder: Recorder[Step] = Recorder("expanded", "moves")
        self._space = space
        self._steps = 0
        self._arrivals = count()
        self._best: dict[Any, Entry] = {}
        self._frontier: list[Entry] = []
        return StateSpace(space.start, self._expand, space.is_goal, space.heuristic)

    def end(self, kind: str, state: object = None, cost: float = 0) -> None:
        """Records the last step."""
        self._record(kind, Entry(cost, 0, state, cost, 0) if kind == "found" else None)

    def _expand(self, state: object) -> Iterator[tuple[object, Any, float]]:
        entry = None
        if not self._best:
            self._offer(state, 0)
        if not self.recorder.is_full:
            entry = self._best[state]
            self._remove(entry)
        moves = 0
        for name, next_state, cost in self._space.successors(state):
            moves += 1
            if entry:
                self._offer(next_state, entry.cost + cost)
            yield name, next_state, cost
        self._record("expand", entry, expanded=1, moves=moves)

    def _offer(self, state: object, cost: float) -> None:
        known = self._best.get(state)
        if known and known.cost <= cost:
            return
        if known:
            self._remove(known)
        estimate = self._space.heuristic(state) if self._space.heuristic else 0
        self._best[state] = Entry(cost + estimate, next(self._arrivals), state, cost, estimate)
        insort(self._frontier, self._best[state])

    def _remove(self, entry: Entry) -> None:
        place = bisect_left(self._frontier, entry)
        if self._frontier[place : place + 1] == [entry]:
            del self._frontier[place]

    def _record(self, kind: str, entry: Entry | None, **amounts: int) -> None:
        if kind == "found" and entry and entry.state in self._best:
            self._remove(self._best[entry.state])
        self._steps += 1
        if self._steps <= MOST_TAKEN + 1:
            step = Step(kind, entry, tuple(self._frontier[:MOST_IN_FRONTIER]), len(self._frontier))
            with suppress(OutOfBudgetError):  # the trace ends there, but the search goes on
                self.recorder.add(step, **amounts)
