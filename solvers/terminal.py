"""Standard output, and a progress bar that keeps out of its way."""

import io
import os
import sys
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from rich.progress import Progress

# Told what is being done, and how much of it is done (0 to 1, or None if that is unknown).
Watcher = Callable[[str, float | None], None]

_PATIENCE = 0.5  # seconds before a bar appears
_REDRAW = 0.1


def unwatched(task: str, done: float | None) -> None:
    """The watcher for callers who want no progress."""


def prepare_output() -> None:
    """Write in blocks unless someone is watching, and never fail on a character."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(
            errors="backslashreplace", write_through=False, line_buffering=sys.stdout.isatty()
        )


def wants_colour() -> bool:
    dumb = os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not dumb and not os.environ.get("NO_COLOR")


class Terminal:
    """Within `with`, results go to `write` and news of the work goes to `watch`."""

    def __init__(self) -> None:
        self.watched = sys.stderr.isatty()
        self.write: Callable[[str], object] = sys.stdout.write
        self._due = time.monotonic() + _PATIENCE
        self._bar: Progress | None = None
        self._held: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def is_due(self) -> bool:
        return self.watched and time.monotonic() >= self._due

    def watch(self, task: str, done: float | None) -> None:
        if not self.is_due():
            return
        if self._held:
            self.clear()
        self._bar = self._bar or _new_bar()
        self._bar.tasks[0].total = None if done is None else 1
        self._bar.update(self._bar.task_ids[0], description=task, completed=done)
        self._bar.start()
        self._bar.refresh()
        if sys.stdout.isatty():  # results would run into the bar, so they wait for its next redraw
            self.write = self._held.append
        self._due = time.monotonic() + _REDRAW

    def clear(self) -> None:
        """Take the bar down, and let out what was waiting behind it."""
        if self._bar:
            self._bar.stop()
            self._bar = None
        self.write = sys.stdout.write
        self.write("".join(self._held))
        self._held.clear()
        sys.stdout.flush()


def _new_bar() -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    bar = Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(30),
        TaskProgressColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    )
    bar.add_task("")
    return bar
