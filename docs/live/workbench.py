"""The workbench: `puzzles run` on the editor's text, and the steps of its search."""

import shlex
import traceback
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from docs.live.blame import Watch
from docs.live.outputs import Echo, Outputs

_FILE = "model.py"

Reply = dict[str, object]


class Workbench:
    """Only `run` runs the reader's file. Steps come from the trace that it left."""

    def __init__(self) -> None:
        self._trace: Any = None

    def run(self, code: str, arguments: str, on: str, watch: Watch, echo: Echo | None) -> Reply:
        """`on` names the switches, with commas between."""
        from solvers import draw, explain  # not before now: a chapter's reader may edit them

        self._trace, outputs = None, Outputs(echo)
        reply: Reply = {"outputs": outputs.items}
        try:
            with outputs.capturing(), outputs.noting():
                answer = _solved(code, arguments, on, watch)
                alone = _without_trace(answer)
                reply["answer"] = explain(alone)
                reply["picture"] = draw(alone).svg
                if answer.trace and answer.trace.steps:
                    self._trace = answer.trace
                    reply["search"] = self.step(0)
        except (Exception, SystemExit) as error:
            outputs.add("error", _described(error))
        return reply

    def step(self, index: int) -> Reply | None:
        """None if Python has been started afresh since the run."""
        from solvers import draw, explain

        if self._trace is None:
            return None
        now = self._trace.at(index)
        totals = (f"{name.replace('_', ' ')} {n:,}" for name, n in now.effort.items())
        return {
            "count": len(now.steps),
            "words": explain(now),
            "picture": draw(now, framed=False).svg,
            "notes": [*now.notes, f"Totals: {', '.join(totals)}."],
        }


def _solved(code: str, arguments: str, on: str, watch: Watch) -> Any:
    from solvers import run

    try:
        words = shlex.split(arguments)
    except ValueError as error:
        raise ValueError(f"The arguments cannot be read: {str(error).lower()}.") from None
    switches = {name: name in on.split(",") for name in ("count", "explain", "trace")}
    with TemporaryDirectory() as folder, chdir(folder):
        Path(_FILE).write_text(code, "utf-8")
        return run(_FILE, *words, watch=watch, **switches)


def _without_trace(answer: Any) -> Any:
    """The stepper shows the search, so the text and the picture need not."""
    if not answer.trace:
        return answer
    if answer.kind == "permutations":
        return replace(answer, result=replace(answer.result, trace=None))
    return replace(answer, trace=None)


def _described(error: BaseException) -> str:
    """The reader's own frames and the error. A model that is refused gets only the reason."""
    from solvers import describe_error

    files = {frame.filename for frame in traceback.extract_tb(error.__traceback__)}
    if isinstance(error, ValueError) and _FILE not in files:
        return str(error)
    return describe_error(error, lambda frame: frame.f_code.co_filename == _FILE)
