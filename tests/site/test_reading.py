"""Finding a page, and reading it on a phone."""

import re

import pytest
from playwright.sync_api import expect

from docs.site.folders import SITE
from tests.site.cells import PHONE, cell_with, change, run


def font_size(part):
    return part.evaluate("part => parseFloat(getComputedStyle(part).fontSize)")


def test_a_chapter_suits_fingers_and_eyes(visit):
    page = visit("learn/maze.html", **PHONE)
    cell = cell_with(page, "solve(small)")
    change(cell, "piece=1,1", "piece=1,2")
    run(cell)
    for button in cell.get_by_role("button").all():
        assert min(button.bounding_box()[side] for side in ("width", "height")) >= 44
    assert font_size(cell.locator(".cm-content")) >= 16
    assert min(map(font_size, cell.locator(".live-bar > span, pre").all())) >= 14
    for figure in page.locator(".live-figure img").all():
        assert figure.evaluate("img => img.width >= img.naturalWidth")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_every_page_fits_a_phone(visit, address):
    page = visit("index.html", live=False, viewport={"width": 360, "height": 740})
    names = [path.relative_to(SITE).as_posix() for path in SITE.rglob("*.html")]
    for name in (name for name in names if not name.endswith(("/index.html", "404.html"))):
        page.goto(address + name, wait_until="networkidle")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, name


@pytest.mark.parametrize(
    ("word", "first"),
    [
        ("Rubik", "play/cube"),
        ("Labyrinth", "play/maze"),
        ("shanten", "where/mahjong.html.*#shanten"),
    ],
)
def test_search_gives_the_best_place_first(visit, word, first):
    page = visit("index.html", live=False)
    page.get_by_role("button", name="Search").click()
    page.get_by_role("combobox").fill(word)
    assert re.search(first, page.locator("ol a[href*='h=']").first.evaluate("a => a.href"))


def test_the_first_screen_tells_each_reader_where_to_begin(visit):
    page = visit("index.html", live=False, **PHONE)
    for reader, start in ("Player", "play/"), ("Student", "learn/"), ("Contestant", "wrong-answer"):
        line = page.locator("article li", has_text=reader)
        expect(line.locator(f"a[href*='{start}']").first).to_be_in_viewport()
