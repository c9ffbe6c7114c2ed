"""Arc consistency that records why each value went, and the chain behind an empty domain.

It is AC-3 (Mackworth, 1977) in rounds. A round runs only the cheapest propagators that are
waiting, all on the same domains, so that each value goes for a simple reason and an early one.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from solvers.constraints.csp import CSP, Label
from solvers.constraints.engine.supports import Domains, Propagator, Values, propagators
from solvers.core.budget import Budget, OutOfBudgetError


class Deduction(NamedTuple):
    """No solution gives the variable these values, by one constraint and the deductions before."""

    variable: Hashable
    removed: Values
    left: Values  # its domain afterwards
    cause: Label


class Removal(NamedTuple):
    """Values that a variable loses, and the propagator that shows it."""

    variable: Hashable
    values: Values
    propagator: Propagator


def deductions(csp: CSP, budget: Budget) -> tuple[Deduction, ...]:
    """As far as propagation goes, or as far as it got within the budget."""
    return as_deductions(csp.domains, propagate(csp, budget)[0])


def as_deductions(domains: Domains, removals: Iterable[Removal]) -> tuple[Deduction, ...]:
    """Each removal, with what it leaves."""
    left = dict(domains)
    chain = []
    for variable, values, propagator in removals:
        left[variable] = _without(left[variable], values)
        chain.append(Deduction(variable, values, left[variable], propagator.constraint.label))
    return tuple(chain)


def propagate(csp: CSP, budget: Budget) -> tuple[list[Removal], Domains]:
    """The removals and the domains that they leave. It stops at an empty one, or at the budget."""
    domains = dict(csp.domains)
    removals = []
    with suppress(OutOfBudgetError):
        for removal in _removals(csp, domains, budget):
            removals.append(removal)
    return removals, domains


def _removals(csp: CSP, domains: dict[Hashable, Values], budget: Budget) -> Iterator[Removal]:
    every = [each for constraint in csp.constraints for each in propagators(constraint)]
    watching = defaultdict(list)
    waiting = defaultdict(set)  # by cost
    for index, propagator in enumerate(every):
        waiting[propagator.cost].add(index)
        for variable in propagator.constraint.label.variables:
            watching[variable].append(index)
    while waiting:
        cheapest = [every[index] for index in sorted(waiting.pop(min(waiting)))]
        for variable, values, propagator in _round(cheapest, domains, budget):
            left = _without(domains[variable], values)
            lost = _without(domains[variable], left)  # the round may have taken some already
            if not lost:
                continue
            domains[variable] = left
            yield Removal(variable, lost, propagator)
            if not left:
                return
            for index in watching[variable]:
                waiting[every[index].cost].add(index)


def _round(waiting: Iterable[Propagator], domains: Domains, budget: Budget) -> list[Removal]:
    """What each propagator removes. A removal that empties a domain is the only one needed."""
    found = []
    for propagator in waiting:
        scope = dict.fromkeys(propagator.constraint.label.variables)
        for variable in sorted(scope, key=lambda each: len(domains[each])):
            values = propagator.unsupported(propagator.constraint, variable, domains, budget)
            if len(values) == len(domains[variable]):
                return [Removal(variable, values, propagator)]
            if values:
                found.append(Removal(variable, values, propagator))
    return found


def trace_back(domains: Domains, removals: Sequence[Removal], budget: Budget) -> list[Removal]:
    """Of removals that end in an empty domain, only those that it depends on."""
    history = defaultdict(list)
    for index, removal in enumerate(removals):
        history[removal.variable].append(index)
    needed = set(history[removals[-1].variable])
    for index in reversed(range(len(removals))):
        if index in needed:
            variable, _, propagator = removals[index]
            earlier = {
                other: [before for before in history[other] if before < index]
                for other in propagator.constraint.label.variables
                if other != variable
            }
            reasons = _Reasons(domains, removals, index, earlier)
            with suppress(OutOfBudgetError):  # then the chain is longer than it need be
                reasons.trim(needed, budget)
            needed.update(*reasons.earlier.values())
    return [removals[index] for index in sorted(needed)]


def replayed(domains: Domains, chain: Sequence[Removal], budget: Budget) -> list[Removal]:
    """The chain, with each step taking all that it can from what the chain itself has left.

    Tracing back drops removals, and so hands a step values that it would plainly rule out too.
    """
    left = dict(domains)
    steps = []
    for variable, values, propagator in chain:
        with suppress(OutOfBudgetError):
            values += propagator.unsupported(propagator.constraint, variable, left, budget)
        kept = _without(left[variable], values)
        if lost := _without(left[variable], kept):
            steps.append(Removal(variable, lost, propagator))
        left[variable] = kept
        if not kept:
            break
    return steps


class _Reasons:
    """The earlier removals that one rests on: for each other variable, their indices."""

    def __init__(
        self,
        declared: Domains,
        removals: Sequence[Removal],
        index: int,
        earlier: dict[Hashable, list[int]],
    ) -> None:
        self.earlier = earlier
        self._declared = declared
        self._removals = removals
        self._removal = removals[index]
        self._domains = {other: self._left(other, indices) for other, indices in earlier.items()}
        self._domains[self._removal.variable] = self._removal.values

    def trim(self, needed: set[int], budget: Budget) -> None:
        """Undoes all that it can, the latest first. Those `needed` anyway cost nothing."""
        latest_first = sorted(self.earlier, key=lambda other: self.earlier[other][-1:])[::-1]
        for other in latest_first:
            self._try_undoing(other, set(self.earlier[other]) - needed, budget)
        for other in latest_first:
            for index in reversed(self.earlier[other]):
                self._try_undoing(other, {index} - needed, budget)

    def _try_undoing(self, other: Hashable, undone: set[int], budget: Budget) -> None:
        if not undone:
            return
        variable, values, propagator = self._removal
        kept = [index for index in self.earlier[other] if index not in undone]
        domains = self._domains | {other: self._left(other, kept)}
        lost = propagator.unsupported(propagator.constraint, variable, domains, budget)
        if len(lost) == len(values):
            self.earlier[other] = kept
            self._domains = domains

    def _left(self, variable: Hashable, indices: Iterable[int]) -> Values:
        lost = tuple(value for index in indices for value in self._removals[index].values)
        return _without(self._declared[variable], lost)


def _without(values: Values, lost: Values) -> Values:
    """Both are drawn from one domain, whose values may be many, and need not be hashable."""
    gone = set(map(id, lost))
    return tuple(value for value in values if id(value) not in gone)
