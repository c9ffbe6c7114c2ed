"""`puzzles run`: how a file is run, and how its faults are shown."""

import json
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest
from constraint import Problem

import solvers
from solvers.core.answers import load
from solvers.general import _SOLVERS
from tests.support import CLI, EXAMPLES

MODELS = EXAMPLES / "models"
# A model whose one state is whatever `value` is.
ECHO = """
from models.graphs import StateSpace
from fractions import Fraction
def model({}):
    return StateSpace(repr(value), lambda state: [], lambda state: True)
"""
SCRIPT = """
from constraint import *
problem = Problem()
problem.addVariables("ab", range(3))
problem.addConstraint(lambda a, b: a < b, "ab")
"""


@pytest.fixture
def run(puzzles):
    def run_text(text, *arguments):
        Path("mine.py").write_text(dedent(text), "utf-8")
        return puzzles("run", "mine.py", *arguments)

    return run_text


@pytest.mark.parametrize(
    ("parameter", "argument", "value"),
    [
        ("value", "12", "'12'"),
        ("value=None", "12", "'12'"),
        ("value=1", "12", "12"),
        ("value: float = 1", "12", "12.0"),
        ("value: 'int | None' = None", "12", "12"),
        ("value=True", "False", "False"),
        ("value=()", "1,2", "(1, 2)"),
        ("value: list[int]", "(1, 2)", "[1, 2]"),
        ("value: Fraction", "1/3", "Fraction(1, 3)"),
        ("*value: int", "7", "(7,)"),
    ],
)
def test_an_arg_takes_the_type_of_its_parameter(run, parameter, argument, value):
    assert json.loads(run(ECHO.format(parameter), argument, "--json").out)["states"] == [value]


@pytest.mark.parametrize(
    ("text", "arguments", "words"),
    [
        (ECHO.format("value=1"), ["1.5"], "expected int for model's value, found '1.5'"),
        (ECHO.format("value=True"), ["maybe"], "expected bool"),
        (ECHO.format("value=()"), ["12"], "expected tuple"),
        (ECHO.format("value"), [], "do not fit model(value)"),
        (ECHO.format("value"), ["1", "2"], "do not fit model(value)"),
        (ECHO.format("value=1"), ["--seconds", "0"], "seconds above 0"),
        ("", [], "makes no model"),
        (SCRIPT, [], "makes no model"),
        ("def model(): pass", [], "lack a return"),
        ("def model(): return 1, 2", [], "found tuple"),
        ("def model(): raise SystemExit(0)", [], "mine.py:1: in model()"),
        ("def model(:", [], "SyntaxError"),
        ("import nowhere_to_be_found", [], "mine.py:1: in <module>"),
    ],
)
def test_a_file_that_gives_no_model_exits_with_2(run, text, arguments, words):
    status, out, err = run(text, *arguments)
    assert (status, out) == (2, "") and words in err and "Traceback" not in err


def test_an_exception_shows_the_users_frames_and_values_alone(run):
    faulty = """
    def ratio(top, bottom):
        return top / bottom
    problem.addConstraint(lambda a, b: ratio(a, b - 2) > 9, "ab")
    problem.getSolution()
    """
    status, _, err = run(SCRIPT + dedent(faulty))
    assert status == 2 and "ZeroDivisionError" in err and "solvers" not in err
    assert "bottom=0)\n    return top / bottom" in err and ", b=2)" in err


@pytest.mark.parametrize("ask", ["getSolution()", "getSolutions()", "getSolutionIter()"])
def test_a_script_runs_as_main_up_to_its_first_question(run, ask):
    ending = f"""
    import sys
    print(__name__, sys.argv)
    try:
        problem.{ask}
    except Exception:
        pass
    print("too far")
    """
    status, out, err = run(SCRIPT + dedent(ending), "x", "--count", "--json")
    assert (status, json.loads(out)["count"], err) == (0, 3, "__main__ ['mine.py', 'x']\n")


def test_python_is_left_as_it_was(tmp_path):
    def state():
        return sys.argv[:], sys.path[:], sys.modules["__main__"], dict(vars(Problem))

    before = state()
    (tmp_path / "mine.py").write_text(SCRIPT + "problem.getSolutions()")
    assert solvers.run(tmp_path / "mine.py", count=True).count == 3
    assert state() == before


def test_each_file_imports_its_own_neighbours(tmp_path):
    for value in "one", "other":
        (folder := tmp_path / value).mkdir()
        (folder / "beside.py").write_text(f"value = {value!r}")
        (folder / "mine.py").write_text("from beside import value" + ECHO.format(""))
        assert list(solvers.run(folder / "mine.py").states) == [repr(value)]


@pytest.mark.parametrize("saved", ["utf-8-sig", "utf-8"])
def test_a_file_saved_on_windows_is_the_same(saved, run, puzzles):
    text = (MODELS / "timetable.py").read_text("utf-8")
    clean = run(text)
    Path("mine.py").write_text(text, saved, newline="\r\n")
    assert puzzles("run", "mine.py") == clean and "lab hours" in clean.out


def test_a_loop_in_the_file_is_stopped_and_shown(run):
    status, _, err = run("while True: pass", "--seconds", "0.01")
    assert status == 2 and "while True: pass" in err and "--seconds" in err


@pytest.mark.parametrize(
    ("name", "example"), list(zip(_SOLVERS.values(), ["queens", "jugs", "top_spin"], strict=True))
)
def test_each_general_solver_is_a_solver(name, example):
    solver = load(name)()
    [model] = solver.read((MODELS / f"{example}.py").read_text("utf-8"))
    answer = solver.solve(model)
    assert isinstance(solver, solvers.Solver) and answer.solved
    assert solver.verdict(answer) == solvers.explain(answer).split("\n")[0]


@pytest.mark.parametrize("path", sorted(MODELS.glob("*.py")), ids=lambda path: path.stem)
def test_each_example_is_short_and_is_answered_in_every_form(puzzles, path):
    assert len(path.read_text("utf-8").splitlines()) < 30
    status, out, err = puzzles("run", path, "--json", "--svg", "out")
    assert (status, err) == (0, "") and Path(f"out/{path.stem}-1.svg").exists()
    assert json.loads(out) == solvers.details(solvers.run(path))
    assert json.loads(out)["solved"] == (path.stem != "timetable")


@pytest.mark.parametrize(
    ("example", "others"), [("queens", "networkx sympy numpy"), ("jugs", "sympy numpy")]
)
def test_a_model_loads_no_other_kinds_library(example, others):
    command = [sys.executable, "-X", "importtime", *CLI[1:], "run", MODELS / f"{example}.py"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "constraint" in imported and set(others.split()).isdisjoint(imported)
