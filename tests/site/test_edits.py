"""What one block's edit does to the others, and to what they show."""

import re

import pytest
from playwright.sync_api import expect

from tests.site.browser import settle
from tests.site.cells import PHONE, cell_with, change, open_answers, run, write

STALE = re.compile("live-stale")
RULE, GAME, PUSH = "def joined", "print(before)", "push.shift[2, 6]"
JOINED = "return side in board[here] and"
WITHOUT_THE_QUICK_CHECK = """from solvers.core import checksums
checksums.checksum_of_bytes = str
checksums.edited.cache_clear()
print(list(map(checksums.edited, ["mahjong", "maze", "cube", "permutations"])))"""


def label(cell):
    return cell.locator(".live-title").inner_text().split()[0]


def assert_named_and_mended(victim, culprit):
    blame = victim.locator(".live-blame")
    expect(blame.get_by_role("link")).to_have_text([label(culprit)])
    blame.get_by_role("link").click()
    expect(culprit.locator(".live-title")).to_be_in_viewport()
    blame.get_by_role("button", name=f"Reset {label(culprit)}").click()
    settle(victim.page)
    expect(victim.locator(".live-output")).to_have_text(victim.get_attribute("data-printed"))
    expect(victim.locator(".live-output")).not_to_have_class(STALE)


def test_a_block_that_breaks_another_is_named(visit):
    page = visit("learn/maze.html", **PHONE)
    victim = cell_with(page, PUSH)
    for block, old, new, words in [
        (GAME, "print(before)", "{}['key']", "KeyError"),
        (GAME, "print(before)", "print(before", "SyntaxError"),
        (GAME, "nx.has_path(before, game.piece, game.target)", "game = None", "may be"),
        (GAME, "Card, ", "", "NameError"),
        (GAME, "print(before)", "PUSHES.clear()", "KeyError"),
        (RULE, JOINED, "return 1 / 0 and", "fails as you have edited it"),
        (RULE, JOINED, "return and", "fails as you have edited it"),
    ]:
        change(cell_with(page, block), old, new)
        assert words in run(victim)
        assert_named_and_mended(victim, cell_with(page, block))


def test_a_block_that_loops_is_named_before_and_after_stop(visit):
    page = visit("learn/maze.html")
    victim, status = cell_with(page, PUSH), page.locator(".live-status")
    for block, old, new in [
        (GAME, "print(before)", "while True: pass"),
        (RULE, JOINED, f"while True: pass\n    {JOINED}"),
    ]:
        change(culprit := cell_with(page, block), old, new)
        victim.locator(".live-main").click()
        expect(status).to_contain_text(label(culprit), timeout=120_000)
        status.get_by_role("button", name="Stop").click()
        assert_named_and_mended(victim, culprit)


def test_a_block_that_does_not_parse_breaks_only_those_that_need_it(visit):
    page = visit("learn/maze.html")
    open_answers(page)
    change(cell_with(page, "skip_far"), "True)]", "True)] + game.piece +")
    other = cell_with(page, "has_path(board_graph(trap")
    assert run(other) == other.get_attribute("data-printed")


def test_no_other_edit_changes_an_exercises_mark(visit):
    page = visit("learn/maze.html")
    open_answers(page)
    exercise = cell_with(page, "# Your answer")
    change(cell_with(page, RULE), JOINED, "return True or")
    assert run(exercise).startswith("✗")
    write(exercise, cell_with(page, "nx.ego_graph").get_attribute("data-code"))
    change(cell_with(page, GAME), "print(before)", "1 / 0")
    assert run(exercise).startswith("✓")


def test_a_source_edit_changes_what_solve_answers_and_says_so_once(visit):
    page = visit("learn/maze.html")
    cell = cell_with(page, "last=1,2")  # an unseen block calls `solve` before this one does
    change(cell_with(page, RULE), JOINED, "return False and")
    assert run(cell).endswith("[]\n")
    expect(cell.locator(".live-note")).to_have_text([re.compile("^Note: models/maze/graph.py has")])
    cell_with(page, RULE).get_by_role("button", name="Reset").click()
    assert run(cell) == cell.get_attribute("data-printed")


def test_a_comment_in_a_source_block_is_no_edit(visit):
    """The browser's Python is later than the one that made the checksums."""
    page = visit("learn/maze.html")
    cell = cell_with(page, "last=1,2")
    change(cell_with(page, RULE), JOINED, f"# Why both?\n    {JOINED}")
    assert run(cell) == cell.get_attribute("data-printed")
    expect(cell.locator(".live-note")).to_have_count(0)
    write(cell, WITHOUT_THE_QUICK_CHECK)
    assert run(cell) == "[(), (), (), ()]\n"


@pytest.mark.parametrize("block", [RULE, GAME])
def test_printed_output_is_marked_old_for_as_long_as_an_edit_stands(visit, block):
    page = visit("learn/maze.html")
    edited, later = cell_with(page, block), cell_with(page, PUSH)
    write(edited, "pass")
    expect(later.locator(".live-output")).to_have_class(STALE)
    page.reload()
    expect(later.locator(".live-remark")).to_have_text("run it again")
    edited.get_by_role("button", name="Reset").click()
    expect(page.locator(".live-stale")).to_have_count(0)


def test_an_edit_during_a_run_marks_its_output_old(visit):
    page, held = visit("learn/maze.html"), []
    cell = cell_with(page, "islands")
    page.context.route("**/networkx.zip", lambda route: held.append(route))
    with page.context.expect_event("request", lambda request: "networkx.zip" in request.url):
        cell.locator(".live-main").click()
    write(cell, "2 + 2")
    held[0].continue_()
    settle(page)
    expect(cell.locator(".live-output")).to_have_class(STALE)


def test_a_double_tap_counts_once_and_no_button_moves(visit):
    page = visit("learn/maze.html", **PHONE)
    page.clock.set_fixed_time(0)  # however slow the machine, two taps come at once
    cell = cell_with(page, "islands")
    main, reset = cell.locator(".live-main"), cell.get_by_role("button", name="Reset")

    def places():
        return [each.evaluate("b => [b.offsetLeft, b.offsetTop]") for each in (main, reset)]

    for label in "Stop", "Run":
        write(cell, f"while True: {label!r}")
        before = places()
        main.tap()
        main.tap()
        expect(main).to_have_text(label)
        assert places() == before
