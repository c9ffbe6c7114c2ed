"""The Markdown pages, with what the scripts need to know written into them."""

import doctest
import json
import re
import shutil

from docs.live.searches import SEARCHES
from docs.site import notebooks, playgrounds
from docs.site.folders import DOCS, STAGE
from docs.site.markup import attributes
from docs.tools.fences import EXERCISE, FENCE, QUOTE

# What each page is sure to import. Anything else is fetched when it is imported.
_LIBRARIES = {
    "mahjong": "constraint drawsvg",
    "maze": "networkx drawsvg",
    "cube": "mpmath sympy drawsvg",
    "search": "mpmath sympy numpy platformdirs drawsvg",
    "puzzle": "mpmath sympy numpy platformdirs drawsvg",
    "choosing": "networkx",
    "constraints": "constraint drawsvg",
    "states": "networkx drawsvg",
}
# Nothing cuts an import short, so one that came after the first answer would hold up a click.
_TO_PLAY = _LIBRARIES | {"mahjong": "constraint drawsvg numpy", "workbench": "constraint drawsvg"}
_FIGURE = re.compile(r"^!\[.*\]\(.*\.svg\)$", re.MULTILINE)
_TRACE = re.compile(r"(\w+)-trace\.svg")


def stage() -> None:
    shutil.rmtree(STAGE, ignore_errors=True)
    code = shutil.ignore_patterns("web", "site", "live", "tools", "__pycache__")
    shutil.copytree(DOCS, STAGE, ignore=code)
    for page in STAGE.rglob("*.md"):
        text = page.read_text("utf-8")
        if page.stem in notebooks.CHAPTERS and page.parent.name == "learn":
            text = notebooks.offered(page, text)
        text = _FIGURE.sub(_figure, text)
        if page.parent.name == "play":
            is_workbench = page.stem == "workbench"
            body = playgrounds.workbench() if is_workbench else playgrounds.opening(page.stem)
            text = f"---\nhide: [navigation, toc]\n---\n\n{text}\n{body}\n"
        elif page.stem != "wrong-answer":  # its program reads standard input
            text = FENCE.sub(_cell, text)
        libraries = (_TO_PLAY if page.parent.name == "play" else _LIBRARIES).get(page.stem, "")
        page.write_text(f'{text}\n<div data-libraries="{libraries}"></div>\n', "utf-8")


def _figure(figure: re.Match[str]) -> str:
    """A figure of a trace stands for a stepper. Any other scrolls, if it is too wide."""
    if not (traced := _TRACE.search(figure[0])):
        return f'<div class="live-figure" tabindex="0" markdown="span">{figure[0]}</div>'
    setup = json.dumps({"puzzle": traced[1]} | SEARCHES[traced[1]]._asdict())
    return f'<div class="live-search" markdown="span" {attributes(search=setup)}>{figure[0]}</div>'


def _cell(fence: re.Match[str]) -> str:
    """The block stays as it is, for readers without JavaScript."""
    code, printed = fence["code"], ""
    if fence["language"] == "pycon":
        steps = doctest.DocTestParser().get_examples(code)
        code, printed = "".join(s.source for s in steps), "".join(s.want for s in steps)
    elif fence["language"] != "python":
        return fence[0]
    kind = "source" if QUOTE.match(code) else "exercise" if code.startswith(EXERCISE) else "example"
    data = attributes(kind=kind, code=code.rstrip(), printed=printed.replace("<BLANKLINE>", ""))
    return f'<div class="live-cell" markdown="1" {data}>\n\n{fence[0]}\n\n</div>'
