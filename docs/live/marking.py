"""This checks an exercise: your function, against what the answer's gives on some cases."""

from collections.abc import Callable, Iterable
from typing import Any


def shown(value: object) -> str:
    """Equal values come out the same, such as a set in any order, or 6.0 and 6."""
    if isinstance(value, set | frozenset):
        return "{" + ", ".join(sorted(map(repr, value))) + "}"
    return repr(int(value) if isinstance(value, float) and value.is_integer() else value)


def spelt(argument: Any) -> str:
    if not hasattr(argument, "board"):
        return repr(argument)
    from models.maze import write_position

    return f"the game {write_position(argument, glyphs=True)}"


def verdict(function: Callable[..., Any], cases: Any, results: Iterable[str]) -> tuple[str, Any]:
    """What to say, and the first case that fails."""
    for case, right in zip(cases, results, strict=True):
        call = f"{function.__name__}({', '.join(map(spelt, case))})"
        try:
            given = shown(function(*case))
        except Exception as error:
            error.add_note(f"This happened in {call}.")
            raise
        if given != right:
            return f"Not yet: {call} should be {right}, and yours is {given}.", case
    return f"Right, in all {len(cases)} cases.", None
