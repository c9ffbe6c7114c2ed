from xml.etree import ElementTree

import pytest

from tests.support import objects, peer_facelets


def test_published_orders(puzzles):
    found = objects(puzzles("cube", "analyze", "--json", "R U", "[R, U]", "R U2 D' B D'", "x"))
    assert [each["order"] for each in found] == [105, 6, 1260, 4]
    assert found[1]["facelets"] == peer_facelets("R U R' U'")


def test_the_order_is_explained_and_drawn(puzzles, tmp_path):
    assert "105 = lcm(15, 7, 3)" in puzzles("cube", "analyze", "R U", "--svg", ".").out
    assert ElementTree.parse(tmp_path / "algorithm-1.svg").find("{*}title").text == "R U"


def test_a_long_algorithm_fits_the_terminal(puzzles):
    lines = puzzles("cube", "analyze", "(R U M)1000").out.splitlines()
    assert max(map(len, lines)) < 80 and len(lines) < 50


def test_a_list_as_people_save_it(puzzles):
    text = "\ufeffSample Input\r\n\r\n1. R\xa0U // two\r\n// none\r\n# nor here\r\nScramble: F’\r\n"
    found = objects(puzzles("cube", "analyze", "--json", stdin=text))
    assert [each["moves"] for each in found] == ["R U", "F'"]


@pytest.mark.parametrize("text", ["", "// nothing", "RURa\nR U", "R U tU\nR"])
def test_no_line_of_moves_is_passed_over(puzzles, text):
    result = puzzles("cube", "analyze", stdin=text)
    assert (result.status, result.out) == (2, "") and result.err.startswith("<stdin>:1:")


@pytest.mark.parametrize(
    "line",
    [
        "Cross: {}",
        "F2L 2: {}",
        "OLL 27: {}",
        "T perm: {}",
        "{} (2f*)",
        "3. DNF(9.87) {} @2024-01-02 10:11",
    ],
)
def test_what_stands_around_the_moves_is_skipped(puzzles, line):
    [found] = objects(puzzles("cube", "analyze", "--json", stdin=line.format("R U'")))
    assert found["moves"] == "R U'"


def test_an_error_in_an_argument_of_several_lines(puzzles):
    result = puzzles("cube", "analyze", "R", "R U // cross\n\n(F Q)")
    assert result.status == 2 and result.err.startswith("<algorithm 2>:3:4: expected a move")


@pytest.mark.parametrize(
    ("generators", "order"),
    [
        (["R", "U"], 73_483_200),
        (["<R, U>"], 73_483_200),
        (["R,", "U"], 73_483_200),
        (["R U"], 105),
        (["R R'"], 1),
        (["x", "y"], 24),
        (["R2", "U2"], 12),
    ],
)
def test_published_group_orders(puzzles, generators, order):
    assert objects(puzzles("cube", "group", "--json", *generators)) == [{"order": order}]
    assert f"{order:,}" in puzzles("cube", "group", *generators).out


@pytest.mark.parametrize(("asked", "inside"), [("[R, U]", True), ("F", False), ("F F'", True)])
def test_membership(puzzles, asked, inside):
    [found] = objects(puzzles("cube", "group", "R", "U", "--contains", asked, "--json"))
    assert found["contains"] is inside
