from random import Random
from xml.etree import ElementTree

import pytest

from models.cube import compose, parse_moves
from models.cube.grips import around_the_core, without_rotations
from solvers import details, explain
from solvers.cube import analyze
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
    assert objects(puzzles("cube", "group", "--json", *generators)) == [
        {"order": order, "positions": order, "size": 3}
    ]
    assert f"{order:,}" in puzzles("cube", "group", *generators).out


@pytest.mark.parametrize(("asked", "inside"), [("[R, U]", True), ("F", False), ("F F'", True)])
def test_membership(puzzles, asked, inside):
    [found] = objects(puzzles("cube", "group", "R", "U", "--contains", asked, "--json"))
    assert found["contains"] is inside


def peer_algorithm(random, size):
    """Spelt as both notations have it: R, 2R, 3Rw and 2-3Rw, the last as single layers there."""
    ours, theirs = [], []
    for _ in range(40):
        face, suffix = random.choice("URFDLB"), random.choice(["", "'", "2"])
        first, last = sorted(random.choices(range(1, size + 1), k=2))
        layers = [f"{n}{face}{suffix}" for n in range(first, last + 1)]
        is_wide = first == 1 < last < size
        ours.append(layers[0] if first == last else f"{first}-{last}{face}w{suffix}")
        ours[-1] = ours[-1].removeprefix("1-")
        theirs += ours[-1:] if is_wide else layers
    return " ".join(ours), " ".join(theirs)


@pytest.mark.parametrize("size", range(2, 8))
def test_every_size_equals_magiccube(puzzles, size):
    random = Random(size)
    ours, theirs = zip(*(peer_algorithm(random, size) for _ in range(8)), strict=True)
    found = objects(puzzles("cube", "analyze", "--json", "--size", size, *ours))
    assert [each["facelets"] for each in found] == [peer_facelets(text, size) for text in theirs]
    for each in found:
        upright = analyze(f"{each['moves']} {each['upright']['rotation']}", size)
        assert upright.after == each["upright"]["facelets"]
        assert analyze(f"{each['moves']} {each['inverse']}", size).element.is_Identity
        assert analyze(each["mirror"], size).order == each["order"]
    assert max(map(len, puzzles("cube", "analyze", "--size", size, ours[0]).out.split("\n"))) < 80


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_rewriting_keeps_the_effect(size):
    moves = parse_moves(peer_algorithm(Random(size), size)[0] + " x R y2 Uw z' F", size)
    for rewrite in without_rotations, around_the_core:
        kept, rotation = rewrite(moves, size)
        assert compose(kept, size) * rotation == compose(moves, size)
        assert all(len(move.layers) < size for move in kept)


def test_a_leftover_rotation_is_undone(puzzles):
    [found] = objects(puzzles("cube", "analyze", "--json", "x R' U R' D2 R U' R' D2 R2"))
    assert (found["order"], found["upright"]["order"], found["upright"]["rotation"]) == (
        84,
        3,
        "x'",
    )
    assert peer_facelets(found["rotationless"]) == found["upright"]["facelets"]


def test_the_mirror_of_sune_is_left_handed():
    assert details(analyze("R U R' U R U2 R' M x y"))["mirror"] == "L' U' L U' L' U2 L M x y'"


def test_a_reconstruction_says_first_that_it_ends_solved():
    assert (
        explain(analyze("R U F y L' U' F'")).split("\n")[1].startswith("The cube ends solved, held")
    )
    assert "ends solved" not in explain(analyze("R U F"))


def test_the_2x2_has_its_published_size(puzzles):
    [found] = objects(puzzles("cube", "group", "R,U,F", "--size", 2, "--json"))
    assert found == {"order": 3_674_160, "positions": 3_674_160, "size": 2}
