"""The reader's function against the answer's, on the answer's cases."""

import reprlib
from contextlib import suppress
from typing import Any

from docs.live.outputs import Outputs


def check(name: str, theirs: dict[str, Any], answer: dict[str, Any], outputs: Outputs) -> None:
    if not callable(theirs.get(name)):
        outputs.add("wrong", f"Not yet: keep the function's name, {name}.")
        return
    for case in answer["cases"]:
        call = f"{name}({', '.join(map(_spelt, case))})"
        try:
            given = theirs[name](*case)
        except Exception:
            outputs.add("wrong", f"Not yet: {call} raises an error.")
            raise
        if given != (right := answer[name](*case)):
            outputs.add("wrong", f"Not yet: {call} should be {right!r}, and yours is {given!r}.")
            _draw(case[0], outputs)
            return
    outputs.add("right", f"Right, in all {len(answer['cases'])} cases.")


def _spelt(argument: object) -> str:
    if hasattr(argument, "board"):
        return "the game below"
    return repr(argument) if isinstance(argument, tuple) else reprlib.repr(argument)


def _draw(argument: object, outputs: Outputs) -> None:
    from solvers import draw  # not before now: the reader may have edited the package

    if not isinstance(argument, str):
        with suppress(TypeError):
            outputs.add("picture", "The case that fails", svg=draw(argument).svg)
