import pytest
from playwright.sync_api import expect

from tests.site.browser import settle
from tests.site.playgrounds.fingers import (
    assert_the_copies_give_the_same,
    choose,
    enter,
    field,
    named,
    said,
    tap,
    text,
    title,
    top,
)
from tests.support import peer_facelets

FACES = dict(zip("URFDLB", ["up", "right", "front", "down", "left", "back"], strict=True))
WAYS = {"": "clockwise", "'": "anticlockwise", "2": "a half turn"}


def test_a_scrambled_cube_is_solved_in_words(play):
    page = play("cube")
    scramble = "R' F' R2 L2 F U F U D L U2 D' F2 D R2 D' L2 U' L2 B2 R F z2"
    enter(page, "cube", scramble)
    *moves, _ = page.locator(".live-moves button").all_inner_texts()
    assert len(moves) <= 20
    assert peer_facelets(f"{scramble[:-2]} Z Z {' '.join(moves)}") == peer_facelets("Z Z")
    assert "yellow centre on top and the green centre in front" in page.inner_text(".live-says")
    for number, move in enumerate(moves, 1):
        words = f"Move {number} of {len(moves)}: {FACES[move[0]]} face, {WAYS[move[1:]]}."
        assert page.inner_text(".live-words") == words
        assert page.inner_text(".live-moves [aria-current=true]") == move
        tap(page, "Next →")
    assert page.inner_text(".live-words") == "Done."
    assert_the_copies_give_the_same(page)
    enter(page, "moves", "R,U")
    assert "No turns in <R, U>" in title(page)
    tap(page, "Start again")
    assert text(page, "moves") == ""


def test_painting_moves_nothing_and_the_hint_comes_first(play):
    page = play("cube")
    board = page.locator(".live-board")
    place = top(board)
    enter(page, "cube", "")
    field(page, "cube").tap()
    assert field(page, "cube").evaluate("e => e.matches(':focus')")
    page.get_by_role("radio", name="yellow").tap()
    tap(page, "sticker 19")
    assert "not a real cube" in title(page) and top(board) == place
    assert page.locator(".live-says").first.inner_text().endswith("if sticker F2 is green.")
    assert page.locator('[aria-label$="at fault"]').count() == 2
    assert not page.locator(".live-answers img").count()


def test_the_size_menu_agrees_with_the_cube(play):
    page = play("cube", goal="cross")
    enter(page, "cube", "WWWW RRRR GGGG YYYY OOOO BBBB")
    assert (text(page, "size"), text(page, "goal")) == ("2", "solved")
    choose(page, "Solve", "cross")
    assert "no edges" in said(page) and text(page, "goal") == "solved"
    choose(page, "Size", "3")
    assert page.locator("[data-spot]").count() == 54
    page.go_back()
    choose(page, "Solve", "f2l")
    assert page.locator("[data-spot]").count() == 24 and text(page, "size") == "2"


@pytest.mark.parametrize(
    ("method", "stages"), [("beginner", 16), ("cfop", 7), ("thistlethwaite", 4)]
)
def test_a_method_is_stepped_through_by_stage_and_can_be_checked(play, method, stages):
    scramble = "R' F' R2 L2 F U F U D L U2 D' F2 D R2 D' L2 U' L2 B2 R F"
    page = play("cube", cube=scramble, moves="R,U")
    choose(page, "Solve", method)
    choose(page, "Build on", "white")
    chips = page.locator(".live-moves button")
    assert f"the {method} method" in title(page) and chips.count() == 1 + stages
    assert page.inner_text(".live-words").startswith("First turn the whole cube")
    assert "builds on white" in page.inner_text(".live-says")
    chips.nth(2).tap()
    assert page.inner_text(".live-words").startswith("Stage 2, ")
    tap(page, "← Back")
    assert "is done" in page.inner_text(".live-words")
    assert page.inner_text(".live-moves [aria-current=true]") == "1"
    cells = page.locator(".live-table td:last-child").all_inner_texts()
    enter(page, "solution", " ".join(cells))
    assert title(page).startswith("This solves the cube")


def test_a_slip_is_found_and_mended(play):
    page = play("cube", cube="R U F", solution="F' // one\nU R' // two")
    assert page.inner_text(".live-marked mark") == page.inner_text(".live-slip") == "U"
    assert field(page, "solution").evaluate("e => e.scrollHeight <= e.clientHeight")
    assert "does not solve" in title(page) and "from U to U'" in page.inner_text(".live-table")
    assert_the_copies_give_the_same(page)
    tap(page, "Mend it", "Solve it for me")
    assert title(page) == "3 moves, proven shortest."
    choose(page, "Solve", "cross")
    tap(page, "Check my solution")
    assert title(page) == "This reaches the cross."
    choose(page, "Solve", "eo")
    enter(page, "cube", "D R U F")
    tap(page, "Solve the rest from there")
    assert title(page) == "1 move, proven shortest."
    assert text(page, "solution") == "# F' // one\n# U' R' // two\n"


def test_a_tap_on_a_move_of_a_long_solution_shows_it(play):
    page = play("cube", cube="R", solution="R U R' U' " * 30)
    page.locator(".live-moves button").first.tap()
    expect(page.locator(".live-step")).to_be_in_viewport(ratio=0.99)


def test_a_reload_and_back_return_to_the_step(play):
    page = play("cube", cube="R U F D")
    page.evaluate(
        "() => { Worker.prototype.postMessage = () => console.error('Python was asked') }"
    )
    entries = page.evaluate("history.length")
    tap(page, "Next →", "Next →", "Next →", "← Back")
    assert page.evaluate("history.length") == entries
    page.reload()
    settle(page)
    assert page.inner_text(".live-words") == "Move 3 of 4: up face, anticlockwise."
    expect(page.locator(".live-words")).to_be_in_viewport()
    enter(page, "cube", "R U F L")
    assert page.inner_text(".live-words").startswith("Move 1 of 4")
    page.go_back()
    settle(page)
    assert page.inner_text(".live-words") == "Move 3 of 4: up face, anticlockwise."
    # As if the search had once found other moves.
    page.goto(page.url.partition("#")[0] + "#cube=R+U+F+D&step=2&of=D2+D+F'+U'+R'")
    page.reload()
    settle(page)
    assert page.inner_text(".live-words") == "Move 2 of 5: down face, clockwise."


def test_the_paints_stay_in_sight_and_cover_no_sticker(play):
    page = play("cube")
    page.locator('[data-spot="sticker 35"]').evaluate("e => e.scrollIntoView({block: 'end'})")
    page.evaluate("scrollBy(0, 100)")
    paints, board = (page.locator(name).bounding_box() for name in (".live-paints", ".live-board"))
    assert paints["y"] >= 0 and paints["x"] + paints["width"] <= board["x"]
    assert named(page, "Start again").bounding_box()["y"] < 0
    tap(page, "sticker 28")
    assert "not a real cube" in title(page) and page.locator(".live-callout").is_hidden()
