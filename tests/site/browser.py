"""A server that holds the site under a sub-path, and a browser to read it with."""

import os
import shutil
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from docs.site.folders import SITE
from docs.site.server import server

PROGRAM = os.environ.get("CHROMIUM") or shutil.which("chromium")


@contextmanager
def served():
    assert (SITE / "live").exists(), "build the site first: python -m docs.site --no-serve"
    with tempfile.TemporaryDirectory() as root, server(Path(root), 0) as serving:
        Path(root, "some").mkdir()
        Path(root, "some/where").symlink_to(SITE)
        threading.Thread(target=serving.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{serving.server_port}/some/where/"
        serving.shutdown()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=PROGRAM)


@contextmanager
def returning(browser):
    """A context with a cache on disk. The usual kind is a private window, which keeps little."""
    launch = browser.browser_type.launch_persistent_context
    with (
        tempfile.TemporaryDirectory() as profile,
        launch(profile, executable_path=PROGRAM) as context,
    ):
        yield context


def bytes_fetched(page):
    """By the page and its workers, from the server and not from a cache."""
    sizes = "performance.getEntries().map(entry => entry.transferSize ?? 0)"
    return sum(sum(each.evaluate(sizes)) for each in (page, *page.workers))


def settle(page):
    """Waits until nothing on the page is at work."""
    page.wait_for_selector(".live-bar, .live-panel", state="attached")
    page.wait_for_function("!document.querySelector('[aria-busy=true]')", timeout=120_000)
