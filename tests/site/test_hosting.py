"""What the site asks of a host, of a cache and of a browser."""

import re

import pytest
from playwright.sync_api import expect

from docs.site.folders import LIVE, SITE
from docs.site.stamps import stamp
from tests.site.browser import bytes_fetched, returning, served, settle
from tests.site.nginx import nginx

QUESTION = "play/cube.html#cube=R+U&goal=solved"
NEWER = """delete Promise.withResolvers; delete Promise.try; delete Array.fromAsync;
delete Object.groupBy; delete Map.groupBy; delete URL.canParse; delete URL.parse;
delete AbortSignal.any; delete WebAssembly.Suspending; delete WebAssembly.promising;"""


def assert_answered(page):
    settle(page)
    expect(page.locator(".live-answers h2").first).to_contain_text("2 moves")


def test_an_older_browser_and_a_host_that_knows_only_get(visit, address):
    def as_older(route):
        route.fulfill(response=(response := route.fetch()), body=NEWER + response.text())

    page, methods = visit("index.html", live=False), set()
    page.context.on("request", lambda request: methods.add(request.method))
    page.context.route("**/worker.js", as_older)
    page.add_init_script(NEWER)
    page.goto(address + QUESTION)
    assert_answered(page)
    assert methods == {"GET"} and not list(SITE.rglob("*.mjs"))


def test_the_page_for_a_wrong_address_needs_no_other_file(browser):
    with nginx() as host, browser.new_page() as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(f"{host}no/such/page.html")
        expect(page.locator("h1")).to_contain_text("Not found")
        assert len(requests) == 1 and not page.locator("[href^='/'], [src^='/']").count()


@pytest.mark.parametrize("name", ["index", "learn/maze", "play/maze"])
def test_a_link_that_is_cut_short_logs_no_error(visit, name):
    page = visit(f"{name}.html#position=%E2%9", live=name != "index")
    for text in "%", "%E2%94%8C%E2", "%22%0A%5C", "a%9":
        page.evaluate(
            """hash => new Promise(done => {
                addEventListener("hashchange", () => setTimeout(done), {once: true});
                location.hash = hash;
            })""",
            f"position={text}",
        )
    if name == "play/maze":
        expect(page.locator("[name=position]")).to_have_value("a%9")


@pytest.mark.parametrize("host", [served, nginx])
def test_a_second_visit_fetches_nothing_large(browser, host):
    fetched = []
    with host() as address, returning(browser) as context:
        for _ in range(2):
            with context.new_page() as page:
                page.goto(address + QUESTION)
                assert_answered(page)
                fetched.append(bytes_fetched(page))
    assert fetched[0] > 20e6 and fetched[1] < 0.5e6


def test_whatever_runs_has_an_address_that_changes_with_it(visit):
    page = visit(QUESTION)
    paths = {re.sub(".*/live/", "", url) for url in page.requests if "/live/" in url}
    assert len(paths) > 10
    for folder in {(LIVE / path).parent for path in paths}:
        assert folder.name == stamp({file.name: file for file in folder.glob("*.*")})


def test_the_licences_include_pythons_own(visit):
    text = visit("index.html", live=False).evaluate(
        "fetch('live/licences.txt').then(response => response.text())"
    )
    assert "Mozilla Public License Version 2.0" in text
    assert "==== CPython" in text and "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in text
