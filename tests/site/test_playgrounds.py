import re
import subprocess
import sys
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.site.browser import settle
from tests.support import CLI, ROOT, peer_facelets


def click(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()
    settle(page)


def spot(page, name):
    page.locator(f'[data-spot="{name}"]').click()
    settle(page)


def field(page, name):
    return page.locator(f"textarea[name={name}]")


def enter(page, name, text):
    field(page, name).fill(text)
    settle(page)


def title(page):
    return page.locator(".live-answers h2").first.inner_text()


def assert_the_copies_give_the_same(page):
    section = page.locator(".live-answers section").first
    text = section.locator("details pre").text_content()
    for name, program in ("Command", ["bash", "-c"]), ("Python", [sys.executable, "-c"]):
        section.get_by_role("button", name=f"Copy the {name}").click()
        copied = page.evaluate("navigator.clipboard.readText()")
        code = copied.replace("puzzles", " ".join(CLI), name == "Command")
        assert subprocess.check_output([*program, code], cwd=ROOT, text=True).endswith(text + "\n")


@pytest.mark.parametrize("puzzle", ["mahjong", "maze", "cube"])
def test_each_opens_with_an_answer_and_is_linked(visit, puzzle):
    for name in "index.html", f"learn/{puzzle}.html":
        assert visit(name, live=False).locator(f'article a[href$="play/{puzzle}.html"]').count()
    page = visit(f"play/{puzzle}")
    assert title(page) and not [url for url in page.requests if url.endswith(".zlib")]
    assert_the_copies_give_the_same(page)


def test_mahjong_by_clicking(visit):
    page = visit("play/mahjong.html")
    click(page, "Clear")
    for tile in "2s", "3s", "4s", "7s", "8s", "3z", "3z", "1m":
        click(page, f"Add {tile}")
    click(page, "Remove 1m")
    for part, tile in ("triplet", "5z"), ("run", "7s"), ("on offer", "9s"):
        page.get_by_label(part, exact=True).check()
        click(page, f"Add {tile}")
    assert field(page, "hand").input_value() == "23478s 33z [555z] [789s] +9s"
    assert "3 han 30 fu, 3,900 points" in title(page)
    page.get_by_text("The situation").click()
    page.get_by_label("Seat").select_option("E")
    settle(page)
    assert "5,800 points" in title(page)
    assert_the_copies_give_the_same(page)


def test_the_drill(visit):
    page = visit("play/mahjong.html#" + urlencode({"hand": "234567m 2368p 2355s", "drill": "ask"}))
    assert page.locator(".live-answers section").count() == 0
    click(page, "Discard 2m")
    assert page.locator(".live-verdict").inner_text().startswith("✗ 2m")
    click(page, "Discard 8p")
    assert page.locator(".live-verdict").inner_text().startswith("✓")
    click(page, "Drill: what would you discard?")
    assert page.locator(".live-held button").count() == 14 and "234567m+2368p" not in page.url


def test_the_maze_by_clicking_and_by_keys(visit):
    start = "┌─┐/│└┤/└─┘ spare=│ piece=1,1 target=3,3"
    page = visit("play/maze#" + urlencode({"position": start}))
    spot(page, "card 2,2")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    settle(page)
    page.get_by_label("place the target").check()
    spot(page, "card 1,3")
    spot(page, "push 2,1")
    pushed = "┌│┐/││┌/└─┘ spare=┤ piece=1,1 target=1,3 last=2,1"
    assert field(page, "position").input_value() == pushed
    assert "can reach (6)" in page.locator(".live-panel").inner_text()
    spot(page, "push 2,3")
    assert "undo" in page.locator(".live-error").inner_text()
    page.reload()
    settle(page)
    assert field(page, "position").input_value() == pushed and "1 turn" in title(page)
    click(page, "Next →")
    assert "walk to (1,3)" in page.locator(".live-stepper").inner_text()
    assert_the_copies_give_the_same(page)
    for _ in range(4):
        page.go_back()
    expect(field(page, "position")).to_have_value(start)


def test_the_cube_by_painting_and_typing(visit):
    page = visit("play/cube.html")
    click(page, "Solved cube")
    page.get_by_role("radio", name="D", exact=True).check()
    spot(page, "sticker 19")
    assert "No turns" in title(page)
    assert page.locator('[aria-label$="at fault"]').count() == 2
    page.get_by_label("Goal").select_option("solved")
    scramble = "R' F' R2 L2 F U F U D L U2 D' F2 D R2 D' L2 U' L2 B2 R F"
    enter(page, "cube", scramble)
    moves = page.locator(".live-moves button").all_inner_texts()
    assert len(moves) <= 20 and peer_facelets(f"{scramble} {' '.join(moves)}") == peer_facelets(
        "U U'"
    )
    click(page, "Next →")
    assert f"After {moves[0]}" in page.locator(".live-stepper").inner_text()
    assert [url for url in page.requests if url.endswith(".zlib")]
    assert_the_copies_give_the_same(page)
    enter(page, "moves", "R,U")
    assert "No turns in <R, U>" in title(page)


@pytest.mark.parametrize(
    ("puzzle", "name", "command"),
    [("mahjong", "hand", "analyze"), ("maze", "position", "plan"), ("cube", "cube", "unscramble")],
)
def test_bad_input_is_text_and_gets_the_commands_message(visit, puzzle, name, command):
    text = "R <img src=x onerror=alert(1)> spare=N"
    page = visit(f"play/{puzzle}.html#" + urlencode({name: text, "code": "1 / 0"}))
    said = subprocess.run([*CLI, puzzle, command, text], capture_output=True, text=True).stderr
    shown = page.locator(".live-error").text_content()
    assert shown.partition(">:")[2] == said.partition(">:")[2].rstrip("\n") != ""
    assert field(page, name).input_value() == text and not page.locator("img[src=x]").count()


def test_a_long_search_gives_way_to_the_next_question(visit):
    page = visit("play/cube.html")
    page.get_by_label("Goal").select_option("solved")
    field(page, "moves").fill("R,U,F")
    field(page, "cube").fill("(R U F')20 R2 U F R' U2 F2 R U' F")
    expect(page.locator(".live-status")).to_contain_text("Building", timeout=60_000)
    field(page, "moves").fill("")
    enter(page, "cube", "R U")
    assert title(page) == "2 moves, proven shortest."


def test_no_click_is_lost_or_answered_late(visit):
    page = visit("play/cube.html")
    page.get_by_role("button", name="Solved cube").click()  # while Python is still loading
    page.get_by_label("Goal").select_option("eo")
    settle(page)
    assert title(page).startswith("Already at eo")
    page.get_by_label("Size").select_option("2")
    settle(page)
    page.locator("h1 a").dispatch_event("click")
    expect(page).to_have_url(re.compile("cube=UUUU"))
    assert field(page, "cube").input_value() == "UUUU RRRR FFFF DDDD LLLL BBBB"
    page = visit("play/mahjong.html")
    page.get_by_role("button", name="Remove 2m").dblclick()
    settle(page)
    assert title(page).startswith("34567m") and not page.locator(".live-error").count()
