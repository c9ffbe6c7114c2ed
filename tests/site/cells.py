"""A reader's hands on a chapter's blocks."""

from tests.site.browser import settle

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}


def write(cell, code):
    cell.locator(".cm-content").fill(code)


def change(cell, old, new):
    code = cell.get_attribute("data-code")
    assert old in code
    write(cell, code.replace(old, new))


def run(cell):
    """What it prints. A picture counts as the line that the prompt would give."""
    cell.locator(".live-main").click()
    settle(cell.page)
    return cell.locator(".live-output").evaluate(
        "box => [...box.children].map(e => e.textContent || e.firstChild.alt + '\\n').join('')"
    )


def cell_with(page, code):
    return page.locator(f'.live-cell[data-code*="{code}"]').first


def open_answers(page):
    page.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
