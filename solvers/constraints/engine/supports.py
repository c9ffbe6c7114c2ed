"""Which of a variable's values have no support in one constraint.

A support is a value for each of its other variables, from their domains, with which it holds. Each
test here may miss a value that has none, but never names one that has.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import product
from math import prod
from typing import Any, NamedTuple

from constraint import AllDifferentConstraint

from solvers.constraints.csp import CSP, LabelledConstraint, holds
from solvers.constraints.engine.solutions import solutions_of
from solvers.core.budget import Budget, OutOfBudgetError, Share

Values = tuple[Any, ...]
Domains = Mapping[Hashable, Values]

_MOST_STEPS = 2_000  # in looking for one value's support


class Propagator(NamedTuple):
    """A test of a constraint. `unsupported` gives values that one of its variables must lose."""

    constraint: LabelledConstraint
    unsupported: Callable[[LabelledConstraint, Hashable, Domains, Budget], Values]
    cost: int  # to a person who checks it: how many variables they must think of at once


def propagators(constraint: LabelledConstraint) -> Iterator[Propagator]:
    """The tests of a constraint. All-different has too many assignments to try, so has its own."""
    scope = constraint.label.variables
    width = len(set(scope))
    if type(constraint.constraint) is AllDifferentConstraint and width == len(scope):
        yield Propagator(constraint, _taken, 2)
        if width > 2:
            yield Propagator(constraint, _needed_by_others, width)
    else:
        yield Propagator(constraint, _without_support, width)


def _without_support(
    constraint: LabelledConstraint, variable: Hashable, domains: Domains, budget: Budget
) -> Values:
    own = {each: domains[each] for each in constraint.label.variables}
    lost = []
    for value in domains[variable]:
        own[variable] = (value,)
        try:
            if not _can_hold(constraint, own, budget):
                lost.append(value)
        except OutOfBudgetError:
            budget.spend(0)
            break  # the other values would be as hard
        except Exception:
            # Another constraint may keep the search from these values, as `b != 0` does for
            # `a % b == 0`. If none does, the search meets the same fault, and reports it.
            continue
    return tuple(lost)


def _can_hold(constraint: LabelledConstraint, domains: Domains, budget: Budget) -> bool:
    if prod(map(len, domains.values())) > _MOST_STEPS:
        budget.spend(max(map(len, domains.values())))  # for a forward check, which takes no step
        # The library's search prunes a sum by its bounds, and so may finish all the same.
        found = solutions_of(CSP(domains, (constraint,)), Share(budget, _MOST_STEPS))
        return next(found, None) is not None
    for values in product(*domains.values()):
        budget.spend()
        if holds(constraint, dict(zip(domains, values, strict=True))):
            return True
    return False


def _taken(
    constraint: LabelledConstraint, variable: Hashable, domains: Domains, budget: Budget
) -> Values:
    """For all-different: the values that are the last of another variable."""
    budget.spend()
    others = (domains[each] for each in constraint.label.variables if each != variable)
    taken = [values[0] for values in others if len(values) == 1]
    return tuple(value for value in domains[variable] if value in taken)


def _needed_by_others(
    constraint: LabelledConstraint, variable: Hashable, domains: Domains, budget: Budget
) -> Values:
    """For all-different: the values without which the other variables have no matching."""
    others = [domains[each] for each in constraint.label.variables if each != variable]
    budget.spend(len(others))
    # Only k variables with k values among them can need any, and none of them has more than k.
    others.sort(key=len)
    while others and len(others[-1]) > len(others):
        others.pop()
    owners: dict[Any, int] = {}
    if not all(_augment(index, others, owners) for index in range(len(others))):
        return domains[variable]
    needed = set(owners)
    # A value can be spared if its owner can move to one that is free, or that can be spared.
    while spared := {value for value in needed if not needed.issuperset(others[owners[value]])}:
        needed -= spared
    return tuple(value for value in domains[variable] if value in needed)


def _augment(start: int, domains: list[Values], owners: dict[Any, int]) -> bool:
    """Gives one more variable a value of its own, by the shortest augmenting path."""
    paths: deque[tuple[int, dict[Any, int]]] = deque([(start, {})])
    seen = set()
    while paths:
        index, changes = paths.popleft()
        for value in domains[index]:
            if value not in owners:
                owners.update(changes | {value: index})
                return True
        for value in domains[index]:
            if value not in seen:
                seen.add(value)
                paths.append((owners[value], changes | {value: index}))
    return False
