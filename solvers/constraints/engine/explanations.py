"""The values in which an answer is explained: deductions, and a conflict."""

from collections.abc import Hashable
from typing import Any, NamedTuple

from solvers.constraints.csp import Label


class Deduction(NamedTuple):
    """No solution gives the variable these values, by one constraint and the deductions before."""

    variable: Hashable
    removed: tuple[Any, ...]
    left: tuple[Any, ...]  # its domain afterwards
    cause: Label


class Conflict(NamedTuple):
    """Constraints that cannot all hold: an unsatisfiable subset."""

    constraints: tuple[Label, ...]
    is_minimal: bool  # with any one dropped, the rest were shown to have a solution
    deductions: tuple[Deduction, ...]  # that empty a domain; none if it takes a search
