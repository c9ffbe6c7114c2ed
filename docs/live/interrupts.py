"""Stop, which reaches Python as Ctrl-C does, again and again until the request ends."""

import signal
import time
import traceback
from collections.abc import Callable
from types import FrameType

# These would leave a library, a table or a source file half made.
_UNBROKEN = {"importlib._bootstrap", "docs.live.downloads", "docs.live.sources"}


def interruptibly(work: Callable[[], object]) -> object:
    signal.signal(signal.SIGINT, _interrupt)  # each time, as an example may have set its own
    time.sleep = _sleep  # type: ignore[assignment]
    return work()


def _sleep(seconds: float) -> None:
    """A browser's own sleep is a busy wait too, but one that no signal ends."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def _interrupt(_: int, frame: FrameType | None) -> None:
    for caller, _line in traceback.walk_stack(frame):
        if caller.f_globals.get("__name__") in _UNBROKEN:
            return
        if caller.f_code is interruptibly.__code__:
            raise KeyboardInterrupt
