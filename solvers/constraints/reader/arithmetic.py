"""The library's twelve constraints on a sum or a product, by what they mean.

Its own pruning for them crashes on an emptied domain, and loses solutions when a number is
negative or below 1, or a variable is repeated. So one class with sound pruning stands for all.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from constraint import Constraint, Domain

_PLACES = 10  # the library rounds a float to so many, so that 0.1 + 0.2 is 0.3


@dataclass(eq=False)
class Arithmetic(Constraint):  # type: ignore[misc]
    """A weighted sum or a product, compared with a number or a variable, and pruned by bounds."""

    relation: str  # Exact, Min or Max, as in the library's names
    multipliers: Sequence[Any] | None  # of a sum's terms; None for a product
    limit: Any  # None if it is the last variable

    def __call__(
        self,
        variables: Sequence[Hashable],
        domains: Mapping[Hashable, Domain],
        assignments: Mapping[Hashable, Any],
        forwardcheck: Any = False,
    ) -> bool:
        bounds = [
            (assignments[variable],) * 2
            if variable in assignments
            else (min(domains[variable]), max(domains[variable]))
            for variable in variables
        ]
        least, most = bounds.pop() if self.limit is None else (self.limit, self.limit)
        low, high = map(_rounded, self._reach(bounds))
        if (low > most and self.relation != "Min") or (high < least and self.relation != "Max"):
            return False
        if not forwardcheck:
            return True
        if self.multipliers is None or not (type(low) is type(high) is type(self.limit) is int):
            return bool(self.forwardCheck(variables, domains, assignments))
        # With whole numbers nothing is rounded, so each term's own range can be worked out.
        for variable, ends, multiplier in zip(variables, bounds, self.multipliers, strict=True):
            if variable not in assignments:
                own_low, own_high = sorted(multiplier * end for end in ends)
                floor = own_low if self.relation == "Max" else least - (high - own_high)
                ceiling = own_high if self.relation == "Min" else most - (low - own_low)
                domain = domains[variable]
                for value in domain[:]:
                    if not floor <= multiplier * value <= ceiling and type(value) is int:
                        domain.hideValue(value)
                if not domain:
                    return False
        return True

    def _reach(self, bounds: Sequence[tuple[Any, ...]]) -> tuple[Any, Any]:
        """The least and the most that the terms can come to."""
        if self.multipliers is None:
            low = high = 1
            for least, most in bounds:
                corners = low * least, low * most, high * least, high * most
                low, high = min(corners), max(corners)
            return low, high
        low = high = 0
        for (least, most), multiplier in zip(bounds, self.multipliers, strict=True):
            low += multiplier * (most if multiplier < 0 else least)
            high += multiplier * (least if multiplier < 0 else most)
        return low, high


def _rounded(number: Any) -> Any:
    return round(number, _PLACES) if isinstance(number, float) else number
