"""The workbench: edit, run, stop, step, share and reload."""

import pytest
from playwright.sync_api import expect

from solvers import explain, run
from tests.site.browser import settle
from tests.site.cells import PHONE, write
from tests.support import ROOT

PAGE = "play/workbench.html"
MODELS = ROOT / "docs/examples/models"
WIDE = {"viewport": {"width": 1280, "height": 800}}
MARKUP = "<img src=x onerror=alert(1)> & 100% é"
COUNTING = f"""from models import StateSpace
import models

def model(goal=3):
    models.runs = getattr(models, "runs", 0) + 1
    print("run", models.runs, "{MARKUP}")
    return StateSpace(0, lambda n: [("up", n + 1)], goal)"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def answer(page):
    press(page, "Run")
    settle(page)
    return page.locator(".live-results")


def code(page):
    return "\n".join(page.locator(".cm-line").all_text_contents())


@pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["wide", "phone"])
def test_edit_run_stop_step_share_and_reload(visit, address, screen):
    page = visit(PAGE, **screen)
    write(page, "def model():\n    while True: pass")
    press(page, "Run")
    expect(page.locator(".live-status")).to_contain_text("Running", timeout=120_000)
    press(page, "Stop")
    expect(page.locator(".live-results")).to_contain_text("Stopped.")

    write(page, COUNTING)
    page.get_by_label("Arguments").fill("4")
    page.get_by_role("button", name="Run", exact=True).dblclick()
    settle(page)
    results = page.locator(".live-results")
    expect(results).to_contain_text(f"run 1 {MARKUP}")
    expect(results).to_contain_text("Solved in 4 moves.")
    press(page, "Next →")
    expect(page.locator(".live-words")).to_contain_text("2 of 5. Expand 1,")
    page.get_by_label("Explain").check()
    expect(page.locator(".live-remark")).to_contain_text("old answer")
    expect(answer(page)).to_contain_text("run 2 ")  # so neither the step nor the switch ran it
    expect(page.locator(".live-remark")).to_be_empty()
    assert page.evaluate("document.documentElement.scrollWidth") <= screen["viewport"]["width"]

    press(page, "Copy link")
    expect(page.locator(".live-message")).to_contain_text("copied")
    link = page.evaluate("navigator.clipboard.readText()")
    page.reload()
    settle(page)
    for reader in page, visit(link.removeprefix(address), **screen):
        assert code(reader) == COUNTING
        expect(reader.get_by_label("Arguments")).to_have_value("4")
        expect(reader.get_by_label("Explain")).to_be_checked()
        expect(reader.locator(".live-message")).to_contain_text("came from the link")
        assert not any("/live/" in worker.url for worker in reader.workers)

    reader.get_by_label("Count").check()
    reader.get_by_label("Count").uncheck()
    reader.get_by_label("Arguments").press("Enter")
    reader.get_by_label("Start from").select_option("jugs")
    reader.go_back()
    expect(reader.get_by_label("Arguments")).to_have_value("4")
    expect(answer(reader)).to_contain_text("run 1 ")


def test_each_kind_of_model_and_of_mistake(visit):
    page = visit(PAGE, **WIDE)
    for name in "queens", "jugs", "top_spin":
        page.get_by_label("Start from").select_option(name)
        results = answer(page)
        assert results.locator(".live-answer").text_content() == explain(run(MODELS / f"{name}.py"))
        press(page, "Next →")
        expect(page.locator(".live-words")).to_contain_text("2 of ")
        expect(results.locator("img")).to_have_count(2)

    write(page, "def model(n=0):\n    return 1 / n")
    error = answer(page).locator(".live-error").text_content()
    assert error.startswith("model.py:2: in model(n=0)\n    return 1 / n\nZeroDivisionError")
    page.get_by_label("Arguments").fill("R'")
    expect(answer(page)).to_contain_text("The arguments cannot be read: no closing quotation.")
    page.get_by_label("Arguments").fill("")

    loose = "from constraint import *\np = Problem()\np.addVariables('ab', [1, 2])\n"
    write(
        page,
        loose
        + "p.addConstraint(lambda a: a > 1, 'a')\n__import__('time').sleep(1)\np.getSolution()",
    )
    press(page, "Run")
    page.get_by_label("Count").check()  # while it runs
    settle(page)
    expect(results).to_contain_text("model.py:3: note: no constraint is on b")
    expect(page.locator(".live-remark")).to_contain_text("old answer")


def test_no_edit_is_lost_and_a_bad_link_is_named(visit, address):
    page = visit(PAGE, **WIDE)
    menu, message = page.get_by_label("Start from"), page.locator(".live-message")
    examples = {file.stem for file in MODELS.glob("*.py")}
    assert set(menu.locator("option").all_text_contents()) == {"Your model", *examples}
    write(page, "mine = 1")
    link = page.url
    menu.select_option("jugs")
    menu.select_option("Your edit 1")
    assert code(page) == "mine = 1"

    write(page, "#" * 20_000)
    press(page, "Copy link")
    expect(message).to_contain_text("does not fit in a link")
    write(page, "mine = 2")
    for bad, words in [
        (link[:-20], "damaged"),
        (link + "x" * 50_000, "too long"),
        (link.replace("mine", "m%E2%9"), "damaged"),
    ]:
        page.goto(bad)
        expect(message).to_contain_text(words)
        assert code(page) == "mine = 2"
