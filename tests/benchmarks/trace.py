"""The steppers in Chromium, and the memory that a long trace takes."""

import os
import sys
from pathlib import Path
from statistics import median

from tests.benchmarks.site import run as run_cell
from tests.benchmarks.site import timed
from tests.benchmarks.timing import run
from tests.site.browser import chromium, served, settle

LONG = {
    "mahjong": "trace('19m19p19s12345677z', 'riichi', ordered=False)",
    "cube": "trace('R U F D L B', views='')",
}


def in_the_browser(browser, address, name):
    page = browser.new_context().new_page()
    page.goto(f"{address}learn/{name}.html")
    settle(page)
    run_cell(page.locator('.live-cell[data-code*="import trace"]').first)  # starts Python
    host = page.locator(".live-search")
    traces = [timed(host.get_by_role("button", name="Search"))]
    steps = [timed(host.get_by_role("button", name="Next")) for _ in range(80)]
    traces += [timed(switch) for switch in host.get_by_role("checkbox").all()]
    print(
        f"{name:8} traces {' '.join(f'{each:.2f}' for each in traces)} s,"
        f" a step {median(steps):.3f} s (slowest {max(steps):.3f})"
    )
    page.context.close()


if __name__ == "__main__":
    for puzzle, call in LONG.items():
        code = f"from solvers.{puzzle} import trace; print({call}.length)"
        cpu, memory, steps = run([sys.executable, "-c", code], Path(os.devnull))
        print(f"{puzzle:8} {int(steps):,} steps in {cpu:.1f} s and {memory:.0f} MiB")
    with served() as address, chromium() as browser:
        for name in "mahjong", "maze", "search":
            in_the_browser(browser, address, name)
