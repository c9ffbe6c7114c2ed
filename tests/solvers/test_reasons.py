"""Explanations, JSON and pictures, checked against the brute-force readings."""

import json
import re
import subprocess
from random import Random
from xml.etree import ElementTree

import pytest

from solvers.display.figures import caption, titled
from tests.brute import cube, mahjong, maze
from tests.support import CLI, EXAMPLES

HANDS = list(mahjong.mixed_hands(Random(1), 200))
GAMES = [maze.random_game(Random(n), maze.ANY if n % 2 else maze.BOXED) for n in range(40)]
CUBES = [*cube.mixed_cases(Random(1), 16), cube.winning_case(Random(1), 0)]
TEXT = {
    "mahjong": "".join("".join(hand) + "\n" for hand in HANDS),
    "maze": "".join(map(maze.text, GAMES)),
    "cube": "".join(map(cube.text, CUBES)),
}


def objects(puzzles, puzzle):
    lines = puzzles(puzzle, "solve", "--json", stdin=TEXT[puzzle]).out.splitlines()
    return [json.loads(line) for line in lines]


def test_splits_are_right_and_complete_and_every_loss_has_a_reason(puzzles):
    for number, (hand, found) in enumerate(zip(HANDS, objects(puzzles, "mahjong"), strict=True), 1):
        splits = [(*sorted(split[:4]), split[4]) for split in found["splits"]]
        assert sorted(splits) == sorted(mahjong.splits(hand))
        assert (found["case"], found["verdict"]) == (number, mahjong.verdict(hand))
        assert found["solved"] == bool(splits) != bool(found["reasons"])


@pytest.mark.parametrize(
    ("hand", "reason"),
    [
        ("123m456p789s11226z", "6z fits no run"),
        (
            "5566778m999p6789s",
            "The characters (w: 7 tiles) and the bamboo (s: 4 tiles) cannot split",
        ),
        ("11m22p33s11122233z", "each need the pair"),
        ("123456789p12345s", "The bamboo 12345s do not split into 1 meld and a pair"),
        ("1144m2288p66s1177z", "This is seven pairs"),
        ("19m19p19s12345677z", "This is thirteen orphans"),
    ],
)
def test_causes(puzzles, hand, reason):
    assert reason in " ".join(puzzles("mahjong", "solve", "--explain", stdin=hand).out.split())


def test_four_of_a_kind_is_not_two_of_seven_pairs(puzzles):
    assert "seven" not in puzzles("mahjong", "solve", "--explain", stdin="1111m2288p66s1177z").out


def test_moves_are_right_shortest_and_complete(puzzles):
    for game, found in zip(GAMES, objects(puzzles, "maze"), strict=True):
        steps = [((tuple(m["insert"]), m["card"]), len(m["path"]) - 1) for m in found["moves"]]
        assert sorted(steps) == sorted(maze.winning_moves(game).items())
        for move in found["moves"]:
            _, _, piece, target = maze.replay(game, move)
            assert piece == target


def test_a_loss_says_how_near_each_entry_gets(puzzles):
    for game in [game for game in GAMES if not maze.winning_moves(game)][:8]:
        text = puzzles("maze", "solve", "--explain", stdin=maze.text(game)).out
        for entry in maze.ENTRIES:
            gaps = []
            for card in maze.turnings(game[1]):
                cards, _, piece, target = maze.push(game, entry, card)
                region = maze.distances(cards, piece) if target else []
                gaps += [abs(r - target[0]) + abs(c - target[1]) for r, c in region]
            [line] = re.findall(r"^  \({},{}\)  .*".format(*entry), text, re.MULTILINE)
            assert (f", {min(gaps)} square" if gaps else "falls off") in line


def test_stickers(puzzles):
    for case, found in zip(CUBES, objects(puzzles, "cube"), strict=True):
        after = cube.turn(*case)
        assert found["stickers"] == after
        assert len(found["off"]) == sum(after[i] != after[i - i % 9 + 4] for i in range(54))


@pytest.mark.parametrize("puzzle", TEXT)
def test_explanations_fit_and_pictures_parse(puzzles, puzzle, tmp_path):
    result = puzzles(puzzle, "solve", "--explain", "--svg", "a/b", stdin=TEXT[puzzle])
    assert result.status == 0
    assert max(map(len, result.out.splitlines())) < 80
    assert "\x1b" not in result.out
    files = list(tmp_path.glob("a/b/*.svg"))
    assert len(files) == min(50, result.out.count("Case "))
    for file in files:
        assert ElementTree.parse(file).find("{*}title").text.startswith("Case ")
        assert "href" not in file.read_text()


def test_text_in_a_picture_stays_text():
    picture = ElementTree.fromstring(titled("<a>&", caption('"/><script>')).svg)
    assert [text.text for text in picture.findall(".//{*}text")] == ["<a>&", '"/><script>']


def test_drawings_keep_their_shape_on_a_console_that_is_not_utf8(puzzles, monkeypatch):
    arguments = ["maze", "solve", "--explain", EXAMPLES / "maze.txt"]
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    plain = subprocess.check_output([*CLI, *arguments]).decode("ascii").splitlines()
    assert list(map(len, plain)) == list(map(len, puzzles(*arguments).out.splitlines()))


def test_pictures_are_capped_and_verdicts_are_not(puzzles, tmp_path):
    result = puzzles("mahjong", "solve", "--svg", "p", "--max-pictures", 2, stdin=TEXT["mahjong"])
    assert result.out == puzzles("mahjong", "solve", stdin=TEXT["mahjong"]).out
    assert "first 2 of 200" in result.err
    assert {file.name for file in tmp_path.glob("p/*")} == {"mahjong-1.svg", "mahjong-2.svg"}


def test_case_counts_across_files(puzzles):
    file = EXAMPLES / "mahjong.txt"
    assert (
        json.loads(puzzles("mahjong", "solve", file, file, "--case", 6, "--json").out)["case"] == 6
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--case", 5], "there is no case 5: the input holds 4 cases"),
        (["--case", 0], "--case"),
        (["--svg", ".stdin"], "cannot write in .stdin: it is a file"),
        (["--svg", ".stdin/x"], "cannot write in .stdin/x: Not a directory"),
        (["--explain", "--json"], "choose one"),
    ],
)
def test_bad_options(puzzles, options, message):
    result = puzzles("mahjong", "solve", EXAMPLES / "mahjong.txt", *options)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
