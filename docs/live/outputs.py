"""What a run shows: text, pictures and tracebacks, in the order in which they come."""

import io
import json
import re
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout

_MOST_CHARACTERS = 50_000
_MOST_PICTURES = 20
_OURS = re.compile(r"docs/live/|importlib|/ast\.py")

Echo = Callable[[str], None]


class Outputs(io.TextIOBase):
    def __init__(self, echo: Echo | None = None) -> None:
        """`echo` gets each piece at once, as JSON, since a run that is stopped never replies."""
        self._echo = echo
        self.items: list[dict[str, str]] = []
        self._room = _MOST_CHARACTERS

    def add(self, kind: str, text: str, **more: str) -> None:
        item = {"kind": kind, "text": text, **more}
        if self._echo:
            self._echo(json.dumps(item))
        if kind == "text" and self.items and self.items[-1]["kind"] == "text":
            self.items[-1]["text"] += text
        else:
            self.items.append(item)

    def write(self, text: str) -> int:
        if text and self._room > 0:
            self.add("text", text[: self._room])
            self._room -= len(text)
            if self._room <= 0:
                self.add("note", f"Only the first {_MOST_CHARACTERS:,} characters are shown.")
        return len(text)

    def show(self, value: object) -> None:
        """As at the prompt, but whatever can draw itself is drawn."""
        draw = getattr(type(value), "_repr_svg_", None)  # of its type, for it may be a class itself
        if draw and len(self.items) < _MOST_PICTURES and (picture := draw(value)):
            self.add("picture", repr(value)[:200], svg=picture)
        elif value is not None:
            self.write(f"{value!r}\n")

    def fail(self, error: BaseException) -> None:
        """The traceback, less the frames that only ran the example."""
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [frame for frame in report.stack if not _OURS.search(frame.filename)]
        self.add("error", "".join(report.format()))

    @contextmanager
    def capturing(self) -> Iterator[None]:
        hook, sys.displayhook = sys.displayhook, self.show
        try:
            with redirect_stdout(self), redirect_stderr(self):
                yield
        finally:
            sys.displayhook = hook

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Warnings become notes, even from a block that runs unseen: some are given only once."""

        def note(message: Warning | str, *_: object, **__: object) -> None:
            self.add("note", re.sub("^note:", "Note:", str(message)))

        with warnings.catch_warnings():
            warnings.showwarning = note
            yield
