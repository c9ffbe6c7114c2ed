import ast

import pytest

from solvers.registry import PUZZLES
from tests.support import ROOT

FILES = [
    path.relative_to(ROOT) for top in ("models", "solvers") for path in (ROOT / top).rglob("*.py")
]


def imports(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("path", sorted(FILES), ids=str)
def test_imports_run_one_way_and_puzzles_stay_apart(path):
    above = {"cli", "tests", "docs"} | ({"solvers"} if path.parts[0] == "models" else set())
    other_puzzles = set(PUZZLES) - {path.parts[1]}
    for top, *below in imports(path):
        assert top not in above
        assert top not in ("models", "solvers") or below[0] not in other_puzzles


def test_cli_reaches_models_only_through_solvers():
    assert "models" not in {name[0] for name in imports("cli.py")}
