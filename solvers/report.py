"""Answers on their way out: in words, as lines of JSON, and as pictures."""

import sys
from pathlib import Path
from typing import NamedTuple

from models.lettering import BOLD, in_ascii, paint, unpainted
from solvers.errors import writing_in
from solvers.protocol import Explainer, Presenter, T
from solvers.terminal import Terminal, wants_colour

MAX_PICTURES = 50


class Output(NamedTuple):
    """The forms that the user asked for."""

    json: bool = False
    svg: Path | None = None
    max_pictures: int = MAX_PICTURES


class Report(Terminal):
    def __init__(self, output: Output, stem: str = "") -> None:
        super().__init__()
        self._output, self._stem = output, stem
        self._shown = self._pictures = 0

    def __exit__(self, *_: object) -> None:
        self.clear()
        if self._pictures > self._output.max_pictures:
            drawn = f"Drew only the first {self._output.max_pictures:,} of {self._pictures:,} cases"
            print(f"{drawn}; --max-pictures raises the limit.", file=sys.stderr)

    def show(self, text: str) -> None:
        """One block, after a blank line if it is not the first, in what the terminal can show."""
        if not wants_colour():
            text = "\n".join(line.rstrip() for line in unpainted(text).split("\n"))
        if not sys.stdout.encoding.lower().startswith("utf"):
            text = in_ascii(text)
        self.write("\n" * bool(self._shown) + text + "\n")
        self._shown += 1

    def aside(self, text: str) -> None:
        """A hint for a person who may have meant something else."""
        if not self._output.json:
            self.clear()
            print(text, file=sys.stderr)

    def tell(self, explainer: Explainer[T], answer: T, title: str, **keys: object) -> None:
        if self._output.json:
            import json

            self.write(json.dumps(keys | explainer.details(answer)) + "\n")
        else:
            self.show(f"{paint(title, BOLD)}\n{explainer.explain(answer)}".rstrip())

    def draw(self, presenter: Presenter[T], answer: T, title: str, number: int) -> None:
        folder = self._output.svg
        if folder is None:
            return
        self._pictures += 1
        if self._pictures > self._output.max_pictures:
            return
        from models.drawing import titled

        with writing_in(folder):
            path = folder / f"{self._stem}-{number}.svg"
            path.write_text(titled(title, *presenter.picture(answer)), "utf-8")
