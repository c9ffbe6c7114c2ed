"""Time the built site in Chromium: each page from a cold load, then Stop, and a second visit."""

from itertools import pairwise
from statistics import median
from time import perf_counter

from docs.site.folders import SITE
from models.cube import spell
from solvers.cube import scramble
from tests.site.browser import bytes_fetched, chromium, returning, served, settle
from tests.site.cells import write

EDITS = {
    "mahjong": ["Remove 2m", "Add 4p", "Remove 3m", "Add 1s", "Remove 6p", "Add 7z"] + [
        step for old, new in [("4m", "2m"), ("5m", "9p"), ("2s", "6p"), ("8p", "3m")]
        for step in (f"Remove {old}", f"Add {new}")
    ],
    "maze": [
        step for entry in ["1,2", "4,7", "7,4", "2,1"]
        for step in (f"push {entry}", "card 7,7", "spare")
    ],
    "cube": [f"R U2 F' L D B2 R' U F2 D' L2 {turn}" for turn in "URFDBU"],
}  # fmt: skip
LONGEST_TASK = """window.longest = 0; new PerformanceObserver(list => {
    for (const task of list.getEntries()) longest = Math.max(longest, task.duration)
}).observe({type: "longtask", buffered: true})"""
# Timed in the page, as the driver's round trips would take longer than some edits.
TIMED = """async ([target, text]) => {
    const start = performance.now();
    if (text) target.value = text;
    target.dispatchEvent(text ? new Event("input") : new MouseEvent("click", {bubbles: true}));
    // Mahjong's advice comes after its facts, and is not waited for.
    const busy = ".live-answers[inert], [aria-busy=true]:not(.playground)";
    do await new Promise(requestAnimationFrame); while (document.querySelector(busy));
    return (performance.now() - start) / 1000;
}"""


def timed(target, text=None):
    return target.page.evaluate(TIMED, [target.element_handle(), text])


def edit(page, puzzle, what):
    if puzzle == "cube":
        return timed(page.locator("textarea[name=cube]"), what)
    return timed(page.locator(f'[data-spot="{what}"], [aria-label="{what}"]').first)


def measure(browser, address, name):
    page, fetched = browser.new_context().new_page(), set()
    page.context.on("request", lambda request: fetched.add(request.url))
    page.add_init_script(LONGEST_TASK)
    folder, puzzle = name.split("/")
    start = perf_counter()
    page.goto(f"{address}{name}.html")
    settle(page)
    shown, first, times = perf_counter() - start, 0, []
    if name == "play/cube":
        page.locator("select[name=goal]").select_option("cross")
    cell = page.locator('.live-cell[data-kind=example][data-code*="from solvers import"]').last
    for what in EDITS[puzzle] if folder == "play" else range(6):
        times.append(edit(page, puzzle, what) if folder == "play" else run(cell))
        first = first or perf_counter() - start
    files = (SITE / url.removeprefix(address) for url in fetched if url.startswith(address))
    print(
        f"{name:15} shown {shown:.2f} s, first answer {first:.1f} s,"
        f" {sum(file.stat().st_size for file in files) / 1e6:.1f} MB,"
        f" then {median(times[1:]):.2f} s (slowest {max(times[1:]):.2f}),"
        f" longest pause {page.evaluate('longest'):.0f} ms"
    )
    if name == "play/cube":
        whole_cubes(page)
    page.context.close()


def run(cell):
    return timed(cell.locator(".live-main"))


def whole_cubes(page):
    edit(page, "cube", " ")
    page.locator("select[name=goal]").select_option("solved")
    settle(page)
    first, *later = (edit(page, "cube", spell(case.moves)) for case in scramble(1, 30))
    print(f"whole cubes: first {first:.1f} s, then {median(later):.1f} (slowest {max(later):.1f})")


def stop_and_run(browser, address):
    page = browser.new_context().new_page()
    page.goto(f"{address}learn/maze.html")
    settle(page)
    endless, other = (page.locator(".live-cell[data-kind=example]").nth(n) for n in (1, 0))
    write(endless, "while True: pass")
    times = [run(other)]
    for _ in range(5):
        endless.locator(".live-main").click()
        page.wait_for_timeout(700)
        start = perf_counter()
        endless.locator(".live-main").dispatch_event("click")
        run(other)
        times.append(perf_counter() - start)
    print(f"from Stop to the next answer: at most {max(times[1:]):.2f} s")


def second_visit(browser, address):
    with returning(browser) as context:
        sizes = []
        for _ in range(2):
            page = context.new_page()
            page.goto(f"{address}play/cube.html#cube=R+U")
            settle(page)
            sizes.append(bytes_fetched(page))
        print("two visits fetch", *(f"{a:,} and {b:,} bytes" for a, b in pairwise(sizes)))


if __name__ == "__main__":
    with served() as address, chromium() as browser:
        for name in [f"{folder}/{p}" for folder in ("learn", "play") for p in EDITS]:
            measure(browser, address, name)
        measure(browser, address, "learn/choosing")
        stop_and_run(browser, address)
        second_visit(browser, address)
