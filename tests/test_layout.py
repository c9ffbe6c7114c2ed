"""The import rules of docs/architecture.md."""

import ast
import re

import pytest

from solvers.registry import PUZZLES
from tests.support import ROOT

FILES = sorted(
    path.relative_to(ROOT) for top in ("models", "solvers") for path in (ROOT / top).rglob("*.py")
)
# A file may import from its own room, and from those with a higher number.
HOUSE = {"console": 0, "judge": 1, **dict.fromkeys(PUZZLES, 1), "display": 3}
SHARED = 2
PUZZLE = {
    "__init__": 0,
    "solver": 0,
    "views": 0,
    "examiner": 0,
    "questions": 1,
    "engine": 2,
    "reader": 2,
}
OUTSIDE_WORLD = {
    "click",
    "rich",
    "sys",
    "signal",
    "subprocess",
    "selectors",
    "os",
    "pathlib",
    "tempfile",
}
MAY_WRITE = {"solvers/files.py", "solvers/cube/engine/cache.py"}


def imports(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("path", FILES, ids=str)
def test_imports_run_one_way(path):
    top, room, *inner = path.with_suffix("").parts
    for other_top, other_room, other_inner, *_ in ([*name, "", ""] for name in imports(path)):
        assert other_top not in ("cli", "tests", "docs")
        if other_top in ("models", "solvers") and other_room in PUZZLES:
            assert room in (other_room, "console"), "puzzles stay apart, and shared code knows none"
        if other_top != "solvers":
            continue
        assert top == "solvers", "a model needs no solver"
        if other_room != room:
            here, there = HOUSE.get(room, SHARED), HOUSE.get(other_room, SHARED)
            assert here < there or here == there == SHARED
        elif room in PUZZLES and other_inner != inner[0]:
            assert PUZZLE[inner[0]] < PUZZLE[other_inner]


@pytest.mark.parametrize("path", [path for path in FILES if "console" not in path.parts], ids=str)
def test_only_the_console_meets_the_outside_world(path):
    allowed = {"os", "pathlib", "tempfile"} if path.as_posix() in MAY_WRITE else set()
    if path.as_posix() == "solvers/judge/findings.py":
        allowed = {"signal"}  # for their names
    if path.as_posix() == "models/released.py":
        allowed = {"sys"}  # for the table of modules
    assert {name[0] for name in imports(path)} & OUTSIDE_WORLD <= allowed
    assert not re.search(
        r"\b(print|input)\(",
        (ROOT / path).read_text("utf-8").replace(".input(", "").replace("def input(", ""),
    )


def test_models_import_only_their_library():
    libraries = {name[0] for path in FILES if path.parts[0] == "models" for name in imports(path)}
    assert not libraries & {"drawsvg", "numpy", "platformdirs"}


def test_cli_reaches_models_only_through_solvers():
    assert "models" not in {name[0] for name in imports("cli.py")}


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_each_question_has_its_function(puzzle):
    questions = {path.stem for path in (ROOT / "solvers" / puzzle / "questions").glob("[a-z]*.py")}
    assert questions == set(__import__(f"solvers.{puzzle}", fromlist=["__all__"]).__all__)
