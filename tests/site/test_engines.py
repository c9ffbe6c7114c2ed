"""A live answer from every page, behind a stock nginx, in Chromium and in Firefox."""

from urllib.parse import urlencode

import pytest

from docs.site.notebooks import CHAPTERS
from tests.site.firefox import firefox
from tests.site.nginx import nginx
from tests.support import ROOT

PLAYGROUNDS = sorted(page.stem for page in ROOT.glob("docs/play/*.md") if page.stem != "workbench")
# None is a page's own example, whose answer needs no Python.
QUESTIONS = {
    "mahjong": ({"hand": "123m456p789s11122z"}, "points"),
    "maze": ({"position": "┌─┐/│└┤/└─┘ spare=│ piece=1,1 target=3,3"}, "1 turn"),
    "cube": ({"cube": "R U", "goal": "solved"}, "2 moves"),
}
UNTIL = """async (selector) => {
    while (!document.querySelector(selector)) {
        await new Promise(resume => setTimeout(resume, 50));
        if (performance.now() > 150_000) throw new Error(`never saw ${selector}`);
    }
}"""
IDLE = "body:not(:has([aria-busy=true]))"
TEXT = "selector => document.querySelector(selector)?.textContent"
CELL = ".live-cell[data-kind=example]:not([data-printed=''])"
# What the example prints is on the page already, so that must not pass for an answer.
RUN = """selector => {
    const cell = document.querySelector(selector);
    cell.querySelector(".live-output").replaceChildren();
    cell.querySelector(".live-main").click();
    return cell.dataset.printed;
}"""


@pytest.fixture(scope="module")
def host():
    with nginx() as found:
        yield found


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def tab(request):
    with firefox() if request.param == "firefox" else new_page(request) as opened:
        yield opened


def new_page(request):
    return request.getfixturevalue("browser").new_page()


@pytest.mark.parametrize("name", PLAYGROUNDS)
def test_a_playground_answers(tab, host, name):
    state, answer = QUESTIONS[name]
    tab.goto(f"{host}play/{name}.html#{urlencode(state)}")
    tab.evaluate(UNTIL, f"{IDLE} .live-panel")
    assert answer in tab.evaluate(TEXT, ".live-answers h2")


def test_the_workbench_answers(tab, host):
    tab.goto(f"{host}play/workbench.html")
    tab.evaluate(UNTIL, ".workbench .live-main")
    tab.evaluate("selector => document.querySelector(selector).click()", ".workbench .live-main")
    tab.evaluate(UNTIL, IDLE)
    assert tab.evaluate(TEXT, ".live-answer").startswith("A solution.")


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_answers(tab, host, name):
    tab.goto(f"{host}learn/{name}.html")
    tab.evaluate(UNTIL, f"{CELL} .live-main")
    printed = tab.evaluate(RUN, CELL)
    tab.evaluate(UNTIL, IDLE)
    shown = """selector => [...document.querySelector(selector).children]
        .map(each => each.querySelector("img")?.alt ?? each.textContent).join(" ")"""
    assert tab.evaluate(shown, f"{CELL} .live-output").split() == printed.split()
