"""Watches a user's file build its problems, so that each constraint has its line of source."""

import inspect
from collections.abc import Callable, Hashable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import wraps
from traceback import walk_stack
from typing import Any, NamedTuple, Self
from weakref import WeakKeyDictionary

from constraint import Problem

from solvers.constraints.reader.fields import contents, domain_of, function_of
from solvers.constraints.reader.functions import outer_values

_WAYS_TO_SOLVE = "getSolution", "getSolutions", "getSolutionIter"


class Added(NamedTuple):
    """One call of `addConstraint` or `addVariable`."""

    file: str
    line: int
    outer_values: dict[str, Any]  # what its function would have read at that moment


@dataclass
class Record:
    """What a Problem itself forgets. A constraint is filed under its index in its list."""

    domains: dict[Hashable, tuple[Any, ...]] = field(default_factory=dict)  # as they were declared
    variables: dict[Hashable, Added] = field(default_factory=dict)
    constraints: dict[int, Added] = field(default_factory=dict)
    strings: dict[int, Added] = field(default_factory=dict)


# Beside the problems and not in them, so that they can still be copied and pickled.
RECORDS: WeakKeyDictionary[Problem, Record] = WeakKeyDictionary()


class _Asked(BaseException):
    """Ends a script. It is no Exception, so that the script's own handlers let it pass."""


class Recording:
    """Within `with`, each Problem that is built gets an entry in RECORDS.

    If it `stops`, the block ends when a problem is first asked to solve, and that is `problem`.
    """

    def __init__(self, stops: bool) -> None:
        self.problem: Problem | None = None
        self._stops = stops
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        self._replace("addVariable", _recording_domains(Problem.addVariable))
        self._replace("addConstraint", _recording_calls(Problem.addConstraint))
        for name in _WAYS_TO_SOLVE:
            solve = _unrecorded(getattr(Problem, name))
            self._replace(name, (lambda problem: self._stop(problem)) if self._stops else solve)
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> bool:
        self._undo.close()
        return kind is _Asked

    def _replace(self, name: str, method: Callable[..., Any]) -> None:
        self._undo.callback(setattr, Problem, name, vars(Problem)[name])
        setattr(Problem, name, method)

    def _stop(self, problem: Problem) -> None:
        if self.problem is None:
            self.problem = problem
        raise _Asked


def _recording_domains(add: Callable[..., None]) -> Callable[..., None]:
    @wraps(add)
    def add_and_record(problem: Problem, variable: Hashable, domain: Any) -> None:
        add(problem, variable, domain)
        record = RECORDS.setdefault(problem, Record())
        record.domains[variable] = domain_of(problem, variable)
        record.variables[variable] = Added(*_caller(), {})

    return add_and_record


def _recording_calls(add: Callable[..., None]) -> Callable[..., None]:
    @wraps(add)
    def add_and_record(problem: Problem, constraint: Any, variables: Any = None) -> None:
        _, constraints, strings = contents(problem)
        first_string = len(strings)
        add(problem, constraint, variables)
        place = _caller()
        record = RECORDS.setdefault(problem, Record())
        if isinstance(constraint, str | list):
            record.strings |= dict.fromkeys(range(first_string, len(strings)), Added(*place, {}))
        else:
            values = outer_values(function_of(constraints[-1][0]))
            record.constraints[len(constraints) - 1] = Added(*place, values)

    return add_and_record


def _unrecorded(solve: Callable[[Problem], Any]) -> Callable[[Problem], Any]:
    """To solve, the library compiles each string and adds it again. Those are not the user's."""

    @wraps(solve)
    def solve_and_forget(problem: Problem) -> Any:
        record = RECORDS.setdefault(problem, Record())
        before = dict(record.constraints)
        try:
            return solve(problem)
        finally:
            record.constraints = before

    return solve_and_forget


def _caller() -> tuple[str, int]:
    """The file and line of the nearest call from outside this file and the library."""
    return next(
        (frame.f_code.co_filename, line)
        for frame, line in walk_stack(inspect.currentframe())
        if frame.f_globals.get("__name__") not in (__name__, Problem.__module__)
    )
