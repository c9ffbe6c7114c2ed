"""All that the reader takes from python-constraint's private fields, since it has no getters."""

import re
from collections.abc import Callable, Collection, Hashable, Sequence
from typing import Any, NamedTuple

from constraint import Constraint, FunctionConstraint, Problem

from solvers.constraints.reader.arithmetic import Arithmetic

_ARITHMETIC = re.compile("(Variable)?(Exact|Min|Max)(Sum|Prod)Constraint")


class Contents(NamedTuple):
    """What a Problem holds."""

    variables: Collection[Hashable]
    constraints: Sequence[tuple[Constraint, Any]]  # each with its variables, as they were given
    strings: Sequence[str]


def contents(problem: Problem) -> Contents:
    return Contents(problem._variables, problem._constraints, problem._str_constraints)


def domain_of(problem: Problem, variable: Hashable) -> tuple[Any, ...]:
    """With the values that a search left hidden."""
    domain = problem._variables[variable]
    return (*domain, *domain._hidden)


def function_of(constraint: object) -> Callable[..., Any] | None:
    """What a FunctionConstraint calls with its variables' values."""
    is_plain = type(constraint).__call__ is FunctionConstraint.__call__
    return vars(constraint)["_func"] if is_plain else None


def as_arithmetic(
    constraint: Constraint, scope: tuple[Hashable, ...]
) -> tuple[Arithmetic, tuple[Hashable, ...]] | None:
    """One of the library's sums or products, and the variables that it really reads."""
    owner = next(each for each in type(constraint).__mro__ if "__call__" in vars(each))
    name = _ARITHMETIC.fullmatch(owner.__name__)
    if not name or owner.__module__ != Constraint.__module__:
        return None
    has_target, relation, operation = name.groups()
    fields = vars(constraint)
    multipliers = list(fields.get("_multipliers") or ())
    if has_target:
        terms = tuple(fields["sum_vars" if operation == "Sum" else "product_vars"])
        scope, limit, multipliers = (*terms, fields["target_var"]), None, multipliers[:-1]
    else:
        terms, limit = scope, fields[f"_{relation}{operation}".lower()]
    weights = (multipliers or [1] * len(terms)) if operation == "Sum" else None
    return Arithmetic(relation, weights, limit), scope


def likeness(constraint: Constraint, scope: list[Hashable]) -> object:
    """Equal for two compilations of one string, though a search has since used one of them."""
    if function := function_of(constraint):
        code = getattr(function, "__code__", None)
        return code and (code.co_filename, code.co_name)
    arithmetic = as_arithmetic(constraint, tuple(scope))
    return type(constraint), scope, arithmetic and vars(arithmetic[0])
