"""Standard output and standard error, and a progress bar that keeps out of their way."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, ClassVar, Self

if TYPE_CHECKING:
    from rich.progress import Progress

    from solvers.display.styled import Text

_DELAY = 0.5  # seconds before a bar appears
_REDRAW = 0.1


def say(message: str) -> None:
    """A line on standard error, after the results so far. The answer outlives that stream."""
    with suppress(OSError):
        if Terminal.current:
            Terminal.current.clear()
    try:
        if sys.stderr:
            print(message, file=sys.stderr, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())


class Terminal:
    """Within `with`, results go to `write` or `show`, and news of the work goes to `watch`."""

    current: "ClassVar[Terminal | None]" = None

    def __init__(self) -> None:
        self.watched = sys.stderr is not None and sys.stderr.isatty()
        self.write: Callable[[str], object] = sys.stdout.write
        self._due = time.monotonic() + _DELAY
        self._bar: Progress | None = None
        self._held: list[str] = []
        self._has_shown = False

    def __enter__(self) -> Self:
        Terminal.current = self
        return self

    def __exit__(self, *_: object) -> None:
        Terminal.current = None
        self.clear()

    def show(self, text: "Text") -> None:
        """One block, after a blank line if it is not the first, in what the terminal can show."""
        from solvers.display.styled import in_ascii
        from solvers.display.words import escaped

        fit = str if (sys.stdout.encoding or "utf").lower().startswith("utf") else in_ascii
        if self._has_shown:
            self.write("\n")
        self._has_shown = True
        if not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
            self.write(fit(str(text)) + "\n")
            return
        # rich knows what each terminal understands, the classic Windows console included.
        import rich.console
        import rich.text

        self.clear()
        spans = ((fit(escaped(part)), look.terminal) for part, look in text.spans)
        styled = rich.text.Text.assemble(*spans)
        rich.console.Console(soft_wrap=True).print(styled)

    def watch(self, task: str, done: float | None) -> None:
        if self.is_due():
            self._redraw(task, done)

    def is_due(self) -> bool:
        return self.watched and time.monotonic() >= self._due

    def _redraw(self, task: str, done: float | None) -> None:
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
