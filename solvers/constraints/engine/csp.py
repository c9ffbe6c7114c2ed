"""A constraint satisfaction problem as a value, which no search can change."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from constraint import Constraint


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
