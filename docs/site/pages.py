"""The Markdown pages, with what the scripts need to know written into them."""

import doctest
import json
import re
import shutil
from html import escape

from docs.live import playground
from docs.site.folders import DOCS, SITE, WORK
from docs.tools.fences import EXERCISE, FENCE, QUOTE
from solvers.protocol import unwatched

_STAGE = WORK / "pages"
# What each page is sure to import. Anything else is fetched when it is imported.
_LIBRARIES = {
    "mahjong": "constraint drawsvg",
    "maze": "networkx drawsvg",
    "cube": "mpmath sympy drawsvg",
    "choosing": "networkx",
}


def stage() -> None:
    shutil.rmtree(_STAGE, ignore_errors=True)
    code = shutil.ignore_patterns("web", "site", "live", "tools", "__pycache__")
    shutil.copytree(DOCS, _STAGE, ignore=code)
    for page in _STAGE.rglob("*.md"):
        text = page.read_text("utf-8")
        if page.parent.name == "play":
            text = f"---\nhide: [navigation, toc]\n---\n\n{text}\n{_playground(page.stem)}\n"
        elif page.stem != "wrong-answer":  # its program reads standard input
            text = FENCE.sub(_cell, text)
        libraries = _LIBRARIES.get(page.stem, "")
        page.write_text(f'{text}\n<div data-libraries="{libraries}"></div>\n', "utf-8")


def _attributes(**values: str) -> str:
    """On one line, so that Markdown leaves them alone."""
    pairs = (f'data-{name}="{escape(value)}"' for name, value in values.items())
    return " ".join(pairs).replace("\n", "&#10;").replace("`", "&#96;")


def _cell(fence: re.Match[str]) -> str:
    """The block stays as it is, for readers without JavaScript."""
    code, printed = fence["code"], ""
    if fence["language"] == "pycon":
        steps = doctest.DocTestParser().get_examples(code)
        code, printed = "".join(s.source for s in steps), "".join(s.want for s in steps)
    elif fence["language"] != "python":
        return fence[0]
    kind = "source" if QUOTE.match(code) else "exercise" if code.startswith(EXERCISE) else "example"
    data = _attributes(kind=kind, code=code.rstrip(), printed=printed.replace("<BLANKLINE>", ""))
    return f'<div class="live-cell" markdown="1" {data}>\n\n{fence[0]}\n\n</div>'


def _playground(puzzle: str) -> str:
    module = playground.module_of(puzzle)
    answered = playground.answered(puzzle, module.EXAMPLE, unwatched)
    edited = playground.edited(puzzle, module.EXAMPLE, None)
    opening = {"puzzle": puzzle, "fixtures": module.fixtures(), "edited": edited}
    opening["answered"] = answered
    [first, *_] = answered["sections"]
    (_STAGE / "play" / f"{puzzle}.svg").write_text(first["picture"], "utf-8")
    return (
        f'<div class="playground" {_attributes(opening=json.dumps(opening))}>'
        "<p>The playground needs JavaScript, and a web server. This is its example.</p>"
        f"<pre><code>{escape(first['command'])}</code></pre>"
        f'<img class="live-paper" src="{puzzle}.svg" alt="{escape(first["title"])}"></div>'
    )


def add_short_addresses() -> None:
    """So that play/maze leads to play/maze.html on any host."""
    for puzzle in playground.PUZZLES:
        (folder := SITE / "play" / puzzle).mkdir(exist_ok=True)
        (folder / "index.html").write_text(
            f'<!doctype html><html lang="en"><title>{puzzle}</title><link rel="icon" href="data:,">'
            f'<script>location.replace("../{puzzle}.html" + location.hash)</script>'
            f'<a href="../{puzzle}.html">The playground</a></html>',
            "utf-8",
        )
