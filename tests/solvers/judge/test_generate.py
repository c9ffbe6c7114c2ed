import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from solvers.core.registry import PUZZLES, load_examiner
from tests.benchmarks.timing import BASELINES
from tests.brute import cube, maze
from tests.support import CLI

TOP, MIDDLE = r"\.[.|]\.", r"[.-]O[.-]"
ROW = "".join(" ".join([part] * 7) + "\n" for part in (TOP, MIDDLE, TOP))
LAYOUT = {
    "mahjong": r"\d+\n(([1-9][wbs]|[1-7]z){14}\n)+",
    "maze": rf"([1-7]( [1-7]){{3}}\n\n({ROW}\n){{7}}{TOP}\n{MIDDLE}\n{TOP}\n\n)+0 0 0 0\n",
    "cube": r"([WRBOGY]{3}\n){18}([1-4]?\d|50)\n([1-6][CW]\n)*",
}
LOSSES = "Bad luck", "Bad luck!", "Boo!"


def plain_answers(puzzle, text):
    if puzzle == "cube":  # one process for each case would be slow
        words = text.split()
        assert set(Counter("".join(words[:18])).values()) == {9}
        assert int(words[18]) == len(words[19:])
        return cube.verdict(("".join(words[:18]), words[19:])) + "\n"
    command = [sys.executable, "-S", BASELINES / f"plain_{puzzle}.py"]
    return subprocess.check_output(command, input=text, text=True)


def pairs(folder):
    inputs = sorted(Path(folder).glob("*.in"))
    return [(path.read_text(), path.with_suffix(".ans").read_text()) for path in inputs]


@pytest.mark.parametrize("puzzle", PUZZLES)
@pytest.mark.parametrize("kind", ["mix", "win", "near-miss", "random", "largest"])
def test_pairs_are_valid_and_rightly_answered(puzzles, puzzle, kind):
    count = 1 if kind == "largest" else 4
    assert puzzles(puzzle, "generate", "--kind", kind, "--count", count, "--out", "o").status == 0
    assert len(pairs("o")) == count
    for given, answers in pairs("o"):
        assert re.fullmatch(LAYOUT[puzzle], given) and answers == plain_answers(puzzle, given)
        assert kind not in ("win", "near-miss") or (answers.strip() in LOSSES) == (kind != "win")
    assert kind != "largest" or answers.count("\n") == load_examiner(puzzle).most_cases


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_mix_is_about_half_wins(puzzles, puzzle):
    verdicts = puzzles(puzzle, "solve", stdin=puzzles(puzzle, "generate", "--count", 200).out).out
    assert 80 <= sum(line in LOSSES for line in verdicts.splitlines()) <= 120


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_seed_gives_the_same_cases_in_any_process(puzzles, puzzle):
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    other = subprocess.check_output([*CLI, puzzle, "generate", "--seed", "5"], env=environment)
    assert re.fullmatch(LAYOUT[puzzle], other.decode())
    assert puzzles(puzzle, "generate", "--seed", 5).out == other.decode()
    assert puzzles(puzzle, "generate", "--seed", 6).out != other.decode()


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_corner_cases_are_valid(puzzles, puzzle):
    listing = puzzles(puzzle, "generate", "--kind", "corner", "--out", "o").out.splitlines()
    assert len(listing) == len(pairs("o")) and all(line.endswith(".") for line in listing)
    assert all(re.fullmatch(LAYOUT[puzzle], given) for given, _ in pairs("o"))


def test_every_entry_and_turning_is_somewhere_the_only_winning_move():
    only = set()
    for game in load_examiner("maze").corner_cases()[
        "The spare may be turned any of the four ways."
    ]:
        [(entry, card)] = maze.winning_moves(game)
        turned = next(
            n
            for n in range(4)
            if {"NESW"[("NESW".index(s) + n) % 4] for s in game.spare} == set(card)
        )
        only.add((entry, turned))
    assert only == {(entry, turned) for entry in maze.ENTRIES for turned in range(4)}


def test_other_files_are_not_replaced(puzzles):
    Path("001.in").write_text("mine")
    result = puzzles("maze", "generate", "--out", ".")
    assert result.status == 2 and "001.in" in result.err and Path("001.in").read_text() == "mine"
