import json
import subprocess
from random import Random
from xml.etree import ElementTree

import magiccube
import numpy as np
import pytest
from sympy.combinatorics import PermutationGroup

from models.cube import SOLVED, compose, cube_group, parse_moves
from models.cube.cosets import SUBGROUP_TURNS, TURNS
from models.cube.notation import spell
from solvers import Note
from solvers.cube.engine import cache, search, tables
from tests.brute import cube as brute
from tests.support import CASES, CLI, objects, peer_facelets

SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"


def solves(scramble, moves):
    peer = magiccube.Cube(3)
    peer.rotate(f"{scramble} {moves}")
    return peer.is_done()


def unscrambled(puzzles, scrambles):
    """Given as facelets, so that the scramble is no help."""
    facelets = "\n".join(map(peer_facelets, scrambles))
    found = objects(puzzles("cube", "unscramble", "--json", stdin=facelets))
    assert all(solves(text, each["moves"]) for text, each in zip(scrambles, found, strict=True))
    return [(len(each["moves"].split()), each["optimal"]) for each in found]


def test_table_sizes_are_the_published_ones():
    built = cache.load_tables()
    sizes = [len(built[f"{name} keys"]) for name in tables.OUTER.views | tables.INNER.views]
    assert sizes == [2187, 2048, 495, 40320, 40320, 24]
    assert list(np.bincount(built["near distances"])) == [1, 18, 243, 3240, 43239, 574908]
    subgroup = PermutationGroup([compose([turn]) for turn in SUBGROUP_TURNS])
    assert cube_group().order() == subgroup.order() * 2187 * 2048 * 495
    assert len(built) == tables.TABLE_COUNT


def test_random_cubes_take_20_moves_or_fewer(puzzles):
    random = Random(1)
    scrambles = [spell(random.choices(TURNS, k=60)) for _ in range(20)]
    scrambles += [spell(random.choices(SUBGROUP_TURNS, k=40)), "M U x Rw F' E S2 y R D Bw L U F z"]
    found = unscrambled(puzzles, scrambles)
    assert max(found)[0] <= 20 and not any(optimal for _, optimal in found[:20])


def test_near_cubes_get_a_shortest_solution(puzzles):
    random = Random(2)
    scrambles = [spell(random.choices(TURNS, k=length)) for length in [*range(1, 11), *[10] * 10]]
    for text, (length, optimal) in zip(scrambles, unscrambled(puzzles, scrambles), strict=True):
        assert optimal and length <= len(text.split())


def test_shortest_means_what_brute_force_finds(puzzles):
    turns = [[f + "C"] * times for f in "123456" for times in (1, 2, 3)]
    start = "".join(colour * 9 for colour in "WRBOGY")
    distance, layer = {start: 0}, [start]
    for depth in 1, 2, 3:
        layer = {brute.turn(cube, turn) for cube in layer for turn in turns} - distance.keys()
        distance |= dict.fromkeys(sorted(layer), depth)
    cubes = Random(3).sample(list(distance), 40)
    text = "".join(brute.text((cube, [])) for cube in cubes)
    found = objects(puzzles("cube", "unscramble", "--file", "-", "--json", stdin=text))
    assert [len(each["moves"].split()) for each in found] == [distance[cube] for cube in cubes]


def test_published_shortest_solutions(puzzles):
    chequers, six_spots, sune = "M2 E2 S2", "M' E M E'", "R U R' U R U2 R'"
    assert unscrambled(puzzles, [chequers, six_spots, sune]) == [(6, True), (8, True), (7, True)]


def test_when_effort_runs_out_the_answer_is_still_within_24(puzzles, monkeypatch):
    *bounded, last = search.ATTEMPTS
    monkeypatch.setattr(search, "ATTEMPTS", [*(a._replace(effort=1e4) for a in bounded), last])
    [first, second] = unscrambled(puzzles, [SUPERFLIP, SUPERFLIP])
    assert first == second and 20 <= first[0] <= 24 and not first[1]


def test_no_answer_is_longer_than_the_scramble(puzzles):
    scramble = "R U F' L2 B D' R2 F U2 L B' D R"
    [found] = objects(puzzles("cube", "unscramble", "--json", scramble))
    assert len(found["moves"].split()) <= 13 and solves(scramble, found["moves"])


def test_any_letters_and_any_grip(puzzles):
    facelets = peer_facelets("R U F'")
    coloured = facelets.translate(str.maketrans("URFDLB", "gywbor"))
    faces = [coloured[at : at + 9] for at in range(0, 54, 9)]
    for arguments in [facelets], [coloured], [" / ".join(faces)], faces, ["x y2 R U F'"]:
        [found] = objects(puzzles("cube", "unscramble", "--json", *arguments))
        assert found["moves"] == "F U' R'"
    one_a_line = "\n".join([*faces, "R", *faces])
    found = objects(puzzles("cube", "unscramble", "--json", stdin=one_a_line))
    assert [each["moves"] for each in found] == ["F U' R'", "R'", "F U' R'"]


def test_unquoted_pieces_get_a_hint(puzzles):
    assert "quotes" in puzzles("cube", "unscramble", "R", "U'").err
    assert "quotes" in puzzles("mahjong", "analyze", "123m456p789s1122z", "--seen", "1z", "2z").err


@pytest.mark.parametrize(
    "text", [SOLVED[1:], SOLVED[:27], SOLVED * 2, SOLVED[:-1] + "8", SOLVED + "'", "DRLUUBFBR" * 4]
)
def test_mistyped_facelets_are_not_taken_for_a_scramble(puzzles, text):
    result = puzzles("cube", "unscramble", text)
    assert result.status == 2 and result.err.startswith(
        f"<cube 1>:1:{min(len(text), 54) + (len(text) != 54)}:"
    )


def test_a_file_has_its_moves_applied_first(puzzles, tmp_path):
    names = "sample-1", "sample-2", "impossible-colouring"
    files = [part for name in names for part in ("--file", CASES / f"cube/{name}.in")]
    found = objects(puzzles("cube", "unscramble", "--json", "--svg", ".", *files))
    assert [(each["moves"], each["optimal"]) for each in found] == [
        ("F'", True),
        ("", True),
        (None, False),
    ]
    assert [bool(each["faults"]) for each in found] == [False, False, True]
    assert len([ElementTree.parse(file) for file in tmp_path.glob("unscramble-*.svg")]) == 3


def test_a_wrong_solution_is_never_printed(puzzles, monkeypatch):
    monkeypatch.setattr(search.Search, "solve", lambda *_: parse_moves("R"))
    with pytest.raises(AssertionError, match="does not solve"):
        puzzles("cube", "unscramble", "U")


@pytest.fixture
def builds(monkeypatch, tmp_path):
    """Tiny tables in a cache of their own; the list grows by one with each build."""
    monkeypatch.setenv("PUZZLES_CACHE", str(tmp_path / "cache"))
    done = []
    monkeypatch.setattr(tables, "build", lambda: done.append(1) or [("table", np.arange(500))])
    return done


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-99], lambda data: data[:999] + b"\xff" + data[1000:]],
)
def test_a_damaged_file_is_rebuilt(builds, damage):
    cache.load_tables()
    cache.cache_file().write_bytes(damage(cache.cache_file().read_bytes()))
    for _ in range(2):
        cache._loaded.clear()
        assert list(cache.load_tables()["table"]) == list(range(500))
    assert len(builds) == 2


def test_an_outdated_file_is_rebuilt(builds, monkeypatch):
    cache.load_tables()
    monkeypatch.setattr(tables, "INNER", tables.INNER._replace(pairs=()))
    cache._loaded.clear()
    cache.load_tables()
    assert len(builds) == 2


def test_an_unwritable_folder_still_gives_tables(builds, tmp_path):
    (tmp_path / "cache").write_text("a file is in the way")
    with pytest.warns(Note, match="PUZZLES_CACHE"):
        assert len(cache.load_tables()["table"]) == 500


def test_two_first_runs_at_once(monkeypatch, tmp_path):
    monkeypatch.setenv("PUZZLES_CACHE", str(tmp_path))
    command = [*CLI, "cube", "unscramble", "--json", "R U"]
    runs = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(2)]
    assert [json.loads(run.communicate()[0])["moves"] for run in runs] == ["U' R'"] * 2
    assert list(tmp_path.iterdir()) == [cache.cache_file()]
    monkeypatch.setattr(tables, "build", None)  # what they left is whole
    assert len(cache.load_tables()) == tables.TABLE_COUNT
