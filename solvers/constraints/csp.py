"""A constraint satisfaction problem as a value, which no search can change."""

from collections.abc import Hashable, Mapping
from copy import copy
from typing import Any, NamedTuple

from constraint import Constraint, Domain, FunctionConstraint


class Label(NamedTuple):
    """How a constraint is shown to the person who wrote it."""

    name: str  # its Rule's, or else its class and its line
    variables: tuple[Hashable, ...]
    file: str = ""
    line: int | None = None  # None if that is not known
    text: str = ""  # the source of the statement that added it, on one line


class LabelledConstraint(NamedTuple):
    """One of the library's constraints, on the variables of its label."""

    constraint: Constraint
    label: Label


class CSP(NamedTuple):
    """Variables with their domains, and constraints in the order in which they were added."""

    domains: Mapping[Hashable, tuple[Any, ...]]
    constraints: tuple[LabelledConstraint, ...]


def holds(constraint: LabelledConstraint, assignment: Mapping[Hashable, Any]) -> bool:
    """Whether the constraint is met. The assignment has a value for each of its variables."""
    test, scope = constraint.constraint, constraint.label.variables
    if isinstance(test, FunctionConstraint) and type(test).__call__ is FunctionConstraint.__call__:
        return bool(test(scope, {}, assignment))  # the usual case, which reads no domain
    domains = {variable: Domain([assignment[variable]]) for variable in scope}
    if type(test).preProcess is not Constraint.preProcess:
        # Some, such as InSetConstraint, do all their work there, and then strike themselves off.
        test = copy(test)
        standing = [(test, scope)]
        by_variable = {variable: standing * scope.count(variable) for variable in scope}
        test.preProcess(scope, domains, standing, by_variable)
        if not standing or not all(domains.values()):
            return all(domains.values())
    return bool(test(scope, domains, assignment))
