import os
import signal
import subprocess
import sys

import pytest

import cli
from solvers import __version__
from solvers.core.registry import PUZZLES
from tests.support import CASES, CLI, EXAMPLES, ROOT

WIN = "123m456p789s11122z\n"


@pytest.mark.parametrize("case", sorted(CASES.glob("*/*.in")), ids=lambda path: path.stem)
def test_known_answers(puzzles, case):
    expected = (0, case.with_suffix(".ans").read_text(), "")
    assert puzzles(case.parent.name, "solve", case) == expected
    assert puzzles(case.parent.name, "solve", stdin=case.read_bytes()) == expected


def test_files_are_read_in_turn(puzzles):
    first, second = CASES / "cube/sample-1.in", CASES / "cube/sample-2.in"
    assert puzzles("cube", "solve", first, "-", stdin=second.read_text()).out == "Boo!\nSolved!\n"


def test_missing_file_keeps_earlier_verdicts(puzzles):
    result = puzzles("mahjong", "solve", "-", "nowhere.txt", stdin=WIN)
    assert result == (2, "Blessing of Heaven\n", "nowhere.txt: No such file or directory\n")


def test_a_command_without_its_puzzle(puzzles):
    result = puzzles("unscramble", "R")
    assert result.status == 2 and "`puzzles cube unscramble`" in result.err


def test_version(puzzles):
    assert puzzles("--version").out == f"puzzles, version {__version__}\n"


@pytest.mark.parametrize("command", [[], ["maze"], ["cube", "solve"]])
def test_help_shows_an_example(puzzles, command):
    assert "Example:" in puzzles(*command, "--help").out


def libraries_imported(*arguments):
    command = [sys.executable, "-X", "importtime", *CLI[1:], *arguments]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    names = {line.rpartition("|")[2].strip() for line in report.splitlines()}
    return names & {"constraint", "networkx", "sympy", "numpy", "rich", "drawsvg"}


@pytest.mark.parametrize("puzzle", ["mahjong", "maze", "cube"])
def test_help_lists_solve_first_and_cuts_no_summary_off(puzzles, puzzle):
    listing = " ".join(puzzles(puzzle, "--help").out.partition("For the contest:")[2].split())
    assert listing.startswith("solve ")
    for name, command in cli.main.commands[puzzle].commands.items():
        summary = " ".join(command.help.partition("\n\n")[0].split())
        assert f"{name} {summary}" in listing


def test_help_imports_no_library():
    assert libraries_imported("cube", "solve", "--help") == set()


@pytest.mark.parametrize(
    ("puzzle", "library"), list(zip(PUZZLES, ["constraint", "networkx", "sympy"], strict=True))
)
def test_solve_imports_only_its_own_library(puzzle, library):
    assert libraries_imported(puzzle, "solve", EXAMPLES / f"{puzzle}.txt") == {library}


def start_long_run(tmp_path, **streams):
    (tmp_path / "many").write_text(WIN * 300_000)
    return subprocess.Popen([*CLI, "mahjong", "solve", tmp_path / "many"], **streams)


@pytest.mark.parametrize("ending", ["closed pipe", "interrupt"])
def test_ends_quietly(tmp_path, ending):
    with start_long_run(tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"Blessing of Heaven\n"
        if ending == "interrupt":
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == (130 if ending == "interrupt" else 141)


def test_progress_appears_on_a_terminal(tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    ours, theirs = os.openpty()
    with start_long_run(tmp_path, stdout=subprocess.DEVNULL, stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        while b"%" not in shown:
            shown += os.read(ours, 1000)
        process.kill()
    os.close(ours)
    assert b"Case " in shown


def test_loading_a_solver_leaves_its_library_as_it_is():
    program = """
from solvers import load_solver
load_solver("mahjong")
from constraint import *
import concurrent.futures
print(ProcessPoolExecutor is concurrent.futures.ProcessPoolExecutor)
"""
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT) == b"True\n"
