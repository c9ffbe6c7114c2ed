"""Files as people save and type them, and files that are wrong."""

import re
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import InputError, Source, load_solver
from solvers.core.source import MAX_LINE
from tests.support import CASES, read

CLEAN = {
    "mahjong": (CASES / "mahjong/sample.in").read_text(),
    "maze": (CASES / "maze/catches-no-rotation.in").read_text(),
    "cube": (CASES / "cube/sample-2.in").read_text(),
}
HANDS, GAME, CUBE = CLEAN.values()
HABITS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: "\ufeff" + text,
    "no last newline": str.rstrip,
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "indented": lambda text: "  " + text.replace("\n", " \n\t"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "non-breaking": lambda text: text.replace(" ", "\xa0").replace("\n", "\xa0\n"),
    "upper": str.upper,
    "lower": str.lower,
    "comments": lambda text: "# 1w 2 3\n" + text.replace("\n", " # é\n"),
    "heading": lambda text: "Sample Input 1\n\n" + text,
    "Markdown": lambda text: f"```text\n{text}```\n",
    "Chinese heading": lambda text: "样例输入\n" + text,
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("puzzle", CLEAN)
def test_habits_change_nothing(puzzle, habit, tmp_path):
    (tmp_path / "file").write_bytes(HABITS[habit](CLEAN[puzzle]).encode())
    with (tmp_path / "file").open("rb") as stream:
        cases = list(load_solver(puzzle).read(Source.from_bytes(stream, "file")))
    assert cases == read(puzzle, CLEAN[puzzle])


@pytest.mark.parametrize(
    ("puzzle", "text"),
    [
        ("mahjong", HANDS.partition("\n")[2]),
        ("mahjong", re.sub("([wbsz])", r"\1, ", HANDS)),
        ("maze", GAME.replace("0 0 0 0", "")),
        ("maze", re.sub(r"(\d) ", r"\1,", GAME)),
        ("cube", re.sub(r"([A-Z]{3})\n([A-Z]{3})\n([A-Z]{3})", r"\1\2\3", CUBE)),
        ("cube", re.sub(r"([A-Z]{3})\n([A-Z]{3})\n([A-Z]{3})", r"\1 \2 \3", CUBE)),
        ("cube", CUBE.replace("6C\n5W\n1W", "6C 5W, 1W")),
    ],
)
def test_looser_layouts(puzzle, text):
    assert text != CLEAN[puzzle]
    assert read(puzzle, text) == read(puzzle, CLEAN[puzzle])


@pytest.mark.parametrize("puzzle", CLEAN)
def test_a_heading_is_named(puzzles, puzzle):
    result = puzzles(puzzle, "solve", stdin="Homework for Monday\n" + CLEAN[puzzle])
    assert result.out == puzzles(puzzle, "solve", stdin=CLEAN[puzzle]).out
    assert result.err == "<stdin>:1:1: note: skipped 'Homework for Monday' as a heading\n"


def test_several_cubes_in_one_file():
    assert read("cube", f"{CUBE}\nSample Input 2\n{CUBE}") == read("cube", CUBE) * 2


def with_line(text, number, line):
    lines = text.split("\n")
    lines[number - 1] = line
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("puzzle", "text", "place", "message"),
    [
        ("mahjong", "123m456p789s1122z", "1:18", "expected 14 tiles, found 13"),
        ("mahjong", "123m456p789s11128z", "1:17", "from 1z to 7z, found 8z"),
        ("mahjong", with_line(HANDS, 1, "6"), "1:1", "6 hands after this count, found 5"),
        ("mahjong", with_line(HANDS, 1, "4"), "6:1", "4 hands that line 1 announces"),
        ("mahjong", "hand 123m456p789s11122z", "1:1", "found 'hand'"),
        ("mahjong", "123 man 456 pin 789 sou 11122 z\n" + HANDS, "1:6", "found 'a'"),
        ("mahjong", "", "1:1", "found an empty file"),
        ("mahjong", b"5\n1w\xff", "2:3", "expected UTF-8"),
        ("mahjong", HANDS.encode("utf-16"), "1:1", "expected UTF-8"),
        ("mahjong", "1" * 10 * MAX_LINE, "1:100001", "at most 100,000 characters"),
        ("maze", with_line(GAME, 1, "1 1 8 1"), "1:5", "from 1 to 7, found '8'"),
        ("maze", with_line(GAME, 1, "1 1 one 1"), "1:5", "from 1 to 7, found 'one'"),
        ("maze", with_line(GAME, 3, "... " * 6), "3:24", "7 cards in the top line of row 1"),
        ("maze", with_line(GAME, 4, "-0- " * 7), "4:1", "found '-0-'"),
        ("maze", "\n".join(GAME.split("\n")[:8]), "8:28", "found the end of the file"),
        ("maze", "0 0 0 0\n1 1 1 1", "2:1", "expected nothing after 0 0 0 0"),
        ("cube", with_line(CUBE, 1, "WRB"), "12:3", "found 10 white and 8 red"),
        ("cube", with_line(CUBE, 1, "RRE"), "1:3", "in row 1 of face 1, found 'E'"),
        ("cube", CUBE.replace("6C", "7C"), "20:1", "found '7C'"),
        ("cube", with_line(CUBE, 19, "2"), "22:1", "only the 2 moves announced"),
        ("cube", with_line(CUBE, 19, "4"), "22:3", "move 4 of 4, found the end"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_faults_are_located(puzzles, puzzle, text, place, message):
    result = puzzles(puzzle, "solve", stdin=text)
    assert result.status == 2
    assert result.err.startswith(f"<stdin>:{place}: ")
    assert message in result.err


def test_error_shows_a_caret_and_keeps_earlier_verdicts(puzzles):
    result = puzzles("mahjong", "solve", stdin="123m456p789s11122z\n\t12\x1bm\n")
    assert result.out == "Blessing of Heaven\n"
    assert result.err.splitlines()[1:] == ["     12\\x1bm", "       ^"]


@pytest.mark.parametrize(("puzzle", "other"), list(permutations(CLEAN, 2)))
def test_another_puzzles_file_names_the_right_command(puzzles, puzzle, other):
    result = puzzles(puzzle, "solve", stdin=CLEAN[other])
    assert (result.status, result.out) == (2, "")
    assert f"`puzzles {other} solve`" in result.err


@pytest.mark.parametrize("puzzle", CLEAN)
@given(data=st.data())
def test_a_slip_is_read_or_located_and_loses_no_case(puzzle, data):
    clean = CLEAN[puzzle]
    at = data.draw(st.integers(0, len(clean) - 1))
    text = clean[:at] + data.draw(st.text(max_size=2)) + clean[at + 1 :]
    try:
        assert len(read(puzzle, text)) == len(read(puzzle, clean))
    except InputError as error:
        assert 1 <= error.line <= len(text.splitlines())
