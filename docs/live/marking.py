"""This checks an exercise: your function, against what the answer's gives on some cases.

A model is marked by what the solver finds for it, so the names inside it do not matter.
"""

import inspect
import re
import warnings
from collections.abc import Callable, Iterable
from math import inf
from typing import Any

_SECONDS = 5  # for one model, which may be endless
_MOST_COUNTED = 500  # solutions
_MOST_LISTED = 4  # solutions, in a counterexample
_REFUSED = "a model that the solver refuses"
_IF_TOO_FEW = {
    "constraints": "Is a constraint too strict, or a domain too small?",
    "graph": "Is a move missing or too costly, or does a heuristic overestimate?",
    "permutations": "Is a move missing or wrong? The solver's text numbers points from 1.",
}


def _is_model(value: object) -> bool:
    """By its class's name, so that no other kind's library is loaded."""
    first = value[0] if isinstance(value, tuple) and len(value) == 2 else value
    return any(kind.__name__ in ("Problem", "StateSpace", "Puzzle") for kind in type(first).__mro__)


def _solved(value: object) -> tuple[Any, list[str]]:
    """For a model, the solver's answer and its notes. Those help only if the model is wrong."""
    if not _is_model(value):
        return None, []
    from solvers import ModelError, solve

    solutions = _MOST_COUNTED + 1 if hasattr(value, "addConstraint") else None
    with warnings.catch_warnings(record=True, action="always") as notes:
        try:
            is_position = isinstance(value, tuple)
            answer = solve(value, solutions=solutions, count=is_position, seconds=_SECONDS)
        except ModelError as refusal:
            return _REFUSED, [str(refusal)]
    return answer, [str(note.message) for note in notes or ()]


def shown(value: object) -> str:
    """Equal values come out the same, such as a set in any order, or 6.0 and 6."""
    return _in_words(value, _solved(value)[0])


def _in_words(value: object, answer: Any) -> str:
    if isinstance(answer, str):
        return answer
    if answer is not None:
        return f"a model {_finding(answer)}"
    if isinstance(value, set | frozenset):
        return "{" + ", ".join(sorted(map(repr, value))) + "}"
    return repr(int(value) if isinstance(value, float) and value.is_integer() else value)


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _finding(answer: Any) -> str:
    """What every right model of a case has in common."""
    if answer.solved is None or any("search stopped at" in each for each in answer.reasons):
        return f"whose search did not end in {_SECONDS} seconds"
    if answer.kind == "constraints":
        if len(answer.values) > _MOST_COUNTED:
            return f"with over {_MOST_COUNTED} solutions"
        return f"with {_counted(len(answer.values), 'solution')}"
    if answer.kind == "graph":
        return f"whose cheapest path costs {answer.cost:g}" if answer.solved else "with no path"
    if answer.result is None:
        return "with no position to solve: return (puzzle, position)"
    positions = _counted(answer.count, "position")
    if not answer.solved:
        return f"with {positions} and no solution"
    return f"with {positions} and a shortest solution of {_counted(_length(answer), 'move')}"


def _length(answer: Any) -> int:
    return len(answer.result.steps[0])


def _evidence(answer: Any, right: str) -> list[str]:
    """What a wrong model allows and should not, or the solver's reasons for finding nothing."""
    if not answer.solved:
        return [*answer.reasons, *([] if answer.solved is None else [_IF_TOO_FEW[answer.kind]])]
    figure = re.search(r"(?:costs|solution of|with(?= \d+ solution)) (\d+)", right)
    if answer.kind == "constraints":
        count = int(figure[1]) if figure else 0
        if len(answer.values) <= count:
            return [f"It misses some solutions. {_IF_TOO_FEW['constraints']}"]
        if count >= _MOST_LISTED:
            return ["It allows too much. Is a rule missing, or is one arrangement counted twice?"]
        lead = f"Here are {count + 1} of them. At least one breaks a rule, or repeats another:"
        listed = map(str, answer.solutions[: count + 1])
        return [lead if count else "It allows this, which breaks a rule:", *listed]
    least = int(figure[1]) if figure else inf
    if answer.kind == "graph":
        if answer.cost > least:
            return [_IF_TOO_FEW["graph"]]
        path = " -> ".join(map(repr, answer.states))
        return ["It allows this path, which breaks a rule or costs too little:", path]
    if not answer.moves:
        return ["The position equals the look, which should be that of the solved puzzle."]
    if _length(answer) < least:
        return [f"It is solved by {answer.moves}. Try that on the real puzzle."]
    return ["Try each move with after(), and check which points look alike."]


def spelt(argument: Any) -> str:
    if not hasattr(argument, "board"):
        return repr(argument)
    from models.maze import write_position

    return f"the game {write_position(argument, glyphs=True)}"


def verdict(function: Callable[..., Any], cases: Any, results: Iterable[str]) -> tuple[str, Any]:
    """What to say, and the first case that fails."""
    for case, right in zip(cases, results, strict=True):
        named = zip(inspect.signature(function).parameters, map(spelt, case), strict=False)
        call = f"{function.__name__}({', '.join(map('='.join, named))})"
        try:
            value = function(*case)
            answer, notes = _solved(value)
            given = _in_words(value, answer)
        except Exception as error:
            error.add_note(f"This happened in {call}.")
            raise
        if given != right:
            words = f"Not yet: {call} should be {right}, and yours is {given}."
            if value is None:
                notes.append("Does your function lack a return?")
            evidence = [] if answer is None or answer is _REFUSED else _evidence(answer, right)
            return "\n".join([words, *evidence, *notes]), case
    return f"Right, in all {len(cases)} cases.", None
