"""The Python behind a chapter's page, asked as the page asks it."""

import json
import subprocess
import sys

import pytest

from docs.live import searches
from docs.live.outputs import Outputs
from docs.live.requests import handle
from tests.support import ROOT

# A page loads the package afresh, so it gets a process of its own.
DRIVER = """
import json, sys
from docs.live.requests import handle
requests = map(json.dumps, json.load(sys.stdin))
print(json.dumps([json.loads(handle(each, lambda *_: None))["reply"] for each in requests]))
"""
IMPORTS = "import models.maze.graph as g\nfrom models.maze import PUSHES, Push\nkept = [[1]]"
LOOK = "print(g.joined.__name__, g.joined.__defaults__, len(PUSHES), Push.slide.__name__, kept)"
CHANGES = [
    "g.joined = lambda *_: True",
    "setattr(g, 'joined', print)",
    "del g.joined",
    "vars(g).update(joined=print)",
    "g.joined.__defaults__ = (1,)",
    "Push.slide = print",
    "alias = PUSHES\ngone = alias.clear()",
    "kept[0][0] = 2",
    "g.joined = print\n1 / 0",
]


def cell(original, code=None, kind="example"):
    return {"kind": kind, "original": original, "code": code or original}


def run(cells, index):
    return {"kind": "run", "cells": cells, "index": index}


def outputs_of(requests):
    command, sent = [sys.executable, "-c", DRIVER], json.dumps(requests)
    done = subprocess.run(command, input=sent, capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 0, done.stderr
    return [reply["outputs"] for reply in json.loads(done.stdout)]


def test_no_change_to_the_package_outlives_reset():
    page = [cell(IMPORTS), cell("pass"), cell(LOOK)]
    requests = [run(page, 2)]
    for change in CHANGES:
        requests += [run([page[0], cell("pass", change), page[2]], 1), run(page, 2)]
    before, *after = outputs_of(requests)[::2]
    assert before == [{"kind": "text", "text": "joined None 12 slide [[1]]\n"}]
    assert dict(zip(CHANGES, after, strict=True)) == dict.fromkeys(CHANGES, before)


def test_a_change_reaches_those_that_borrow_from_its_block_and_no_mark():
    page = [
        cell(IMPORTS, f"{IMPORTS}\ng.joined = print"),
        cell("g.joined.__name__"),
        cell("def name(): ...", "def name(): return 'joined'", "exercise"),
        cell("def name(): return g.joined.__name__\ncases = [()]"),
    ]
    borrowed, mark, again = outputs_of([run(page, 1), run(page, 2), run(page, 1)])
    assert borrowed == again == [{"kind": "text", "text": "'print'\n"}]
    assert mark[0]["kind"] == "right"


def test_an_old_copy_of_the_package_lets_go_of_its_tables():
    load = "from solvers.core import traces\nimport sys, weakref, gc\n_ = traces.Trace[int]\n"
    keep = f"{load}traces.table = set()\nsys.table = weakref.ref(traces.table)"
    look = f"{load}_ = gc.collect()\nprint(sys.table())"
    _, later = outputs_of([run([cell("pass", keep)], 0), run([cell(look)], 0)])
    assert later == [{"kind": "text", "text": "None\n"}]


def test_the_page_has_what_was_printed_before_stop():
    page = [cell("print('unseen')\nn = 6"), cell("print(n, 7)\nraise KeyboardInterrupt")]
    pieces = []
    reply = handle(json.dumps(run(page, 1)), lambda *_: None, pieces.append)
    assert json.loads(reply) == {"stopped": True}
    assert "".join(json.loads(piece)["text"] for piece in pieces) == "6 7\n"


@pytest.mark.parametrize("puzzle", searches.SEARCHES)
@pytest.mark.parametrize("case", ["", " \n"])
def test_an_empty_stepper_asks_for_a_case(puzzle, case):
    outputs = Outputs()
    assert searches.step(puzzle, case, [], 0, outputs) == {}
    [said] = outputs.items
    assert said["text"].startswith("The box is empty.")
    assert said["text"].endswith(searches.SEARCHES[puzzle].case)
