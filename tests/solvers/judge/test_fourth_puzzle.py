"""The jugs of docs/learn/choosing.md, installed as docs/architecture.md says."""

import re
import sys

import pytest

import solvers
from solvers.console.commands.stress import stress
from solvers.core.registry import PUZZLES, Entry
from tests.support import ROOT

EXAMINER = """
from solvers.jugs.solver import Jugs
from solvers.protocol import Examiner

class JugExaminer(Examiner):
    most_cases = 10
    def write(self, cases, count): return ("%d %d %d\\n" % case for case in cases)
    def corner_cases(self): return {"The jugs start empty.": [Jugs(3, 5, 0)]}
    def win(self, random): return Jugs(3, 5, random.randint(1, 5))
    def near_miss(self, random): return Jugs(2, 6, 3)
    random_case = heavy_case = win
    def simpler(self, case): return iter(())

EXAMINER = JugExaminer()
"""
INSTALLED = """
SOLVER = JugSolver()
Pouring.view = "solvers.jugs.views.solve:JugView"
"""
VIEW = """
from solvers.protocol import View

class JugView(View):
    def title(self, answer): return "Jugs"
    def text(self, answer): return [f"The amounts go {answer.states}."]
    def details(self, answer): return {}
    def picture(self, answer): return []
"""


@pytest.fixture
def jugs(tmp_path, monkeypatch):
    chapter = (ROOT / "docs/learn/choosing.md").read_text("utf-8")
    code = "".join(re.findall(r"```python\n(?!# )(.*?)```", chapter, re.DOTALL))
    (tmp_path / "jugs/views").mkdir(parents=True)
    (tmp_path / "jugs/solver.py").write_text(code + INSTALLED)
    (tmp_path / "jugs/examiner.py").write_text(EXAMINER)
    (tmp_path / "jugs/views/solve.py").write_text(VIEW)
    monkeypatch.setattr(solvers, "__path__", [*solvers.__path__, str(tmp_path)])
    monkeypatch.setitem(PUZZLES, "jugs", Entry("Can it be measured?"))


def test_verdicts_with_a_number_get_the_rule_and_the_reason(jugs, capsys):
    assert not stress("jugs", [sys.executable, "-S", "-c", "print('Yes, in 9 steps.')"], 1, 5, None)
    report = capsys.readouterr().out
    assert "The jugs start empty." in report and "The amounts go" in report
    assert "must be exactly" not in report
