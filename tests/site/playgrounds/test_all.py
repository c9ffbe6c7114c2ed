import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.site.browser import settle
from tests.site.playgrounds.fingers import (
    assert_the_copies_give_the_same,
    enter,
    field,
    named,
    text,
    title,
)
from tests.support import CLI

SIZES = """() => [...document.querySelectorAll(
    '.playground :is(button, select, textarea, summary, .live-chip, [type=range], [data-spot])')]
    .filter(e => e.checkVisibility())
    .map(e => [e.ariaLabel ?? e.textContent, e.getBoundingClientRect()])
    .map(([name, box]) => [name, box.width, box.height])"""


@pytest.mark.parametrize("puzzle", ["mahjong", "maze", "cube"])
def test_each_opens_with_an_answer_and_is_linked(visit, puzzle):
    for name in "index.html", f"learn/{puzzle}.html":
        assert visit(name, live=False).locator(f'article a[href$="play/{puzzle}.html"]').count()
    page = visit(f"play/{puzzle}")
    assert title(page) and not [url for url in page.requests if ".zlib" in url]
    assert_the_copies_give_the_same(page)


@pytest.mark.parametrize("puzzle", ["mahjong", "maze", "cube"])
def test_a_finger_can_hit_everything(play, puzzle):
    page = play(puzzle)
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    # Nine tiles, or a board with its frame, take the screen's whole width.
    least = {"Add": 39, "Push": 30}
    for name, *sides in page.evaluate(SIZES):
        assert round(min(sides)) >= least.get(name.split(" ")[0], 44), name
    fonts = page.locator(".playground :is(textarea, select)").evaluate_all(
        "all => all.map(e => parseFloat(getComputedStyle(e).fontSize))"
    )
    assert min(fonts) >= 16 and page.evaluate("document.documentElement.scrollWidth") == 375


@pytest.mark.parametrize(
    ("puzzle", "name", "command"),
    [("mahjong", "hand", "analyze"), ("maze", "position", "plan"), ("cube", "cube", "unscramble")],
)
def test_bad_input_is_text_and_gets_the_commands_message(play, puzzle, name, command):
    typed = "R <img src=x onerror=alert(1)> spare=N"
    page = play(puzzle, code="1 / 0", **{name: typed})
    said = subprocess.run([*CLI, puzzle, command, typed], capture_output=True, text=True).stderr
    column, message = re.search(r">:1:(\d+): (.*)", said).groups()
    assert message in page.locator(".live-error p").inner_text()
    assert page.locator(".live-error mark").inner_text() == typed[int(column) - 1]
    assert text(page, name) == typed and not page.locator("img[src=x]").count()
    assert not page.locator(".live-stage:not([inert]), .live-answers section").count()


def test_a_long_search_gives_way_to_the_next_question(play):
    page = play("cube")
    field(page, "moves").fill("R,U,F")
    field(page, "cube").fill("(R U F')20 R2 U F R' U2 F2 R U' F")
    expect(page.locator(".live-status")).to_contain_text("Building", timeout=60_000)
    assert page.locator(".live-answers[inert]").count()
    field(page, "moves").fill("")
    enter(page, "cube", "R U")
    assert title(page) == "2 moves, proven shortest."


def test_no_click_is_lost_while_python_loads(play):
    page = play("mahjong")
    for name in "Clear", "Add 1m", "Add 2m":
        named(page, name).dispatch_event("click")
    settle(page)
    page.locator("h1 a").dispatch_event("click")
    expect(page).to_have_url(re.compile("hand=12m"))
    assert text(page, "hand") == "12m"


def test_a_browser_that_refuses_to_write_history(play):
    page = play("mahjong")
    page.evaluate("() => { history.pushState = () => { throw new DOMException('too often') } }")
    enter(page, "hand", "1112345678999m")
    assert title(page) == "This hand is ready."
    page.evaluate("delete history.pushState")
    expect(page).to_have_url(re.compile("hand=1112345678999m"))
    page.go_back()
    expect(field(page, "hand")).to_have_value("234567m 2368p 2355s")


@pytest.mark.parametrize(
    ("link", "answer"),
    [
        ("mahjong.html#hand=23478s+33z+%5B555z%5D+%5B789s%5D+%2B9s&rules=riichi", "3,900 points"),
        ("mahjong.html#hand=234567m+23p+23455s&seen=4p&rules=riichi", "is ready"),
        (
            "maze#position=ES,EW,SW/NS,NE,NSW/NE,EW,NW+spare=NS+piece=1,1+target=3,3&question=advise",
            "win now",
        ),
        ("cube.html#cube=F2+D'+L+B2+U+R'+F+D2+B'+L2+U'+R&size=3&goal=cross", "to the cross"),
        ("cube.html#cube=R+U&size=2&goal=solved&moves=R,U", "2 moves in <R, U>"),
    ],
)
def test_released_links_open(visit, link, answer):
    assert answer in title(visit(f"play/{link}"))


@pytest.mark.parametrize(
    ("puzzle", "name"), [("mahjong", "seen"), ("maze", "position"), ("cube", "solution")]
)
def test_a_fault_is_told_beside_its_box(play, puzzle, name):
    page = play(puzzle)
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    box = page.locator(f"textarea[name={name}]")
    box.evaluate("e => e.scrollIntoView({block: 'end'})")
    box.fill("Q")
    settle(page)
    callout = page.locator(".live-callout")
    assert callout.inner_text() == page.inner_text(".live-error p")
    expect(callout).to_be_in_viewport(ratio=1)
    above, below = callout.bounding_box(), box.bounding_box()
    assert 0 <= below["y"] - above["y"] - above["height"] < 40
