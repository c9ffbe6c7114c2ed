"""What leaves a model's code as it was is no edit, so every command answers as before."""

import ast
import compileall
import shutil
import subprocess
import sys
import textwrap

import pytest

from docs.tools.fences import FENCE, QUOTE
from solvers.core.checksums import checksum_of_code
from tests.edits.copies import copy_package, run_in
from tests.support import EXAMPLES, ROOT

HAND = "123m456p789s1112z +2z riichi"
COMMANDS = {
    "mahjong solve": [EXAMPLES / "mahjong.txt"],
    "mahjong analyze": ["3455577s"],
    "mahjong advise": ["123m455s77z [789p] [111s]"],
    "mahjong score": [HAND],
    "mahjong generate": [],
    "maze solve": [EXAMPLES / "maze.txt"],
    "maze plan": [EXAMPLES / "maze.txt"],
    "maze generate": [],
    "cube unscramble": ["R U"],
    "cube unscramble --puzzle pancakes": ["P3 P5"],
    "cube check": ["R U", "U' R"],
    "cube generate": [],
}


def add_comments(folder):
    for path in (folder / "models").rglob("*.py"):
        path.write_text(f"# A remark.\n{path.read_text('utf-8')}\n# Another.\n", "utf-8")


def reword_docstrings(folder):
    for path in (folder / "models").rglob("*.py"):
        path.write_text(path.read_text("utf-8").replace('."""', '. So it is."""'), "utf-8")


def reformat(folder):
    """As a formatter would: other quotes, brackets and line breaks, and no comments at all."""
    for path in (folder / "models").rglob("*.py"):
        path.write_text(ast.unparse(ast.parse(path.read_bytes())), "utf-8", newline="\r\n")


def keep_only_bytecode(folder):
    assert compileall.compile_dir(folder, legacy=True, quiet=1)
    for path in list(folder.rglob("*.py")):
        path.unlink()


def results_in(folder):
    return run_in(folder, **{c: [*c.split(), *map(str, more)] for c, more in COMMANDS.items()})


@pytest.fixture(scope="module")
def usual_results():
    results = results_in(ROOT)
    assert {(result.status, result.err) for result in results.values()} == {(0, "")}
    return results


@pytest.mark.parametrize("change", [add_comments, reword_docstrings, reformat, keep_only_bytecode])
def test_every_command_answers_as_before(change, usual_results, tmp_path):
    copy_package(tmp_path)
    change(tmp_path)
    assert results_in(tmp_path) == usual_results


def test_a_comment_in_every_source_block_leaves_every_example_unchanged(tmp_path):
    copy_package(tmp_path)
    ignored = shutil.ignore_patterns("web", ".*", "cases")
    for folder in "docs", "tests":
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=ignored)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    chapters = set()
    for page in (tmp_path / "docs/learn").glob("*.md"):
        for fence in FENCE.finditer(page.read_text("utf-8")):
            if quote := QUOTE.match(fence["code"]):
                comment_on(fence["code"][quote.end() :], tmp_path / quote["path"])
                chapters.add(f"tests/test_docs.py::test_examples[{page.relative_to(tmp_path)}]")
    # A note that the model has been edited would be an error, or a line more in a transcript.
    command = [sys.executable, "-m", "pytest", "-W", "error:note:UserWarning", *chapters]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert f"{len(chapters)} passed" in done.stdout, done.stdout


def comment_on(block, path):
    """The comment goes right above the block, which the page must still be able to quote."""
    text = path.read_text("utf-8")
    forms = ("\n" + textwrap.indent(block, " " * depth) for depth in (0, 4, 8))
    quoted = next(form for form in forms if form in text)
    path.write_text(text.replace(quoted, "\n# What if I change this?" + quoted, 1), "utf-8")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("x = 1", "x = 1.0"),
        ("x = 1", "x = True"),
        ("x = None", "x = ..."),
        ("x = ''", "x = None"),
        ("x = 'a b'", "x = 'a  b'"),
        ("x = f'{a}'", "x = f'{a!r}'"),
        ("x = a[1:]", "x = a[:1]"),
        ("x = {**a}", "x = {None: a}"),
        ("x = (a + b) * c", "x = a + b * c"),
        ("if a:\n b\n c", "if a:\n b\nc"),
        ("if a:\n b\nelse:\n pass", "if a:\n pass\nelse:\n b"),
        ("def f(*, a, b=1): ...", "def f(*, a=1, b): ..."),
    ],
)
def test_a_small_change_of_code_is_an_edit(one, other):
    assert checksum_of_code(one.encode()) != checksum_of_code(other.encode())
