import io
import re
from contextlib import redirect_stdout

import pytest
from playwright.sync_api import expect

from tests.site.browser import settle
from tests.site.cells import cell_with, change, open_answers, run, write
from tests.support import ROOT

CHAPTERS = "mahjong", "maze", "cube", "search", "choosing", "constraints", "states", "puzzle"
LIVE = [*(f"learn/{name}" for name in CHAPTERS), "api"]


@pytest.mark.parametrize("name", LIVE)
def test_every_example_prints_what_the_chapter_says(visit, name):
    page = visit(f"{name}.html")
    open_answers(page)
    cells = page.locator(".live-cell").all()
    blocks = re.findall(r"```(py\w+)\n(.*?)```", (ROOT / f"docs/{name}.md").read_text(), re.DOTALL)
    # From the end, so that each must find what it depends on by itself.
    for index, (cell, (language, text)) in reversed(
        list(enumerate(zip(cells, blocks, strict=True)))
    ):
        kind = cell.get_attribute("data-kind")
        if kind == "source":
            assert run(cell).startswith("Loaded ")
        elif kind == "exercise":
            assert re.match(r"✗ Not yet: \w+\(.*\) should be .*, and yours is", run(cell))
            write(cell, blocks[index + 1][1])
            assert run(cell).startswith("✓ Right")
        else:
            printed = re.sub(r"(?m)^(>>>|\.\.\.)( .*)?\n|<BLANKLINE>", "", text)
            assert run(cell) == (printed if language == "pycon" else "")


def test_a_page_fetches_only_its_own_library_and_only_when_asked(visit):
    page = visit("learn/maze.html")
    assert not [url for url in page.requests if "pyodide" in url]
    run(cell_with(page, "solve(small)"))
    fetched = {url.rpartition("/")[2] for url in page.requests if "/files/" in url}
    assert fetched == {"puzzles.zip", "networkx.zip", "drawsvg.zip"}
    assert cell_with(page, "solve(small)").locator("img").evaluate("img => img.naturalWidth") > 100


def test_stop_reset_and_a_traceback(visit):
    page = visit("learn/mahjong.html")
    cell = cell_with(page, "import Problem")
    printed = cell.locator(".live-output").inner_text()
    write(cell, "print('<b>first</b>')\n1 / 0")
    assert re.fullmatch(
        r"<b>first</b>\nTraceback.*\n.*line 2.*\n +1 / 0\n[\s\S]*ZeroDiv.*\n", run(cell)
    )
    write(cell, "while True: pass")
    cell.get_by_role("button", name="Run").click()
    expect(page.locator(".live-status")).to_contain_text("Running")
    page.locator(".live-status").get_by_role("button", name="Stop").click()
    expect(cell.locator(".live-output")).to_have_text("Stopped.")
    cell.get_by_role("button", name="Reset").click()
    assert cell.locator(".live-output").inner_text() == printed
    assert run(cell).strip() == printed.strip()


def test_edits_reach_the_examples_that_depend_on_them(visit):
    page = visit("learn/maze.html")
    count = cell_with(page, "print(before)")
    assert "49 nodes and 36 edges" in run(count)
    rule = cell_with(page, "def joined")
    change(rule, "side in board[here] and", "True or")
    assert "49 nodes and 84 edges" in run(count)
    page.reload()
    settle(page)
    assert "49 nodes and 84 edges" in run(count)
    rule.get_by_role("button", name="Reset").click()
    expect(count).to_contain_text("run it again")
    assert "49 nodes and 36 edges" in run(count)


def test_a_failed_load_can_be_retried(visit):
    page = visit("learn/mahjong.html")
    cell = cell_with(page, "import Problem")
    for name in "worker.js", "pyodide.asm.wasm", "constraint.zip":
        page.context.route(f"**/{name}", lambda route: route.abort())
        run(cell)
        expect(page.locator(".live-status")).to_contain_text("failed to load")
        page.context.unroute(f"**/{name}")
    page.get_by_role("button", name="Retry").click()
    settle(page)
    assert cell.locator(".live-output pre").text_content() == cell.get_attribute("data-printed")
    page.faults.clear()  # the browser reports what we made fail


@pytest.mark.parametrize("name", ["learn/cube", "play/maze"])
def test_pages_can_be_read_without_javascript(visit, name):
    page = visit(f"{name}.html", live=False, java_script_enabled=False)
    expect(page.locator("article pre").first).to_be_visible()
    assert page.locator("article img").count() or "(P)" in page.locator("article").inner_text()


def test_the_browsers_32_bits_change_no_search(visit):
    code = """from solvers.cube import group, scramble, unscramble
from models.cube.puzzles import pancakes
print(scramble(seed=1, puzzle=pancakes(18))[0], group("Rw,U,F", size=4).positions)"""
    cell = cell_with(visit("learn/puzzle.html"), "loop = Puzzle")
    write(cell, code)
    with redirect_stdout(io.StringIO()) as printed:
        exec(code, {})
    assert run(cell) == printed.getvalue()
