"""Puzzles' files, and positions as they are seen. GAP 4.12 gave each order."""

import json
import warnings
from itertools import permutations
from random import Random

import pytest
from sympy.combinatorics import Permutation

from models.cube.puzzles import pancakes, rings
from models.permutations import Puzzle
from solvers import InputError, Note, details, explain
from solvers.cube import analyze, group, unscramble
from solvers.cube.reader.arguments import given_puzzle
from tests.solvers.cube.test_puzzles import GOOD, plain_distances, product_of
from tests.support import objects

TRANSCRIPT = """gap> a := (1,2,3);
(1,2,3)
gap> b := (3,
> 4,5);;
gap> G := Group(a, b);
Group([ (1,2,3), (3,4,5) ])
gap> Size(G);
60
"""
GAP_FILES = [
    ("a:=(1,2,3); b:=(3,4,5); G:=Group(a,b); goal:=(1,2);", "a b", 60),
    ("r:=(1,2,3,4); f:=[]; f[1]:=(1,2); G:=Group(r,f[1]);", "r g2", 24),
    ('Print("a"); A := (1,2,3); Print("b");\nB := (3,4);', "A B", 24),
    ('A := (1,2); name := "x"; # "y"; C := (8,9);', "A", 2),
    ("A := (1,2,3); A := A*(5,6);", "A", 6),
    ("G := Group((1,2,3),(3,4));", "g1 g2", 24),
    ("A := PermList([2,3,1]);", "A", 3),
    ("A := (1,2)*(2,3);", "A", 3),
    ("A := (1,1\\\n2); B := (12,3);", "A B", 6),
    (TRANSCRIPT, "a b", 60),
    ("a:=(1,2); b:=(2,3); l:=[b,a]; Print(l); Size(Group(l)); H:=Group(a);", "a b", 6),
    ("a:=(1,2); c:='\"'; s:=\"\\\"; b:=(2,3);\"; d:='#'; e:=(4,5);", "a e", 4),
    ("a:=(1,2); f:=function(x) local a; a:=(2,3,4); return a; end; f(1);", "a", 2),
    ("l:=[(1,2)]; m:=l; m[2]:=(2,3); G:=Subgroup(SymmetricGroup(5), l);", "g1 g2", 6),
    ("a:=(1,2,3); b:=(3,4); both:=a*b;", "a b", 24),
    ("a:=(1,2,3); b:=a; a:=(3,4);", "a b", 24),
]


def read(text):
    with warnings.catch_warnings(action="ignore", category=Note):
        return given_puzzle(text)


@pytest.mark.parametrize(("text", "names", "order"), GAP_FILES)
def test_a_gap_file_gives_the_group_that_gap_gives(text, names, order):
    puzzle = read(text)
    assert (" ".join(puzzle.moves), puzzle.group.order()) == (names, order)


@pytest.mark.parametrize(
    ("expression", "cycles"),
    [
        ("(1,2)*(2,3)", "(1,3,2)"),
        ("(1,2,3)^(3,4)", "(1,2,4)"),
        ("(1,2)*(2,3,4)^-1", "(1,4,3,2)"),
        ("(1,2,3)(4,5)^2", "(1,3,2)"),
        ("PermList([2,3,1])/()", "(1,2,3)"),
        (f"(1,2,3)^{10**50}", "(1,2,3)"),
    ],
)
def test_an_expression_has_the_value_that_gap_gives(expression, cycles):
    assert details(analyze("a", puzzle=f"a := {expression};"))["cycles"] == [cycles]


def test_a_permutation_that_is_left_out_is_named():
    with pytest.warns(Note, match="left out 'goal'"):
        given_puzzle(GAP_FILES[0][0])


@pytest.mark.parametrize(
    ("text", "words", "at"),
    [
        ("a:=(1,2); b:=Random(S); G:=Group(a,b);", "not run", "Random"),
        ("a:=(1,2); G:=Group(a,b);", "given a value", "b)"),
        ("a:=(1,2); a:=Comm(a,a);", "not run", "Comm"),
        ("a:=(1,2); if x then a:=(2,3); fi;", "known value for 'a'", "if"),
        ("a:=(1,2); for a in l do Print(a); od; Group(a);", "known value for 'a'", "for"),
        ("l:=[(1,2)]; m:=l; Add(m,(2,3)); Group(l);", "known value for 'm'", "Add"),
        ("f:=function() a:=(2,3); end; a:=(1,2); f(); Group(a);", "known value", "f();"),
        ("f:=x->Add(l,x); l:=[(1,2)]; g:=f; g((2,3)); Group(l);", "known value", "g:=f"),
        ("a:=(1,2); if x then G:=Group(a); fi;", "statement of its own", "Group"),
        ("a:=(1,2); for i in l do b:=1;", "'od' to close", "do"),
        ("a:=PermList([1,1]);", "each point once", "1]"),
        ("a:=(1,2)^2^3;", "expected ';'", "^3"),
        ("Group(" + "(" * 999 + ")" * 999 + "); a:=1;", "50 deep", "(("),
        ("a:=(1,2); a:=a" + "*a" * 10_000 + ";", "10,000 permutations", "a*a"),
        ("Name Two\nSet CORNERS 8 3\n\nSolved\n", r"twsearch or ksolve \(.tws or .def\)", "Set"),
    ],
    ids=lambda value: value[:40],
)
def test_what_is_not_known_is_a_located_error(text, words, at):
    with pytest.raises(InputError, match=words) as caught:
        read(text)
    assert text.split("\n")[caught.value.line - 1][caught.value.column - 1 :].startswith(at)


def test_a_kpuzzle_may_have_pauses_and_undeclared_orbits():
    extra = {"B": {"permutation": [1, 0], "orientationDelta": [0, 0]}}
    changes = {"moves": {"R": GOOD["moves"]["R"] | extra}, "derivedMoves": {"P": ".", "Q": "R . R"}}
    with pytest.warns(Note, match="what the moves do to 'B'"):
        moves = given_puzzle(json.dumps(GOOD | changes)).moves
    turn = given_puzzle(GOOD).moves["R"]
    assert moves == {"R": turn, "P": turn**0, "Q": turn**2}
    assert given_puzzle(json.dumps(GOOD).replace("3", "3.0")) == given_puzzle(GOOD)


# Its moves are even, and keep pairs together, so most permutations with a member's look are none.
PAIRS = Puzzle(
    {"A": Permutation([[0, 2, 4], [1, 3, 5]]), "B": Permutation([[0, 1], [2, 3]])}, "rrrggy"
)
EVEN = Puzzle({"A": Permutation([[0, 1, 2]]), "B": Permutation([[1, 2, 3]])}, "rrgy")


@pytest.mark.parametrize(
    "puzzle", [PAIRS, EVEN, rings(4), pancakes(4), given_puzzle(GOOD)], ids=repr
)
@pytest.mark.parametrize("count", [1, 2])
def test_answers_are_true_of_the_colours(puzzle, count):
    some = dict(puzzle.named[:count])
    distance = plain_distances(Puzzle(some, puzzle.look))
    looks = sorted(set(permutations(puzzle.look)))
    for look in Random(1).sample(looks, 12) + list(distance)[-12:]:
        answer = unscramble(look, puzzle=puzzle, moves=list(some))
        found = group(*some, puzzle=puzzle, contains=list(look))
        assert answer.solved == details(found)["contains"] == (look in distance)
        if look not in distance:
            assert answer.is_impossible
            continue
        assert answer.optimal and len(answer.moves.split()) == distance[look]
        assert tuple((~product_of(answer.moves, puzzle))(look)) == puzzle.look
        assert puzzle.after(product_of(found.word, puzzle)) == look
        typed = details(analyze(found.word, puzzle=puzzle))
        assert unscramble(typed["colours"], puzzle=puzzle, moves=list(some)).moves == answer.moves


@pytest.mark.parametrize(
    "position", ["[3,1,2,4,5,6,7,8]", "3 1 2 4 5 6 7 8", "31245678", [3, 1, 2, 4, 5, 6, 7, 8]]
)
def test_a_stack_is_typed_from_the_top(position):
    assert unscramble(position, puzzle="pancakes").moves == "P3 P2"


def test_a_reason_blames_the_colours_and_no_permutation_that_has_them():
    reason = details(group("L", puzzle="rings", contains="xbxaaaaaabbbbb"))["reason"]
    assert reason == "Point 9 is wrong, and no move changes it."
    assert (
        "colour"
        in details(group(puzzle=Puzzle({"A": Permutation([1, 0, 3, 2])}, "rrgg"), contains="rgrg"))[
            "reason"
        ]
    )


def test_colours_on_the_command_line(puzzles):
    lines = "axaxaaaabbbbbb\n[L, R]\n"
    found = objects(puzzles("cube", "unscramble", "--puzzle", "rings", "--json", stdin=lines))
    assert found[0]["moves"] == "L'"
    assert found[1]["moves"] == unscramble("L R L' R'", puzzle="rings").moves
    asked = puzzles("cube", "group", "--puzzle", "rings", "L", "--contains", "axaxaaaabbbbbb")
    assert ": yes" in asked.out
    assert "[a, x, a, x, a," in explain(analyze("L", puzzle="rings"))
    assert rings().look[:2] == ((True, True), (True, False))


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ("[3,1,2]", "8 colours"),
        ("[3,1,2,4,5,6,7,7]", "one '7' too many"),
        ("[3,1,2,4,5,6,7,9]", "found '9'"),
        ([3, 1, 2], "8 colours"),
        ("[P2, P9]", "a move of this puzzle"),
    ],
)
def test_wrong_colours_are_refused(position, words):
    with pytest.raises(ValueError, match=words):
        unscramble(position, puzzle="pancakes")


def test_a_wrong_move_that_is_also_a_colour_is_still_a_wrong_move(puzzles):
    assert "expected a move" in puzzles("cube", "unscramble", "R U", "--puzzle", "floppy").err
