"""An exercise's mark, as the page shows it."""

from contextlib import suppress
from typing import Any

from docs.live.marking import shown, verdict
from docs.live.outputs import Outputs


def check(name: str, theirs: dict[str, Any], answer: dict[str, Any], outputs: Outputs) -> None:
    if not callable(theirs.get(name)):
        outputs.add("wrong", f"Not yet: keep the function's name, {name}.")
        return
    results = (shown(answer[name](*case)) for case in answer["cases"])
    words, failed = verdict(theirs[name], answer["cases"], results)
    mark, *evidence = words.splitlines()
    outputs.add("wrong" if failed else "right", mark)
    for line in evidence:
        outputs.add("note", line)
    if failed and not isinstance(failed[0], str):
        from solvers import draw  # not before now: the reader may have edited the package

        with suppress(TypeError):
            outputs.add("picture", "The case that fails", svg=draw(failed[0]).svg)
