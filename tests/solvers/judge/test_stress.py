import os
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from solvers.core.registry import PUZZLES
from tests.benchmarks.timing import BASELINES
from tests.solvers.judge.mistakes import MISTAKES, changed
from tests.support import CLI, read

PYTHON = [sys.executable, "-S", "-E"]  # starts sooner


@pytest.fixture
def stress(puzzles):
    def run(puzzle, source, *options):
        Path("program.py").write_text(source)
        return puzzles(puzzle, "stress", "--save", "saved", *options, "--", *PYTHON, "program.py")

    return run


def saved(puzzle):
    return [Path(f"saved/{puzzle}-1.{suffix}").read_text() for suffix in ("in", "ans")]


def replay(puzzle, **options):
    given, _ = saved(puzzle)
    command = [*PYTHON, "program.py"]
    return subprocess.run(command, input=given, capture_output=True, text=True, **options)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_right_programs_pass(stress, puzzle):
    result = stress(puzzle, (BASELINES / f"plain_{puzzle}.py").read_text())
    assert result.status == 0 and "the judges' 1 s" in result.out
    assert "MB, within the judges' 128 MB" in result.out
    assert list(Path("saved").iterdir()) == []


@pytest.mark.parametrize("name", MISTAKES)
def test_a_typical_mistake_is_caught_and_named(stress, name):
    puzzle, (old, new, rule) = name.split()[0], MISTAKES[name]
    result = stress(puzzle, changed(puzzle, old, new))
    given, answer = saved(puzzle)
    assert result.status == 1 and len(read(puzzle, given)) == 1
    assert all(part in result.out for part in ["Wrong answer", rule, given, "Why it is", "Seed"])
    assert replay(puzzle, check=True).stdout != answer


def test_state_left_over_takes_two_cases(stress):
    old = "def wins(hand):\n    counts = [0] * 34"
    result = stress("mahjong", changed("mahjong", old, "def wins(hand, counts=[0] * 34):"))
    given, answers = saved("mahjong")
    assert len(read("mahjong", given)) == 2 and "left over" in result.out
    assert replay("mahjong").stdout != answers


def test_a_generated_game_is_shrunk_to_the_cards_that_matter(stress):
    trouble = "board[3][3] == 7 and board[5][1] == 6"
    result = stress(
        "maze", changed("maze", "    for line", f"    if {trouble}: return False\n    for line")
    )
    [game] = read("maze", saved("maze")[0])
    assert "Generated cases  failed" in result.out and "Rule" not in result.out
    assert sum(map(bool, game.board.values())) <= 12 and game.board[4, 4] == "NES"


def test_a_generated_cube_is_shrunk_to_the_moves_that_matter(stress):
    trouble = '"2W 5C" in " ".join(words)'
    stress("cube", changed("cube", "if all(", f"if not {trouble} and all("))
    assert saved("cube")[0].endswith("\n2\n2W\n5C\n")


@pytest.mark.parametrize(("face", "start"), [(6, 45), (5, 36)])
def test_a_face_read_the_wrong_way_round_is_named(stress, face, start):
    slip = f"cube[{start}:{start + 9}] = cube[{start}:{start + 9}][::-1]\nfor face,"
    report = stress("cube", changed("cube", "for face,", slip)).out
    assert f"Rule      Face {face} is read" in report and "half way round" in " ".join(
        report.split()
    )


def test_too_much_memory_is_reported(stress):
    hoard = 'hands = sys.stdin.read().split()[1:]\nhoard = b"x" * 2**27 * (len(hands) > 9999)'
    result = stress("mahjong", changed("mahjong", "hands = sys.stdin.read().split()[1:]", hoard))
    assert result.status == 0 and "MB, over the judges' 128 MB" in result.out


def test_a_slow_program_is_not_shrunk(stress):
    pause = "import time; time.sleep(len(hands) // 5001 * 9)\nprint("
    result = stress("mahjong", changed("mahjong", "print(", pause), "--time-limit", 1)
    assert "seems slow" in result.out and saved("mahjong")[0].startswith("10000\n")


def test_an_array_too_small_shows_on_the_largest_input(stress):
    result = stress("mahjong", changed("mahjong", "split()[1:]", "split()[1:5001]"))
    assert "Largest input    failed" in result.out and len(result.out.splitlines()) < 50
    assert saved("mahjong")[0].startswith("5001\n")
    assert replay("mahjong").stdout != saved("mahjong")[1]


@pytest.mark.parametrize(
    ("wording", "shown"),
    [
        ("Bad Luck", "'Bad Luck'"),
        ("Bad luck ", "'Bad luck '"),
        (r"Bad luck\r", r"'Bad luck\r'"),
        (r"Bad\xa0luck", r"'Bad\xa0luck'"),
    ],
)
def test_case_and_spacing_are_made_visible(stress, wording, shown):
    result = stress("mahjong", changed("mahjong", "Bad luck", wording))
    assert result.status == 1 and "Only letter case or spacing" in result.out
    assert shown in result.out and saved("mahjong")[1] == "Bad luck\n"


@pytest.mark.parametrize(
    ("puzzle", "old", "new", "hint"),
    [
        ("mahjong", "Bad luck", "Bad luck!", "exactly 'Blessing of Heaven' or 'Bad luck'"),
        ("mahjong", '"\\n".join', '"".join', "verdicts are right"),
        (
            "maze",
            "        break",
            "        answers.append('Bad luck!'); break",
            "2 lines for 1 case",
        ),
    ],
)
def test_a_slip_in_printing_is_not_blamed_on_a_rule(stress, puzzle, old, new, hint):
    report = stress(puzzle, changed(puzzle, old, new)).out
    assert hint in report and not any(word in report for word in ["Rule", "Why", "left over"])


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("print(1 // 0)", ["Crash: exit status 1", "ZeroDivisionError"]),
        ("import os; os.kill(os.getpid(), 9)", ["Crash: killed by signal 9"]),
        ("pass", ["Wrong answer", "(nothing)"]),
        ("while True: print('y' * 999)", ["Too much output"]),
        ("import os; os.write(1, b'\\xff\\0\\x1b[2J\\xc2\\x9b')", [r"\xff\x00\x1b[2J\x9b"]),
        ("import sys; sys.exit('\\x1b]0;title\\a')", [r"\x1b]0;title\x07"]),
    ],
)
def test_unruly_programs(stress, source, words):
    result = stress("mahjong", source)
    assert result.status == 1 and all(word in result.out for word in words)
    assert result.out.replace("\n", "").isprintable() and len(result.out) < 3000
    assert "Rule" not in result.out
    assert len(read("mahjong", saved("mahjong")[0])) == 1
    # Replayed through `head`, which puts an end to a flood.
    replayed = f"{shlex.join(PYTHON)} program.py < saved/mahjong-1.in | head -c 999"
    again = subprocess.run(replayed, shell=True, capture_output=True)
    assert again.stdout != saved("mahjong")[1].encode()


@pytest.mark.parametrize(
    "source",
    [
        "while True: pass",
        "import os\nwhile True: os.write(2, b'x' * 999)",
        "import os, signal, time\nsignal.signal(15, signal.SIG_IGN)\nos.close(1)\ntime.sleep(99)",
    ],
)
def test_hanging_programs(stress, source):
    result = stress("mahjong", source, "--time-limit", 0.2)
    assert result.status == 1 and "Time-out" in result.out
    assert len(read("mahjong", saved("mahjong")[0])) == 1
    with pytest.raises(subprocess.TimeoutExpired):
        replay("mahjong", timeout=0.2)


# The child holds a named pipe open, so reading that pipe ends exactly when the child does.
PARENT = """
import os, time
alive = os.open("alive", os.O_WRONLY)
os.write(alive, b"started")
if os.fork() == 0 or {}:
    time.sleep(600)
"""


def test_children_left_behind_are_stopped(stress):
    os.mkfifo("alive")
    alive = os.open("alive", os.O_RDONLY | os.O_NONBLOCK)
    assert "Wrong answer" in stress("mahjong", PARENT.format(False)).out
    os.set_blocking(alive, True)
    with os.fdopen(alive) as pipe:
        assert pipe.read().startswith("started")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_stopping_us_stops_the_program(tmp_path, ending):
    os.mkfifo(tmp_path / "alive")
    command = [*CLI, "mahjong", "stress", "--", *PYTHON, "-c", PARENT.format(True)]
    with subprocess.Popen(command, cwd=tmp_path) as ours, (tmp_path / "alive").open() as pipe:
        assert pipe.read(7) == "started"
        time.sleep(0.1)  # let the start of the program finish on our side too
        ours.send_signal(ending)
        assert pipe.read() == ""
    assert ours.returncode == 128 + ending


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--", "no-such-program"], "cannot run 'no-such-program'"),
        (["--", "echo a; touch b"], "cannot run"),
        (["--time-limit", "nan", "--", "true"], "--time-limit"),
        (["--save", ".stdin", "--", "true"], "it is a file"),
        ([], "Missing argument"),
    ],
)
def test_usage_errors(puzzles, arguments, words):
    result = puzzles("mahjong", "stress", *arguments)
    assert (result.status, result.out) == (2, "") and words in result.err


def test_a_saved_case_is_never_replaced(stress):
    stress("mahjong", "pass")
    first = saved("mahjong")
    assert "mahjong-2.in" in stress("mahjong", changed("mahjong", "Bad luck", "Boo")).out
    assert saved("mahjong") == first
