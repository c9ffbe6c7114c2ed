"""Each chapter as two Jupyter notebooks: one to hand out, and one with the answers."""

import ast
import base64
import doctest
import html
import inspect
import io
import json
import re
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from docs.live import marking
from docs.live.searches import SEARCHES
from docs.tools.fences import EXERCISE, FENCE, QUOTE

CHAPTERS = "mahjong", "maze", "cube", "search", "choosing", "constraints", "states", "puzzle"

Cell = tuple[str, str]  # markdown or code, and its source

_ANSWER = re.compile(r"<details.*?</summary>(?P<inside>.*?)</details>", re.DOTALL)
_PICTURE = re.compile(r"!\[(?P<alt>[^\]]*)\]\((?P<path>[./\w-]+\.svg)\)")
_LINK = re.compile(r"(?<!!)\[([^\]]+)\]\((?!https?:)[^)]*\)")
_ON_THE_SITE = (
    "This notebook is a chapter of the `puzzles` textbook, and needs that package installed. Run"
    " its cells in order. A block that starts with a file's name is quoted from the package, and"
    " is not run."
)
_SETUP = """import models

assert hasattr(models, "__path__"), f"Rename {models.__file__}: it hides the package's own models."
"""
_STEPPER = """from solvers import draw
from solvers.{puzzle} import trace

# In place of the site's stepper: change the step's number or the case, and run this again.
draw(trace({case!r}).at(5))"""


def offered(page: Path, text: str) -> str:
    """Writes the notebooks beside the page, and returns its text with links to them."""
    plain, answered = (page.with_name(f"{page.stem}{end}.ipynb") for end in ("", "-answers"))
    for path in plain, answered:
        path.write_text(json.dumps(notebook(page, path == answered), indent=1), "utf-8")
    links = [
        f'<a href="{path.name}" download>{words}</a>'
        for path, words in [(plain, "a Jupyter notebook"), (answered, "one with the answers")]
    ]
    title, _, rest = text.partition("\n")
    return f"{title}\n\nThis chapter is also {links[0]}, and {links[1]}.\n{rest}"


def notebook(page: Path, with_answers: bool) -> dict[str, object]:
    title, _, text = page.read_text("utf-8").partition("\n")
    setup = [("code", _SETUP)]
    setup += [("code", inspect.getsource(marking))] if EXERCISE in text else []
    cells = [("markdown", f"{title}\n\n{_ON_THE_SITE}"), *setup]
    cells += _Converter(page, with_answers).cells(text)
    to_run: dict[str, object] = {"execution_count": None, "outputs": []}
    return {
        "cells": [
            {"id": f"cell-{n}", "cell_type": kind, "metadata": {}, "source": source.strip()}
            | (to_run if kind == "code" else {})
            for n, (kind, source) in enumerate(cells)
            if source.strip()
        ],
        "metadata": {
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
            "language_info": {
                "name": "python",
                "file_extension": ".py",
                "nbconvert_exporter": "python",
            },
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }


class _Converter:
    """It runs the chapter as it goes, so that a check can do without the answer's code."""

    def __init__(self, page: Path, with_answers: bool) -> None:
        self._page, self._with_answers = page, with_answers
        self._names: dict[str, Any] = {}
        self._exercise = ""  # the function that the last block left for the reader to finish

    def cells(self, text: str) -> Iterator[Cell]:
        for index, part in enumerate(_ANSWER.split(text)):
            yield from self._answer(part) if index % 2 else self._blocks(part)

    def _answer(self, text: str) -> Iterator[Cell]:
        name, first, cells = self._exercise, FENCE.search(text), list(self._blocks(text))
        if not (name and first):
            yield from [("markdown", "**Answer.**"), *cells] if self._with_answers else ()
            return
        results = [marking.shown(self._names[name](*case)) for case in self._names["cases"]]
        statements = ast.parse(first["code"]).body
        others = [ast.unparse(each) for each in statements if getattr(each, "name", "") != name]
        check = "code", "\n".join([*others, f"print(verdict({name}, cases, {results!r})[0])"])
        yield from [("markdown", "**Answer.**"), *cells, check] if self._with_answers else [check]

    def _blocks(self, text: str) -> Iterator[Cell]:
        start = 0
        for fence in FENCE.finditer(text):
            code = fence["code"]
            if fence["language"] in ("python", "pycon") and not QUOTE.match(code):
                yield from self._prose(text[start : fence.start()])
                for each in _at_the_prompt(code) if fence["language"] == "pycon" else [code]:
                    with redirect_stdout(io.StringIO()):
                        exec(each, self._names)
                    yield "code", each
                is_exercise, start = code.startswith(EXERCISE), fence.end()
                self._exercise = re.findall(r"(?m)^def (\w+)", code)[-1] if is_exercise else ""
        yield from self._prose(text[start:])

    def _prose(self, text: str) -> Iterator[Cell]:
        def embedded(picture: re.Match[str]) -> str:
            """As HTML, since markdown-it refuses SVG data in a Markdown picture."""
            data = base64.b64encode((self._page.parent / picture["path"]).read_bytes()).decode()
            alt = html.escape(picture["alt"])
            return f'<img src="data:image/svg+xml;base64,{data}" alt="{alt}">'

        for index, part in enumerate(re.split(r"!\[.*\]\(.*/(\w+)-trace\.svg\)", text)):
            if index % 2:
                yield "code", _STEPPER.format(puzzle=part, case=SEARCHES[part].case)
            else:
                yield "markdown", _PICTURE.sub(embedded, _LINK.sub(r"\1", part))


def _at_the_prompt(session: str) -> Iterator[str]:
    """A notebook shows only a cell's last value, so a cell ends wherever the prompt printed."""
    code = ""
    for step in doctest.DocTestParser().get_examples(session):
        code += step.source
        if step.want:
            yield code
            code = ""
    yield code
