"""A user's StateSpace, with each fault reported where the search first meets it."""

from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from functools import partial
from math import inf
from numbers import Real
from typing import Any

import networkx as nx

from models.graphs import USUAL_COST, StateSpace
from solvers.core.errors import ModelError, note
from solvers.graphs.reader.labels import quoted

MOST_NODES = 30  # in a graph that is drawn

_FORMS = "(name, next_state) or (name, next_state, cost)"
_HASHABLE = "Use a tuple for a list, a frozenset for a set, or a dataclass with frozen=True."


class CheckedSpace(StateSpace[Any]):
    """The same space, which raises ModelError for a bad move or estimate.

    While the states are few enough to draw, `seen` has each one with those that it leads to.
    """

    def __init__(self, space: StateSpace[Any]) -> None:
        _check_parts(space)
        heuristic = partial(_estimate, space.heuristic) if space.heuristic else None
        moves = space.moves if callable(space.moves) else space.moves_from
        super().__init__(space.start, moves, space.goal, heuristic)
        self.seen: dict[Any, dict[Any, None]] = {space.start: {}}
        self._is_untried = callable(space.moves)
        if isinstance(space.moves, nx.Graph) and len(space.moves) <= MOST_NODES:
            self.seen |= {node: dict.fromkeys(space.moves[node]) for node in space.moves}

    def successors(self, state: Any) -> Iterator[tuple[object, Any, float]]:
        moves = self.moves(state)  # type: ignore[operator]
        if not hasattr(moves, "__iter__"):
            raise _bad_form(state, moves, ": does it lack a return?" if moves is None else "")
        for move in moves:
            if isinstance(move, tuple) and len(move) == 2:
                name, next_state = move
                cost = USUAL_COST
            else:
                name, next_state, cost = self._with_cost(state, move)
            try:
                hash(next_state)
            except TypeError:
                raise _unhashable(f"{_the_move(name, state)} leads to", next_state) from None
            if self.seen:
                self._see(state, move)
            yield name, next_state, cost

    def _with_cost(self, state: object, move: object) -> tuple[Any, ...]:
        if not isinstance(move, tuple) or len(move) != 3:
            raise _bad_form(state, move)
        name, _, cost = move
        if not (_is_number(cost) and 0 <= cost < inf):
            if self._is_untried:
                self._check_first(state, move)
            expected = f"a finite number, 0 or more, as the cost of {_the_move(name, state)}"
            raise ModelError(f"expected {expected}, found {quoted(cost)}")
        return move

    def _check_first(self, state: object, move: tuple[Any, ...]) -> None:
        """A bare state that is a tuple, or a state in the name's place, can pass for a move."""
        self._is_untried = False
        name, next_state, *_ = move
        shape = _shape(state)
        if _shape(next_state) in (shape, _shape(self.goal)):
            return
        is_swapped = _shape(name) == shape and not isinstance(next_state, type(state))
        if isinstance(state, tuple) and (is_swapped or _shape(move) == shape):
            raise _bad_form(state, move, f", in which {quoted(next_state)} is unlike a state")
        if is_swapped:  # but a start may well be unlike the other states
            leads = f"{_the_move(name, state)} leads to {quoted(next_state)}"
            note(f"note: {leads}, which is unlike the start. A move is {_FORMS}.")

    def _see(self, state: object, move: tuple[Any, ...]) -> None:
        if self._is_untried:
            self._check_first(state, move)
        next_state = move[1]
        self.seen[state][next_state] = None
        if next_state not in self.seen:
            self.seen = self.seen | {next_state: {}} if len(self.seen) < MOST_NODES else {}


def _check_parts(space: StateSpace[Any]) -> None:
    start, moves, goal = space.start, space.moves, space.goal
    if not _is_hashable(start):
        raise _unhashable("the start is", start)
    if isinstance(moves, nx.Graph):
        if start not in moves:
            raise ModelError(f"the start, {quoted(start)}, is not a node of the graph")
    elif not callable(moves):
        hint = " nx.DiGraph(...) makes a graph of a dict." if isinstance(moves, Mapping) else ""
        expected = "a function or a networkx graph as `moves`"
        raise ModelError(f"expected {expected}, found {quoted(moves)}.{hint}")
    is_node = isinstance(moves, nx.Graph) and goal in moves
    is_several = isinstance(goal, frozenset | range) and type(goal) is not type(start)
    if not callable(goal) and not is_node and (is_several or not _is_hashable(goal)):
        raise ModelError(
            f"expected one state or a test as the goal, found {quoted(goal)}. For any of several"
            f" states, write goal=lambda state: state in goals. One state must be hashable."
            f" {_HASHABLE}"
        )
    if space.heuristic is not None and not callable(space.heuristic):
        raise ModelError(f"expected a function as the heuristic, found {quoted(space.heuristic)}")


def _estimate(heuristic: Callable[[Any], float], state: object) -> float:
    """No cost is below 0, and an estimate that is would let a dear goal be taken too soon."""
    estimate = heuristic(state)
    if not _is_number(estimate):
        found = quoted(estimate)
        raise ModelError(f"expected a number from heuristic({quoted(state)}), found {found}")
    return estimate if estimate > 0 else 0


def _is_number(value: object) -> bool:
    """NaN is not one, and is unequal to itself."""
    return type(value) is int or (isinstance(value, float | Real | Decimal) and value == value)


def _is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True


def _shape(value: object) -> object:
    """The types in a value, with all numbers alike, and lists like tuples."""
    if isinstance(value, tuple | list):
        return tuple(map(_shape, value))
    return Real if isinstance(value, Real) else type(value)


def _the_move(name: object, state: object) -> str:
    return f"the move {quoted(name)} from {quoted(state)}"


def _bad_form(state: object, move: object, more: str = "") -> ModelError:
    found = f"found {quoted(move)}{more}"
    return ModelError(f"expected moves({quoted(state)}) to yield {_FORMS}, {found}")


def _unhashable(subject: str, state: object) -> ModelError:
    return ModelError(f"{subject} {quoted(state)}, but a state must be hashable. {_HASHABLE}")
