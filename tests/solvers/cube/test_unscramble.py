import json
from itertools import count
from random import Random
from xml.etree import ElementTree

import magiccube
import pytest

from models.cube import SOLVED
from models.cube.cosets import SUBGROUP_TURNS, TURNS
from models.notation.cube.names import spell
from solvers.console.terminal import Terminal
from solvers.core import budget
from solvers.cube import unscramble
from solvers.cube.engine import two_phase
from solvers.permutations.engine import pattern_databases, schedule
from solvers.permutations.engine.optimal import OptimalSolver, shared_optimal_solver
from tests.brute import cube as brute
from tests.support import CASES, objects, peer_facelets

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
    *bounded, _ = schedule._SECONDS_BY_EXCESS
    for excess in bounded:
        monkeypatch.setitem(schedule._SECONDS_BY_EXCESS, excess, 0.005)
    monkeypatch.setattr(schedule, "_FIRST_PROOF_SECONDS", 0.005)
    monkeypatch.setattr(schedule, "_improve", lambda search: None)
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
    monkeypatch.setattr(OptimalSolver, "trimmed", lambda *_: (3,))
    with pytest.raises(AssertionError, match="does not solve"):
        puzzles("cube", "unscramble", "U")


def test_the_undone_scramble_is_named_even_with_wide_moves(puzzles):
    scramble = "R Uw F' L2 y B D' R2 F U2 M B' D R"
    [found] = objects(puzzles("cube", "unscramble", "--json", "--seconds", 0, scramble))
    assert (
        found["undone"] and len(found["moves"].split()) <= 14 and solves(scramble, found["moves"])
    )
    words = puzzles("cube", "unscramble", "--seconds", 0, scramble).out
    assert "just the scramble undone" in words and "read for a 3x3" in words


def test_last_layer_cases_get_their_published_shortest(puzzles):
    f_perm = "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R U"
    y_perm = "F R U' R' U' R U R' F' R U R' U' R' F R F'"
    assert unscrambled(puzzles, [f_perm, y_perm]) == [(13, True), (13, True)]


def test_more_effort_gives_shorter_solutions(monkeypatch):
    ticks = count()
    monkeypatch.setattr(budget, "monotonic", lambda: next(ticks) / 1000)  # a clock of steps
    cube = peer_facelets(scramble := spell(Random(4).choices(TURNS, k=60)))
    first, later = unscramble(cube), unscramble(cube, seconds=3)
    assert len(later.moves) < len(first.moves) and solves(scramble, spell(later.moves))


def test_shortest_ends_with_a_proof():
    answer = unscramble(peer_facelets("R U F' L2 B D' R2 F U2 L B' D R"), shortest=True)
    assert (len(answer.moves), answer.optimal, answer.ruled_out) == (13, True, 12)


def test_ctrl_c_prints_the_best_so_far(puzzles, monkeypatch):
    def interrupt(self, task, done):
        if task.startswith("Best so far"):
            raise KeyboardInterrupt

    monkeypatch.setattr(Terminal, "watch", interrupt)
    scramble = spell(Random(5).choices(TURNS, k=60))
    result = puzzles("cube", "unscramble", "--json", "--shortest", scramble, "R")
    found = json.loads(result.out)
    assert result.status == 130 and not found["optimal"] and solves(scramble, found["moves"])


@pytest.mark.parametrize("limit", [{"seconds": -0.5}, {"solutions": 0}, {"solutions": 1001}])
def test_a_limit_out_of_range_is_refused(limit):
    with pytest.raises(ValueError, match=next(iter(limit))):
        unscramble("R", **limit)


def test_move_masks_change_no_answer(monkeypatch):
    def answers():
        monkeypatch.setattr(two_phase.TwoPhase, "_shared", None)
        shared_optimal_solver.cache_clear()
        return [unscramble(f"({text})77 F") for text in ("R U F' L2 D", "B R' D F2 U L")]

    monkeypatch.setattr(pattern_databases, "_NODES_WORTH_MASKS", 10**12)
    plain = answers()
    monkeypatch.setattr(pattern_databases, "_NODES_WORTH_MASKS", 0)
    assert answers() == plain and len(plain[0].moves) > 15
