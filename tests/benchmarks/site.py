"""Time the built site in Chromium, each page from a cold load."""

from itertools import pairwise
from statistics import median
from time import perf_counter

from docs.site.folders import SITE
from tests.site.browser import chromium, served, settle

EDITS = {
    "mahjong": ["Remove 2m", "Add 4p", "Remove 3m", "Add 1s", "Remove 6p", "Add 7z"],
    "maze": ["card 2,2", "push 1,2", "card 4,5", "push 4,7", "spare", "push 7,4"],
    "cube": [f"R U2 F' L D B2 R' U F2 D' L2 {turn}" for turn in "URFDBU"],
}
LONGEST_TASK = """window.longest = 0; new PerformanceObserver(list => {
    for (const task of list.getEntries()) longest = Math.max(longest, task.duration)
}).observe({type: "longtask", buffered: true})"""


def edit(page, puzzle, what):
    if puzzle == "cube":
        page.locator("textarea[name=cube]").fill(what)
    else:
        page.locator(f'[data-spot="{what}"], [aria-label="{what}"]').first.dispatch_event("click")


def measure(browser, address, name):
    page, fetched = browser.new_context().new_page(), set()
    page.context.on("request", lambda request: fetched.add(request.url))
    page.add_init_script(LONGEST_TASK)
    folder, puzzle = name.split("/")
    start = perf_counter()
    page.goto(f"{address}{name}.html")
    settle(page)
    times = [perf_counter()]
    cell = page.locator('.live-cell[data-kind=example][data-code*="from solvers import"]').last
    for what in EDITS[puzzle] if folder == "play" else range(6):
        if folder == "play":
            edit(page, puzzle, what)
        else:
            cell.locator(".live-main").dispatch_event("click")
        settle(page)
        times.append(perf_counter())
    later = [b - a for a, b in pairwise(times[1:])]
    files = (SITE / url.removeprefix(address) for url in fetched if url.startswith(address))
    print(
        f"{name:15} shown {times[0] - start:.2f} s, first answer {times[1] - start:.1f} s,"
        f" {sum(file.stat().st_size for file in files) / 1e6:.1f} MB,"
        f" then {median(later):.2f} s (slowest {max(later):.2f}),"
        f" longest pause {page.evaluate('longest'):.0f} ms"
    )
    page.context.close()


if __name__ == "__main__":
    with served() as address, chromium() as browser:
        for name in [f"{folder}/{p}" for folder in ("learn", "play") for p in EDITS]:
            measure(browser, address, name)
        measure(browser, address, "learn/choosing")
