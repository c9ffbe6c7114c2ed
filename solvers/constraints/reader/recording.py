"""Watches a user's file build its problems, so that each constraint has its line of source."""

import inspect
from collections.abc import Callable
from contextlib import ExitStack
from functools import wraps
from typing import Any, NamedTuple, Self

from constraint import Problem

_WAYS_TO_SOLVE = "getSolution", "getSolutions", "getSolutionIter"


class Added(NamedTuple):
    """One call of `addConstraint`."""

    constraint: Any  # as it was given: a Constraint, a function, a string or a list of strings
    variables: Any
    file: str
    line: int


class _Asked(BaseException):
    """Ends a script. It is no Exception, so that the script's own handlers let it pass."""


class Recording:
    """Within `with`, each Problem keeps a list of its calls of `addConstraint`, in `added`.

    If it `stops`, the block ends when a problem is first asked to solve, and that is `problem`.
    """

    def __init__(self, stops: bool) -> None:
        self.problem: Problem | None = None
        self._stops = stops
        self._undo = ExitStack()

    def __enter__(self) -> Self:
        self._replace("addConstraint", _recorded(Problem.addConstraint))
        for name in _WAYS_TO_SOLVE if self._stops else ():
            self._replace(name, lambda problem: self._stop(problem))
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


def _recorded(add: Callable[..., None]) -> Callable[..., None]:
    @wraps(add)
    def add_and_record(problem: Problem, constraint: Any, variables: Any = None) -> None:
        add(problem, constraint, variables)
        caller = inspect.currentframe().f_back  # type: ignore[union-attr]
        assert caller
        call = Added(constraint, variables, caller.f_code.co_filename, caller.f_lineno)
        vars(problem).setdefault("added", []).append(call)

    return add_and_record
