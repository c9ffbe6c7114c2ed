"""What a constraint problem is made of, beyond python-constraint's own `Problem`.

variable    a choice to make
domain      the values that a variable may take
constraint  a test on the values of some variables
solution    a value for every variable, with which every constraint holds
"""

from collections.abc import Callable

from constraint import FunctionConstraint


class Rule(FunctionConstraint):  # type: ignore[misc]
    """A constraint with a name, so that a trace can say which one acted.

    `holds` is called with the values of its variables, and may also be given as `function`.
    With `assigned=False` it is called before they all have one, with `Unassigned` for the rest.
    """

    def __init__(
        self,
        name: str,
        holds: Callable[..., bool] | None = None,
        assigned: bool = True,
        *,
        function: Callable[..., bool] | None = None,
    ) -> None:
        if (holds is None) == (function is None):
            raise TypeError("expected the rule's test once, as holds or as function")
        super().__init__(function if holds is None else holds, assigned)
        self.name = name
