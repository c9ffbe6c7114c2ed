"""A playground's page, with its example answered already, and the workbench's."""

import json
from html import escape

from docs.live import playground
from docs.site.folders import DOCS, SITE
from docs.site.markup import attributes
from solvers.protocol import unwatched


def opening(puzzle: str) -> str:
    module = playground.module_of(puzzle)
    answered = playground.answered(puzzle, module.EXAMPLE, unwatched)
    edited = playground.edited(puzzle, module.EXAMPLE, None)
    data = {"puzzle": puzzle, "fixtures": module.fixtures(), "edited": edited}
    data["answered"] = answered
    [first, *_] = answered["sections"]
    return (
        f'<div class="playground" {attributes(opening=json.dumps(data))}>'
        "<p>The playground needs JavaScript, and a web server. This is its example.</p>"
        f"<pre><code>$ {escape(first['command'])}\n{escape(first['text'])}</code></pre></div>"
    ).replace("\n", "&#10;")


def workbench() -> str:
    """It opens with the first of its examples, which is the N queens."""
    files = sorted(DOCS.glob("examples/models/*.py"), key=lambda f: (f.stem != "queens", f.stem))
    examples = {file.stem: file.read_text("utf-8") for file in files}
    return (
        f'<div class="workbench" {attributes(examples=json.dumps(examples))}>'
        "<p>The workbench needs JavaScript, and a web server.</p></div>"
    )


def add_short_addresses() -> None:
    """So that play/maze leads to play/maze.html on any host."""
    for puzzle in (*playground.PUZZLES, "workbench"):
        (folder := SITE / "play" / puzzle).mkdir(exist_ok=True)
        (folder / "index.html").write_text(
            f'<!doctype html><html lang="en"><title>{puzzle}</title><link rel="icon" href="data:,">'
            f'<script>location.replace("../{puzzle}.html" + location.hash)</script>'
            f'<a href="../{puzzle}.html">The playground</a></html>',
            "utf-8",
        )
