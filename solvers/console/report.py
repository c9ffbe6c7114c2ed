"""The output formats: an answer in words, as a line of JSON, and as a picture.

Each format is made from the answer's View (solvers/protocol.py) by a function in core/answers.py.
A new one needs such a function, a field of `Output` that `is_data` knows of, an option of that name
in `output_options` (arguments/options.py), and a branch in `Report.tell`.
"""

import sys
from pathlib import Path
from typing import NamedTuple

from solvers.console.terminal import Terminal, say
from solvers.core.answers import details, draw, report, view_of

MAX_PICTURES = 50


class Output(NamedTuple):
    """The forms that the user asked for."""

    json: bool = False
    svg: Path | None = None
    max_pictures: int = MAX_PICTURES

    @property
    def is_data(self) -> bool:
        """Whether answers are written for a program to read, in place of words or verdicts."""
        return self.json


class Report(Terminal):
    """Writes each answer in the formats that were asked for."""

    def __init__(self, output: Output, stem: str, noun: str = "") -> None:
        """Pictures are named after the `stem`. A `noun`, such as Case, numbers the answers."""
        super().__init__()
        self._output, self._stem, self._noun = output, stem, noun
        self._pictures = 0
        self.may_wait = True  # for the next case, or on a search

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        if self._pictures > self._output.max_pictures:
            drawn = f"Drew only the first {self._output.max_pictures:,} of {self._pictures:,} cases"
            say(f"{drawn}; --max-pictures raises the limit.")

    def tell(self, answer: object, number: int, **keys: object) -> None:
        self.draw(answer, number)
        if self._output.json:
            import json

            case = {"case": number} if self._noun else {}
            self.write(json.dumps(case | keys | details(answer)) + "\n")
        else:
            self.show(report(answer, self._label(number)))
        if self.may_wait:
            sys.stdout.flush()

    def draw(self, answer: object, number: int) -> None:
        if self._output.svg is None:
            return
        self._pictures += 1
        if self._pictures <= self._output.max_pictures:
            from solvers.core.files import write_whole

            picture = draw(answer, self._label(number) + view_of(answer).title(answer))
            write_whole(self._output.svg, {f"{self._stem}-{number}.svg": picture.svg.encode()})

    def _label(self, number: int) -> str:
        return f"{self._noun} {number}: " if self._noun else ""
