import json

import pytest
from playwright.sync_api import expect

from docs.live.searches import SEARCHES, traced
from docs.site.folders import SITE
from solvers import cube, explain, mahjong, maze
from tests.site.browser import settle
from tests.site.cells import PHONE, cell_with, change

PAGES = {"mahjong": mahjong, "maze": maze, "search": cube}
OTHER_CASES = {
    "mahjong": "111222333s789w55z",
    "maze": "┌─┐/│└┤/└─┘ spare=│ piece=1,1 target=3,3",
    "cube": "R U R' U'",
}


def search(page):
    page.locator(".live-search").get_by_role("button", name="Search").click()
    settle(page)


def rows(page):
    return [
        row.locator("td").all_inner_texts()[1:] for row in page.locator(".live-totals tr").all()
    ][1:]


def totals(trace):
    return [f"{amount:,}" for amount in trace.effort.values()]


@pytest.mark.parametrize("name", PAGES)
def test_a_stepper_by_keyboard_and_by_touch(visit, name):
    puzzle = "cube" if name == "search" else name
    page, setup = visit(f"learn/{name}.html", **PHONE), SEARCHES[puzzle]
    host, trace = (
        page.locator(".live-search"),
        traced(PAGES[name].trace, puzzle, setup.case, setup.on),
    )

    def assert_at(index):
        words = f"{index + 1} of {len(trace.steps):,}. {explain(trace.at(index))}"
        expect(host.locator(".live-words")).to_have_text(words, timeout=20_000)

    host.locator("textarea").press("Enter")
    settle(page)
    assert_at(0)
    slider, last = host.get_by_role("slider"), len(trace.steps) - 1
    for key, index in ("ArrowRight", 1), ("End", last), ("ArrowLeft", last - 1), ("Home", 0):
        slider.press(key)
        assert_at(index)
    for key in "Tab", "Tab", "Enter", "Enter", "Enter", "Shift+Tab", "Enter":
        page.keyboard.press(key)
    assert_at(2)
    host.get_by_role("button", name="Play").tap()
    assert_at(4)
    for target in host.locator("button, .live-chip, [type=range]").all():
        assert min(target.bounding_box()[side] for side in ("width", "height")) >= 44
    first, *_ = setup.switches
    host.locator(f"[name={first}]").tap()
    settle(page)
    flipped = tuple(each for each in setup.switches if (each in setup.on) != (each == first))
    assert rows(page) == [
        totals(trace),
        totals(traced(PAGES[name].trace, puzzle, setup.case, flipped)),
    ]
    host.locator("textarea").fill(OTHER_CASES[puzzle])
    expect(host.locator(".live-stage")).to_have_attribute("inert", "")
    search(page)
    assert rows(page) == [totals(traced(PAGES[name].trace, puzzle, OTHER_CASES[puzzle], flipped))]
    host.locator("textarea").fill("<b>7q</b>")
    search(page)
    assert "'<'" in host.locator(".live-wrong").inner_text() or "<b>" in host.inner_text()
    assert not rows(page) and not host.locator("img, b").count()
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


@pytest.mark.parametrize(
    ("name", "block", "old", "new", "last_words"),
    [
        (
            "mahjong",
            "def ordered_slots",
            '"in order", le)',
            '"never", lambda a, b: False)',
            "the hand does not win",
        ),
        (
            "maze",
            "def joined",
            "return side in",
            "return True or side in",
            "8 steps away. The search ends with a win",
        ),
        ("search", "def powers", "(1, 2, 3)", "(1, 3)", "a shortest solution has 6 turns"),
    ],
)
def test_a_stepper_shows_the_edited_model(visit, name, block, old, new, last_words):
    page = visit(f"learn/{name}.html")
    search(page)
    before, host = rows(page), page.locator(".live-search")
    change(cell_with(page, block), old, new)
    expect(host.locator(".live-remark")).to_have_text("search again")
    search(page)
    host.get_by_role("slider").press("End")
    settle(page)
    assert len(rows(page)) == 1 and rows(page) != before
    assert last_words in host.locator(".live-words").inner_text()
    change(cell_with(page, block), old, f"{old} (")
    search(page)
    host.get_by_role("button", name="Reset").click()
    search(page)
    assert rows(page) == before


def test_each_chapter_links_to_its_notebooks(visit):
    page = visit("learn/maze.html", live=False)
    for words in "a Jupyter notebook", "one with the answers":
        with page.expect_download() as download:
            page.get_by_role("link", name=words).click()
        built = SITE / "learn" / download.value.suggested_filename
        assert json.loads(download.value.path().read_text()) == json.loads(built.read_text())
