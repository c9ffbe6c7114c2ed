"""`cube check`, against replays in magiccube and a plain search of every slip."""

from random import Random

import pytest

from models.cube import SOLVED, spell
from solvers import Note, details, draw, explain
from solvers.cube import check, unscramble
from tests.benchmarks.methods import slipped
from tests.solvers.cube.test_methods import MEANING, MIXED, replayed
from tests.support import objects

SUFFIXES = "", "2", "'"


def test_every_slip_of_one_move_is_mended():
    random = Random(1)
    for _ in range(40):
        mixing, wrong, right = slipped(random)
        found = details(check(mixing, wrong))
        assert not found["solved"] and spell(right) in found["repairs"]


@pytest.mark.parametrize("wrong", ["F' U R'", "F' R'", "F' U' M R'", "x D' F' R' y"])
def test_the_repairs_are_all_that_there_are(wrong):
    names = [*"URFDLBMESxyz", *(f"{face}w" for face in "URFDLB")]
    moves, turns = wrong.split(), [[name + end] for name in names for end in SUFFIXES]
    edits = {
        " ".join([*moves[:at], *new, *moves[at + gone :]])
        for at in range(len(moves) + 1)
        for gone in (0, 1)
        for new in [[], *turns]
    }
    answer = check("R U F", wrong)
    plain = {edit for edit in edits if replayed(f"R U F {edit}") == SOLVED}
    assert plain and set(details(answer)["repairs"]) == plain
    assert "solved" not in explain(answer) + draw(answer).svg


def test_stages_are_found_on_any_colour(puzzles):
    solution = details(unscramble(MIXED, method="cfop", colour="green"))
    pasted = "\n".join(f"{stage['moves']} // {stage['name']}" for stage in solution["stages"])
    [found] = objects(puzzles("cube", "check", "--json", MIXED, "-", stdin=pasted))
    moves, stages = solution["moves"].split(), {each["name"]: each for each in found["stages"]}
    assert found["solved"] and found["lengths"]["ETM"] == len(moves) == stages["solved"]["after"]
    assert "left" not in found and stages["cross"]["colour"] == "green"
    is_there = [MEANING["cross"](replayed(" ".join([MIXED, *moves[:n]]))) for n in range(12)]
    assert stages["cross"]["after"] == is_there.index(True)
    afters = [stages[name]["after"] for name in ("cross", "xcross", "f2l", "oll", "solved")]
    assert afters == sorted(afters)


def test_what_is_left_and_the_lengths_are_the_solutions_own():
    found = details(check("R U R' U'", "M2 U M2 U2 M2 U M2 U R U' R'"))
    assert found["lengths"] == {"HTM": 15, "QTM": 24, "STM": 11, "ETM": 11}
    assert len(found["left"]) == 2 and all(len(cycle) == len("(UF UB)") for cycle in found["left"])


@pytest.mark.parametrize("size", [2, 4, 5])
def test_other_sizes(size):
    assert check("R Uw F", "F' Uw' R' y", size).solved
    wrong = check("R Uw F", "F' Uw' R", size)
    assert (
        wrong.left
        and "F' Uw' R'".replace("Uw", "y" if size == 2 else "Uw") in details(wrong)["repairs"]
    )


def test_niss_and_limits():
    assert check("R U F", "F' (R U)", niss=True).solved and check("R U F", "F' ^(R U)").solved
    assert not check("R U F", "F' (R U)").solved
    assert "the moves go on" in explain(check("R", "R' U"))
    with pytest.raises(ValueError, match="at most 1,000"):
        check("R", "(R U)501")


@pytest.mark.parametrize(
    "pasted",
    [
        "Scramble: R U\nU' R'",
        "https://alg.cubing.net/?setup=R_U&alg=U-_R-",
        "FB: U'\n3rd pair: R'\n2 STM / 0.50 sec = 4 TPS\nView at alg.cubing.net",
        "U' R' // cross F // pair",
    ],
)
def test_what_is_no_part_of_a_solution_is_skipped_with_a_note(pasted):
    with pytest.warns(Note):
        assert spell(check("R U", pasted).moves) == "U' R'"


def test_a_stage_says_how_the_cube_is_held_for_it():
    """After F, the edges are oriented only for an axis other than front to back."""
    answer = check("F", "F'")
    [eo] = (stage for stage in details(answer)["stages"] if stage["name"] == "eo")
    assert eo["after"] == 0 and eo["front"] not in ("green", "blue")
    assert f"eo with {eo['front']} in front" in explain(answer)


@pytest.mark.parametrize(
    "line",
    [
        "5.55 seconds, 51 moves (STM), 9.19 TPS",
        "51 moves in 5.55s = 9.19 tps",
        "Time: 5.55 s | Moves: 51 | TPS: 9.19",
        "**51STM** / 5,55sec =9,19TPS",
        "(51 ETM, 1:05.55)",
        "Step Time STM stps ETM etps",
        "F2L\t3.10\t30\t9.68",
        "Move count: 51",
        "5550 ms",
        "Dure\u0301e 5,55 s",
    ],
)
def test_a_line_of_statistics_is_skipped_with_a_note(line):
    with pytest.warns(Note, match="2:1: note: skipped this line"):
        assert spell(check("R U", f"U' R'\n{line}").moves) == "U' R'"


@pytest.mark.parametrize(
    "pasted",
    [
        "U'\n2 STM R'",
        "U'\n5.55 seconds, 2 moves r",
        "U'\nR' 9.19 TPS",
        "U'@102R'",
        "U' R@46'",
        "Scramble: R U Solution: U'\nR'",
        "Scramble:\nR U\nSolution:\nU' R'",
    ],
)
def test_no_move_is_lost_among_statistics(pasted):
    with pytest.raises(ValueError, match=r"<solution>:\d+:\d+: expected"):
        check("R U", pasted)


@pytest.mark.parametrize(
    "pasted",
    [
        "U'@0 R'@46",
        "U'@0.5 // cross\nR'@1:02.25",
        "U' @1.5s R'",
        "https://alg.cubing.net/?alg=U-@0_R-@46",
    ],
)
def test_the_times_of_moves_are_skipped_with_a_note(pasted):
    with pytest.warns(Note, match="time"):
        assert spell(check("R U", pasted).moves) == "U' R'"


@pytest.mark.parametrize("typed", [["R U R' U'"], ["R", "U"], ["[r, U2] x'"]])
def test_moves_given_to_solve_are_sent_to_the_right_commands(puzzles, typed):
    message = puzzles("cube", "solve", *typed).err
    assert "cube analyze" in message and "`check`" in message
    assert "analyze" not in puzzles("cube", "solve", "rules").err
