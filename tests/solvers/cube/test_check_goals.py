"""`cube check --goal`, against `unscramble` and against replays in magiccube."""

from random import Random

import pytest

from models.cube import spell
from solvers import details, draw, explain
from solvers.cube import check, unscramble
from tests.solvers.cube.test_methods import are_home, eo, replayed
from tests.support import objects

MEANING = {
    "cross": are_home("DF DR DB DL"),
    "f2l": are_home("DF DR DB DL FR FL BR BL DFR DLF DBL DRB"),
    "eo+DF": lambda cube: eo(cube) and are_home("DF")(cube),
}
SUFFIXES = "", "2", "'"


def scramble(random, faces="URFDLB"):
    return " ".join(random.choice(faces) + random.choice(SUFFIXES) for _ in range(4))


@pytest.mark.parametrize(
    ("size", "goal", "options"),
    [
        (3, "cross", {"colour": "any"}),
        (3, "eo+DFR", {"colour": "red"}),
        (3, "UF UR", {"auf": True}),
        (3, "DF DB", {"moves": "R,U,M,F,y"}),
        (3, "<R, U, F>", {}),
        (2, "f2l", {"colour": "green"}),
        (2, "solved", {"auf": True}),
        (2, "DFR UFL", {"colour": "blue"}),
        (2, "DFR", {"moves": "x,y,U", "colour": "red"}),
        (2, "DFR", {"moves": "x,y,U"}),
    ],
)
def test_what_unscramble_finds_is_accepted_and_no_less(size, goal, options):
    random = Random(2)
    asked = {"size": size, "goal": goal, "auf": options.get("auf", False)}
    for _ in range(4):
        mixing = scramble(random)
        found = unscramble(mixing, **asked | options)
        assert check(mixing, spell(found.moves, size), **asked).solved
        if found.optimal and found.steps[0] and "moves" not in options:
            assert not check(mixing, found.moves[:-1], **asked).solved


@pytest.mark.parametrize(
    ("goal", "mixing", "wrong"),
    [
        ("cross", "R U F", "F' U"),
        ("cross", "R U F D", "D' F' R' z2"),
        ("f2l", "U R U R'", "R U R'"),
        ("eo+DF", "F R U R' U' F'", "F U R U' F' y"),
    ],
)
def test_the_repairs_for_a_goal_are_all_that_there_are(goal, mixing, wrong):
    names = [*"URFDLBMESxyz", *(f"{face}w" for face in "URFDLB")]
    moves, turns = wrong.split(), [[name + end] for name in names for end in SUFFIXES]
    edits = {
        " ".join([*moves[:at], *new, *moves[at + gone :]])
        for at in range(len(moves) + 1)
        for gone in (0, 1)
        for new in [[], *turns]
    }
    plain = {edit for edit in edits if MEANING[goal](replayed(f"{mixing} {edit}"))}
    assert plain and set(details(check(mixing, wrong, goal=goal))["repairs"]) == plain


def test_each_form_names_the_goal_and_blames_only_its_pieces(puzzles):
    answer = check("F2 U R U' R'", "U", goal="cross")
    assert explain(answer).startswith("This does not reach the cross.")
    assert "This does not reach the cross." in draw(answer).svg
    assert len(answer.left) == 1 and "DF" in repr(answer.left[0])
    assert set(answer.wrong) <= {25, 28}  # the stickers at DF
    [found] = objects(puzzles("cube", "check", "--json", "--goal", "f2l", "U R", "R'"))
    assert (found["solved"], found["goal"]) == (True, "f2l")
    assert explain(check("U R", "R'", goal="<U>")).startswith("This reaches <U>.")
    assert "top layer" in explain(check("U R", "R'", auf=True))


def test_a_large_cube_has_one_goal():
    assert check("U Rw", "Rw'", 4, goal="solved", auf=True).solved
    with pytest.raises(ValueError, match="size 2 and 3"):
        check("R", "R'", 4, goal="f2l")


def test_each_printed_line_of_solutions_can_be_pasted():
    found = unscramble("R U F", goal="cross", colour="any", solutions=3)
    for line in explain(found).split("\n")[1:4]:
        assert check("R U F", line, goal="cross").solved


def test_every_colour_can_be_chosen_on_a_2x2():
    random = Random(3)
    for mixing in (scramble(random) for _ in range(3)):
        for colour in "white", "yellow", "red", "orange", "green", "blue":
            found = unscramble(mixing, size=2, goal="DBL", colour=colour)
            assert details(found)["colour"] == colour
