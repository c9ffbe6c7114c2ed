"""Closed streams, full disks, hang-ups and odd arguments."""

import os
import resource
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import CLI, EXAMPLES

HANDS = EXAMPLES / "mahjong.txt"


def in_shell(arguments, redirection):
    line = f"{shlex.join([*CLI, *map(str, arguments)])} {redirection}"
    return subprocess.run(["bash", "-c", line], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("arguments", "redirection", "words"),
    [
        (["mahjong", "solve"], "<&-", "standard input is closed"),
        (["mahjong", "solve", HANDS], ">&-", "standard output is closed"),
        (["mahjong", "solve", HANDS], ">/dev/full", "No space left"),
        (["--help"], ">/dev/full", "No space left"),
    ],
)
def test_a_stream_that_cannot_be_used_gets_one_line(arguments, redirection, words):
    result = in_shell(arguments, redirection)
    assert result.returncode == 2 and words in result.stderr and result.stderr.count("\n") == 1


@pytest.mark.parametrize("redirection", ["<&-", "2>&-", "2>/dev/full"])
def test_a_stream_that_is_not_needed_may_be_unusable(redirection):
    result = in_shell(["cube", "analyze", "--json", "(R U) x2"], redirection)
    assert result.returncode == 0 and result.stdout.startswith('{"moves": "R U x2"')


def with_small_files(arguments, folder):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

    command, quiet = [*CLI, *map(str, arguments)], os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.run(command, cwd=folder, env=quiet, preexec_fn=limit, capture_output=True)


def test_a_failed_write_leaves_no_half_file(puzzles, tmp_path):
    assert with_small_files(["maze", "generate", "--out", "o"], tmp_path).returncode == 2
    assert list(Path("o").iterdir()) == []
    assert puzzles("maze", "generate", "--out", "o").status == 0


def test_a_failed_write_keeps_the_old_picture(puzzles, tmp_path):
    arguments = "mahjong", "solve", HANDS, "--svg", "p"
    puzzles(*arguments)
    before = {path: path.read_bytes() for path in Path("p").iterdir()}
    assert with_small_files(arguments, tmp_path).returncode == 2
    assert {path: path.read_bytes() for path in Path("p").iterdir()} == before


def test_stress_outlives_a_hang_up_under_nohup(tmp_path):
    program = (
        "import os, time\nopen('started', 'w')\nwhile not os.path.exists('go'): time.sleep(0.01)"
    )
    command = ["nohup", *CLI, "mahjong", "stress", "--", sys.executable, "-S", "-c", program]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as ours:
        while not (tmp_path / "started").exists():
            time.sleep(0.01)
        ours.send_signal(signal.SIGHUP)
        (tmp_path / "go").touch()
    assert ours.returncode == 1


def test_a_tilde_is_the_home_folder(puzzles, monkeypatch, tmp_path):
    from solvers.permutations.engine.cache import cache_folder

    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PUZZLES_CACHE", "~/x")
    assert cache_folder() == tmp_path / "home/x"
    puzzles("mahjong", "solve", HANDS, "--svg=~/p")
    assert (tmp_path / "home/p/mahjong-1.svg").exists()


@pytest.mark.parametrize(
    "arguments", [["maze", "generate", "\x1b]0;x"], ["\x1b]0;x"], ["maze", "solve", "\x1b]0;x"]]
)
def test_an_escape_code_in_an_argument_stays_text(puzzles, arguments):
    result = puzzles(*arguments)
    assert result.status == 2 and "\x1b" not in result.err and "x1b]0;x" in result.err


def test_an_option_given_twice_gets_a_note(puzzles):
    assert "the last one counts" in puzzles("mahjong", "solve", HANDS, "--case", 1, "--case", 2).err


def test_a_case_in_place_of_a_file_gets_a_hint(puzzles):
    result = puzzles("mahjong", "solve", "123m456p789s11122z")
    assert result.status == 2 and "echo 123m456p789s11122z |" in result.err


def test_an_unquoted_hand_gets_a_hint(puzzles):
    result = puzzles("mahjong", "analyze", "34568m", "5678p", "23567s")
    assert result.status == 0 and result.out.count("Shanten ") >= 3 and "quotes" in result.err


def test_colour_reaches_a_terminal_and_no_color_stops_it(monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    shown = []
    for no_color in "", "1":
        monkeypatch.setenv("NO_COLOR", no_color)
        ours, theirs = os.openpty()
        subprocess.run([*CLI, "mahjong", "solve", HANDS, "--explain"], stdout=theirs, check=True)
        shown.append(b"\x1b[" in os.read(ours, 4096))
        os.close(theirs), os.close(ours)
    assert shown == [True, False]
