"""What a reader does to a playground, and what they see."""

import subprocess
import sys

from tests.site.browser import settle
from tests.support import CLI, ROOT


def named(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def spot(page, name):
    return page.locator(f'[data-spot="{name}"]')


def tap(page, *names):
    for name in names:
        spot(page, name).or_(named(page, name)).first.tap()
        settle(page)


def field(page, name):
    return page.locator(f'.playground [name="{name}"]')


def text(page, name):
    return field(page, name).input_value()


def enter(page, name, words):
    field(page, name).fill(words)
    settle(page)


def choose(page, label, value):
    page.get_by_label(label).select_option(value)
    settle(page)


def title(page):
    return page.locator(".live-answers h2").first.inner_text()


def said(page):
    """The line beside the board."""
    return page.locator(".live-slot").first.inner_text()


def top(locator):
    return locator.evaluate("e => Math.round(e.getBoundingClientRect().top + scrollY)")


def assert_the_copies_give_the_same(page):
    section = page.locator(".live-answers section").first
    section.locator("details").evaluate("e => e.open = true")
    shown = section.locator(".live-text").text_content()
    shell = section.get_by_text("Command, quoted for").inner_text().split()[-1]
    for name, program in ("Command", [shell, "-c"]), ("Python", [sys.executable, "-c"]):
        section.get_by_role("button", name=f"Copy the {name}").click()
        copied = page.evaluate("navigator.clipboard.readText()")
        code = copied.replace("puzzles", " ".join(CLI), name == "Command")
        assert subprocess.check_output([*program, code], cwd=ROOT, text=True).endswith(shown + "\n")
