"""Stop, and what it leaves of Python."""

import pytest
from playwright.sync_api import expect

from tests.site.browser import settle

SLOW_LIBRARY = """import pathlib, sys
pathlib.Path("/tmp/slow.py").write_text('''
import js, sys, time
js.console.log("begun")
end = time.time() + 1
while time.time() < end: pass
sys.was_imported = True
''')
sys.path.append("/tmp")
import slow
while True: pass"""
BEGUN = "import js\njs.console.log('begun')\n"


@pytest.fixture
def cell(visit):
    page = visit("learn/choosing.html")
    return page.locator(".live-cell[data-kind=example]").first


def begin(cell, code):
    cell.locator(".cm-content").fill(code)
    cell.locator(".live-main").click()


def run(cell, code):
    begin(cell, code)
    settle(cell.page)
    return cell.locator(".live-output").inner_text().strip()


def stop(cell, code):
    """Once the code has said that it has begun."""
    with cell.page.expect_console_message(lambda note: note.text == "begun", timeout=120_000):
        begin(cell, code)
    cell.page.locator(".live-status").get_by_role("button", name="Stop").click()
    expect(cell.locator(".live-output")).to_contain_text("Stopped")


def count_of_starts(page):
    return sum(url.endswith("/worker.js") for url in page.requests)


def test_stop_keeps_python_time_after_time(cell):
    for loop in "while True: pass", "import time\ntime.sleep(1000)", "10 ** 10 ** 9":
        stop(cell, BEGUN + loop)
        assert run(cell, "6 * 7") == "42"
    assert count_of_starts(cell.page) == 1


@pytest.mark.parametrize(
    "code",
    ["sum(range(10**18))", "import signal\nsignal.signal(2, signal.SIG_IGN)\nwhile True: pass"],
    ids=["in C", "deaf"],
)
def test_code_that_takes_no_notice_is_stopped_too(cell, code):
    stop(cell, BEGUN + code)
    assert run(cell, "6 * 7") == "42"
    assert count_of_starts(cell.page) == 2


@pytest.mark.parametrize("loop", ["while True: pass", "sum(range(10**18))"])
def test_stop_keeps_what_was_printed(cell, loop):
    stop(cell, f"print(6, 7)\nprint('so far')\n{BEGUN}{loop}")
    assert cell.locator(".live-text").all_text_contents() == ["6 7\nso far\n"]
    assert run(cell, "6 * 7") == "42"


def test_stop_lets_an_import_finish(cell):
    stop(cell, SLOW_LIBRARY)
    assert run(cell, "import sys\n'slow' in sys.modules, sys.was_imported") == "(True, True)"


def test_stop_while_python_starts_does_not_start_it_over(cell):
    held = []
    cell.page.context.route("**/puzzles.zip", lambda route: held.append(route))
    with cell.page.context.expect_event("request", lambda sent: sent.url.endswith("/puzzles.zip")):
        begin(cell, "while True: pass")
    cell.page.locator(".live-status").get_by_role("button", name="Stop").click()
    expect(cell.locator(".live-output")).to_contain_text("Stopped")
    held[0].continue_()
    assert run(cell, "6 * 7") == "42"
    assert count_of_starts(cell.page) == 1


def test_a_search_that_is_no_longer_wanted_ends_and_keeps_python(visit):
    page = visit("play/cube.html#cube=(R+U+F')20+R2+U+F+R'&goal=solved&moves=R,U,F", live=False)
    expect(page.locator(".live-status")).to_contain_text("Building", timeout=120_000)
    page.evaluate("location.hash = 'cube=R+U&goal=solved'")
    expect(page.locator(".live-answers h2").first).to_contain_text("2 moves,", timeout=120_000)
    assert count_of_starts(page) == 1


@pytest.mark.parametrize("name", ["pyodide.js", "pyodide.asm.js", "python_stdlib.zip"])
def test_a_missing_part_of_python_is_reported(cell, name):
    cell.page.context.route(f"**/{name}", lambda route: route.fulfill(status=404))
    run(cell, "6 * 7")
    expect(cell.page.locator(".live-status")).to_contain_text("reload the page")
    cell.page.faults.clear()  # the browser reports what we made fail
