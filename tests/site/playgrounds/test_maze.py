from urllib.parse import unquote

from playwright.sync_api import expect

from models.maze import Turn, pushes, write_position
from solvers import draw
from solvers.maze import plan, solve
from tests.site.browser import settle
from tests.site.playgrounds.fingers import (
    assert_the_copies_give_the_same,
    choose,
    enter,
    field,
    named,
    said,
    spot,
    tap,
    text,
    title,
)

START = "┌─┐/│└┤/└─┘ spare=│ piece=1,1 target=3,3"
FIRST_TURN = "Make the first turn on my board"


def test_by_taps_and_by_keys(play):
    page = play("maze", position=START)
    assert text(page, "size") == "3"
    page.get_by_label("turn it").tap()
    tap(page, "card 2,2")
    spot(page, "card 2,2").focus()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    page.get_by_label("place the star").tap()
    tap(page, "card 1,3", "push 2,1")
    pushed = "┌│┐/││┌/└─┘ spare=┤ piece=1,1 target=1,3 last=2,1"
    assert text(page, "position") == pushed
    tap(page, "push 2,3")
    assert "undo" in said(page)
    page.get_by_label("walk there").tap()
    tap(page, "card 1,2")
    assert "No corridor" in said(page)
    page.reload()
    settle(page)
    assert text(page, "position") == pushed and "1 turn" in title(page)
    assert_the_copies_give_the_same(page)
    tap(page, "Allow every push")
    assert text(page, "position") == pushed.removesuffix(" last=2,1")
    for _ in range(5):
        page.go_back()
    expect(field(page, "position")).to_have_value(START)


def test_a_plan_ends_on_the_star_and_a_won_game_gets_none(play):
    page = play("maze", position=START)
    page.get_by_label("Step").press("End")
    answer = plan(START)
    end, words = answer.positions()[-1].game, page.locator(".live-words").inner_text()
    assert end.piece == end.target and "on its star" in words
    source = unquote(page.locator(".live-step img").get_attribute("src"))
    assert source.endswith(draw(end, words, framed=False, walk=answer.turns[-1].path).svg)
    tap(page, FIRST_TURN)
    expect(page.locator(".live-slot")).to_be_in_viewport()
    assert "won" in said(page) and not page.locator(".live-answers section").count()


def test_there_is_no_advice_on_the_rivals_turn(play):
    page = play("maze", question="advise")
    tap(page, "push 1,2")
    assert text(page, "question") == "rival" and not page.locator(".live-answers section").count()
    tap(page, "Let the rival push at random")
    assert text(page, "question") == "advise"
    page = play("maze", question="advise")
    choose(page, "I am playing", "advise")
    tap(page, FIRST_TURN)
    assert "your rival" in said(page) and not page.locator(".live-answers section").count()


def test_a_button_acts_once_on_a_double_click_but_heeds_one_that_began_elsewhere(play):
    page = play("maze")
    entries = page.evaluate("history.length")
    named(page, "Deal").dblclick()
    settle(page)
    assert page.evaluate("history.length") == entries + 1
    tap(page, "push 1,2")
    named(page, "Deal").dispatch_event("click", {"detail": 2})
    settle(page)
    assert page.evaluate("history.length") == entries + 3


def test_an_old_answer_cannot_be_played(play):
    page = play("maze")
    position = solve(text(page, "position")).position
    button = named(page, FIRST_TURN)
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    spot(page, "push 1,2").dispatch_event("click")  # Python is still loading
    page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    settle(page)
    after = position.after(Turn(pushes(7)[1, 2], position.game.spare, (position.game.piece,)))
    assert text(page, "position") == write_position(after, glyphs=True)


def test_back_visits_each_pasted_position(play):
    page = play("maze")
    pasted = [START, START.replace("3,3", "2,2"), START.replace("1,1", "1,2")]
    for each in pasted:
        enter(page, "position", each)
    for each in pasted[1], pasted[0]:
        page.go_back()
        expect(field(page, "position")).to_have_value(each)
    page.go_back()
    expect(field(page, "size")).to_have_value("7")


def test_a_missing_slash_is_marked_where_it_belongs(play):
    page = play("maze", position=START.replace("┤/", "┤"))
    assert "after the 3 cards of row 2" in page.locator(".live-error").inner_text()
    assert page.locator(".live-error mark").evaluate("e => e.previousSibling.data") == "┌─┐/│└┤"
