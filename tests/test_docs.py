"""Every example in the README and the docs runs, and every figure is current."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from sybil import Sybil
from sybil.example import SybilFailure

from docs.tools import figures
from docs.tools.blocks import blocks
from models.mahjong import hand_problem
from tests.support import CLI, EXAMPLES, ROOT

FOLDERS = ROOT, *(ROOT / "docs" / name for name in ("", "learn", "play"))
PAGES = [page for folder in FOLDERS for page in sorted(folder.glob("*.md"))]


@pytest.fixture(autouse=True)
def readers_folder(tmp_path, monkeypatch):
    """A scratch folder that holds the examples, with this checkout's `puzzles` on the path."""
    shutil.copytree(EXAMPLES, tmp_path / "docs/examples")
    command = tmp_path / ".bin/puzzles"
    command.parent.mkdir()
    command.write_text(f'#!/bin/sh\nexec {shlex.join(CLI)} "$@"\n')
    command.chmod(0o755)
    path = [str(command.parent), str(Path(sys.executable).parent), os.environ["PATH"]]
    monkeypatch.setenv("PATH", os.pathsep.join(path))
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.chdir(tmp_path)


def check(page):
    """Raises at the first example that is wrong; returns the number that were run."""
    return len([example.evaluate() for example in Sybil([blocks]).parse(page)])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_examples(page):
    assert check(page) == len(re.findall("```(?:py|console)", page.read_text("utf-8")))


@pytest.mark.parametrize(
    "block",
    [
        "pycon\n>>> 1 + 1\n3",
        "console\n$ echo 123m456p789s11122z | puzzles mahjong solve\nBad luck",
        "console\n$ false",
        "python\n# models/maze/board.py\nCONTEST_SIZE = 8",
    ],
)
def test_a_wrong_example_fails(block, tmp_path):
    (tmp_path / "page.md").write_text(f"```{block}\n```\n")
    with pytest.raises(SybilFailure):
        check(tmp_path / "page.md")


@pytest.mark.parametrize(
    "page", [*PAGES, *ROOT.glob("docs/live/**/*.py")], ids=lambda page: page.name
)
def test_examples_and_the_site_import_only_public_names(page):
    found = re.findall(
        r"from ((?:models|solvers)[\w.]*) import (\([^)]*|[\w, ]*)", page.read_text("utf-8")
    )
    for module, names in found:
        used = set(re.findall(r"(\w+)(?: as \w+)?", names))
        assert used <= set(import_module(module).__all__)


def test_the_api_page_names_all_that_is_public():
    folders = [path.parent.relative_to(ROOT) for path in ROOT.glob("[ms]o*/**/__init__.py")]
    packages = [import_module(".".join(folder.parts)) for folder in folders]
    public = {name for package in packages for name in getattr(package, "__all__", ())}
    assert public - set(re.findall(r"`(\w+)", (ROOT / "docs/api.md").read_text("utf-8"))) == set()


def test_figures_are_current():
    committed = {file.name: file.read_text("utf-8") for file in figures.FOLDER.glob("*.svg")}
    stale = {name for name, _ in committed.items() ^ figures.draw_all().items()}
    assert not stale, "run `python -m docs.tools.figures`"


def test_links_lead_somewhere_and_every_figure_is_shown():
    linked = {
        (page.parent / target).resolve()
        for page in PAGES
        for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))
    }
    assert [path for path in linked if not path.exists()] == []
    assert set(figures.FOLDER.glob("*.svg")) <= linked


def test_the_guides_table_of_mistakes_has_the_right_verdicts():
    guide = (ROOT / "docs/wrong-answer.md").read_text("utf-8")
    rows = re.findall(r"`(.*)` \| (yes|no) \|", guide)
    assert rows
    for hand, wins in rows:
        assert bool(hand_problem(hand).getSolution()) == (wins == "yes"), hand


def test_the_commands_in_the_readmes_table_run():
    Path("a.out").symlink_to(shutil.which("true"))
    commands = re.findall(r"^\| `(puzzles .*?)`", PAGES[0].read_text("utf-8"), re.MULTILINE)
    statuses = [
        subprocess.run(line, shell=True, capture_output=True).returncode for line in commands
    ]
    assert commands and statuses == [int("stress" in line) for line in commands]
