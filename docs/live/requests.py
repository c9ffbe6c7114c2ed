"""The one door from a page into Python: JSON in, JSON out."""

import json
from importlib import import_module
from time import monotonic
from typing import Any

from docs.live import downloads
from docs.live.blame import Watch
from docs.live.chapter import Chapter
from docs.live.interrupts import interruptibly
from docs.live.outputs import Echo
from docs.live.workbench import Workbench

_chapter = Chapter()
_workbench = Workbench()


def handle(text: str, report: Watch, echo: Echo | None = None) -> str:
    request, due = json.loads(text), monotonic()

    def watch(task: str, done: float | None) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + 0.1
            report(task, done)

    try:
        return json.dumps({"reply": interruptibly(lambda: _reply(request, watch, echo))})
    except KeyboardInterrupt:
        return json.dumps({"stopped": True})
    except downloads.FailedError as error:
        return json.dumps({"failed": f"{error} could not be fetched"})


def _reply(request: dict[str, Any], watch: Watch, echo: Echo | None) -> object:
    if request["kind"] == "run":
        return _chapter.run(request["cells"], request["index"], watch, echo)
    if request["kind"] == "step":
        return _chapter.step(request["cells"], watch, **request["asked"])
    if request["kind"] == "model":
        return _workbench.run(request["code"], request["args"], request["on"], watch, echo)
    if request["kind"] == "model step":
        return _workbench.step(request["index"])
    playground = import_module("docs.live.playground")
    if request["kind"] == "edit":
        return playground.edited(request["puzzle"], request["state"], request["action"])
    return playground.answered(request["puzzle"], request["state"], watch, request["inFull"])
