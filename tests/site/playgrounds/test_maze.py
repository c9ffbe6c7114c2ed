import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from models.maze import Turn, pushes, write_position
from solvers import draw
from solvers.maze import deal, plan, solve
from tests.site.browser import settle
from tests.site.playgrounds.conftest import PHONE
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
ONE_PUSH = "┌├┬┘┬└┐/┐│┴┘┬└│/├─├┌┬│┤/┘─┤┌┌──/├┌┴└┤─┤/│┴┘││└└/└└┴─┴┐┘ spare=┴ piece=7,1 target=4,5"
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
    tap(page, "card 1,2")  # the push has put the tool back to walking
    assert "No corridor" in said(page)
    tap(page, "card 1,1", "push 2,3")
    assert "undo" in said(page)
    page.reload()
    settle(page)
    assert text(page, "position") == pushed and "1 turn" in title(page)
    assert_the_copies_give_the_same(page)
    tap(page, "Allow every push")
    assert text(page, "position") == pushed.removesuffix(" last=2,1")
    for _ in range(6):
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
    tap(page, "push 1,2", "Stay where I am")
    assert text(page, "question") == "rival" and not page.locator(".live-answers section").count()
    tap(page, "Push at random")
    assert text(page, "question") == "advise" and not named(page, "Push at random").is_visible()
    page = play("maze", question="advise")
    choose(page, "I am playing", "advise")
    tap(page, FIRST_TURN)
    assert "Your rival" in said(page) and not page.locator(".live-answers section").count()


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


def follow(page):
    """Does what the line beside the board says."""
    words = said(page)
    if "rival's turn" in words:
        tap(page, "Push at random")
    elif "tap the spare" in words:
        tap(page, "spare")
    elif place := re.search(r"walk to row (\d+), column (\d+)", words):
        tap(page, f"card {place[1]},{place[2]}")
    else:
        marks = {"red arrow": "red arrow", "to the star": "target", "the piece to stay": "piece"}
        [mark] = (mark for phrase, mark in marks.items() if phrase in words)
        tap(page, page.locator(f'[data-spot][aria-label*="{mark}"]').get_attribute("data-spot"))


@pytest.mark.parametrize("question", ["plan", "advise"])
def test_the_advice_leads_from_a_deal_to_a_win(play, question):
    page = play("maze", question=question)
    tap(page, "Deal")
    for _ in range(150):
        assert page.locator(".live-slot").evaluate("e => e.scrollHeight <= e.clientHeight")
        if "You have won" in said(page):
            break
        follow(page)
    game = solve(text(page, "position")).game
    assert game.piece == game.target and "You have won" in said(page)
    tap(page, "New game")
    assert text(page, "question") == question and said(page).startswith("Your push")


@pytest.mark.parametrize("question", ["plan", "advise"])
def test_the_walk_stays_due_after_a_reload_after_back_and_in_a_link(play, visit, question):
    page = play("maze", question=question)
    enter(page, "position", ONE_PUSH)
    tap(page, "card 4,5")
    assert "Push first" in said(page)
    page.reload()
    settle(page)
    while said(page).startswith("Your push"):
        follow(page)
    assert "walk to the star" in said(page)
    assert "walk to the star" in said(visit(page.url[page.url.index("play/") :]))
    page.reload()
    settle(page)
    follow(page)
    assert "You have won" in said(page)
    page.go_back()
    expect(page.locator(".live-slot")).to_contain_text("walk to the star")
    enter(page, "position", ONE_PUSH)
    assert said(page).startswith("Your push")


def test_a_dealt_board_is_entered_with_two_taps_a_card_at_most(play):
    page, game = play("maze"), deal(seed=1)[0].game
    there = solve(text(page, "position")).game
    wanted = {
        f"card {r},{c}": card for (r, c), card in game.board.items() if card != there.board[r, c]
    }
    page.get_by_label("change it", exact=True).tap()
    spot(page, "card 1,1").evaluate("e => scrollBy(0, e.getBoundingClientRect().top - 60)")
    expect(page.locator(".live-cards")).to_be_in_viewport(ratio=0.99)
    for name, card in (wanted | {"spare": game.spare}).items():
        page.get_by_role("radio", name=f"A card open to {card}", exact=True).tap()
        tap(page, name)
    assert solve(text(page, "position")).game[:2] == game[:2]
    choose(page, "Size", "7")
    assert solve(text(page, "position")).game[:2] == game[:2]


def test_once_the_star_is_placed_a_tap_on_the_spare_turns_it(play):
    page = play("maze", position=START)
    page.get_by_label("place the star").tap()
    tap(page, "card 2,2", "card 1,3", "spare")
    assert text(page, "position").endswith("spare=─ piece=1,1 target=1,3")
    page.get_by_label("place the star").tap()
    tap(page, "spare")
    assert text(page, "position").endswith("spare=─ piece=1,1 target=spare")


@pytest.mark.parametrize("tool", ["change it", "turn it"])
def test_there_is_no_advice_to_tap_while_a_tap_would_change_a_card(play, tool):
    page = play("maze", position=START)
    page.get_by_label(tool, exact=True).tap()
    assert "Your push" not in said(page) and "walk there" in said(page)
    page.get_by_label("walk there").tap()
    assert said(page).startswith("Your push")


def test_no_menu_is_cut_short(play):
    widths = """menu => [...menu.options].map(option => {
        const alone = Object.assign(menu.cloneNode(), {style: 'width: auto; position: fixed'});
        alone.append(option.cloneNode(true));
        menu.after(alone);
        const needed = alone.offsetWidth;
        alone.remove();
        return [needed, menu.offsetWidth];
    })"""
    page = play("maze")
    for name in "question", "size":
        assert all(needed <= given for needed, given in field(page, name).evaluate(widths))


@pytest.mark.parametrize("chapter", ["mahjong", "maze", "search"])
def test_a_steppers_picture_is_hardly_shrunk_on_a_phone(visit, chapter):
    host = visit(f"learn/{chapter}.html", **PHONE).locator(".live-search")
    scale = "async e => { await e.decode(); return e.width / e.naturalWidth }"
    assert host.locator("img").evaluate(scale) > 0.9
    host.get_by_role("button", name="Search").tap()
    settle(host.page)
    assert host.locator("img").evaluate(scale) > 0.9
