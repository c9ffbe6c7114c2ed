import pytest

from tests.site.browser import chromium, served, settle


@pytest.fixture(scope="session")
def address():
    with served() as found:
        yield found


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, address):
    """Opens a page as a new reader. Any console error or outside request fails the test."""
    contexts, faults = [], []

    def open_page(path, live=True, **options):
        context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
        contexts.append(context)
        page = context.new_page()
        page.requests, page.faults = [], faults
        context.on("request", lambda request: page.requests.append(request.url))
        context.on("console", lambda note: note.type == "error" and faults.append(note.text))
        context.on("weberror", lambda error: faults.append(error.error))
        page.goto(address + path)
        if live:
            settle(page)
        return page

    yield open_page
    ours = address, "data:", "blob:"
    for context in contexts:
        for page in context.pages:
            faults += [url for url in page.requests if not url.startswith(ours)]
        context.close()
    assert faults == []
