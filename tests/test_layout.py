"""The import rules of docs/architecture.md."""

import ast
import re
from graphlib import CycleError, TopologicalSorter
from importlib import import_module

import pytest

from solvers.core.registry import PUZZLES
from tests.support import ROOT

FILES = sorted(
    path.relative_to(ROOT) for top in ("models", "solvers") for path in (ROOT / top).rglob("*.py")
)
GENERAL = {"mahjong": "constraints", "maze": "graphs", "cube": "permutations"}
# A file may import from its own folder, and from those with a higher number.
HOUSE = {
    "console": 0,
    **dict.fromkeys(["judge", "general", *PUZZLES], 1),
    **dict.fromkeys(GENERAL.values(), 2),
    "core": 3,
    "protocol": 3,
    "display": 4,
}
# The same, inside a puzzle or a general solver.
ROOMS = {
    **dict.fromkeys(["__init__", "solver", "views", "examiner"], 0),
    "questions": 1,
    **dict.fromkeys(["shortcuts", "engine", "reader"], 2),
    "csp": 3,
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
MAY_WRITE = {"solvers/core/files.py", "solvers/permutations/engine/cache.py"}


def imports(path):
    """Every one: inside a function, or for the type checker alone, too."""
    for node in ast.walk(ast.parse((ROOT / path).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def module_of(path):
    return path.with_suffix("").as_posix().removesuffix("/__init__").replace("/", ".")


def circle_among(imported):
    """`imported` has, for each module, the dotted names that it imports."""

    def home(name):
        prefixes = (".".join(name[:length]) for length in range(len(name), 0, -1))
        return next(filter(imported.__contains__, prefixes), None)

    arrows = {module: set(map(home, names)) - {None, module} for module, names in imported.items()}
    try:
        TopologicalSorter(arrows).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_no_files_import_each_other_in_a_circle():
    assert circle_among({module_of(path): list(imports(path)) for path in FILES}) is None


def test_a_circle_would_be_found():
    imported = {"a": [["b", "c", "x"]], "b.c": [["b", "y"]], "b": [["a"]], "d": [["a"]]}
    assert set(circle_among(imported)) == {"a", "b", "b.c"}


@pytest.mark.parametrize("path", FILES, ids=str)
def test_imports_run_one_way(path):
    top, folder, *inner = path.with_suffix("").parts
    puzzle = inner[0] if folder == "notation" and inner else folder
    for other_top, other, other_inner, *_ in ([*name, "", ""] for name in imports(path)):
        assert other_top not in ("cli", "tests", "docs")
        other_puzzle = other_inner if other == "notation" else other
        if other_top in ("models", "solvers") and other_puzzle in PUZZLES:
            assert puzzle in (other_puzzle, "console"), "only a puzzle's own code knows it"
        if other_top != "solvers" or folder == "__init__":
            continue
        assert top == "solvers", "a model needs no solver"
        if other != folder:
            assert HOUSE[folder] < HOUSE[other] or HOUSE[folder] == HOUSE[other] == HOUSE["core"]
        elif folder in (*PUZZLES, *GENERAL.values()) and other_inner != inner[0]:
            are_partners = {inner[0], other_inner} == {"shortcuts", "engine"}
            assert ROOMS[inner[0]] < ROOMS[other_inner] or are_partners


def test_no_model_names_a_solver_to_load():
    models = (path for path in FILES if path.parts[0] == "models")
    assert [p for p in models if re.search("[\"']solvers\\b", (ROOT / p).read_text("utf-8"))] == []


@pytest.mark.parametrize(("puzzle", "general"), GENERAL.items())
def test_each_general_solver_serves_its_puzzle(puzzle, general):
    own = [path for path in FILES if path.parts[:2] == ("solvers", puzzle)]
    assert ["solvers", general] in [name[:2] for path in own for name in imports(path)]


def test_edits_are_judged_in_one_place_for_each_solver():
    checksums = ["solvers", "core", "checksums"]
    judges = {p.as_posix() for p in FILES if checksums in [name[:3] for name in imports(p)]}
    shortcuts = {f"solvers/{solver}/shortcuts.py" for solver in (*PUZZLES, "permutations")}
    # These two serve every puzzle: one refuses to make test cases, and the other explains a crash.
    assert judges == shortcuts | {"solvers/judge/suite.py", "solvers/console/program.py"}


ENGINES = [path for path in FILES if {"engine", "shortcuts.py", "core"} & set(path.parts)]


@pytest.mark.parametrize("path", ENGINES, ids=str)
def test_each_class_and_public_function_of_an_engine_says_what_it_is(path):
    silent = [
        node.name
        for node in ast.parse((ROOT / path).read_text("utf-8")).body
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and not ast.get_docstring(node)
        if isinstance(node, ast.ClassDef) or not node.name.startswith("_")
    ]
    assert silent == []


@pytest.mark.parametrize("path", [path for path in FILES if "console" not in path.parts], ids=str)
def test_only_the_console_meets_the_outside_world(path):
    allowed = {"os", "pathlib", "tempfile"} if path.as_posix() in MAY_WRITE else set()
    if path.as_posix() == "solvers/judge/findings.py":
        allowed = {"signal"}  # for their names
    if path.as_posix() == "solvers/core/model_file.py":
        allowed = {"pathlib", "sys"}  # it runs a file as Python itself would
    if path.as_posix() == "solvers/core/budget.py":
        allowed = {"sys"}  # for the platform
    if path.as_posix() == "models/exports.py":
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
    assert questions == set(import_module(f"solvers.{puzzle}").__all__)
