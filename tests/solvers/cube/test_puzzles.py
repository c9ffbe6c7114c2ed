"""Any permutation puzzle, against plain searches, sympy, published figures and cubing.js."""

import json
import re
from math import prod
from random import Random

import pytest
from sympy.combinatorics import Permutation

from models.cube import Puzzle, compose, parse_moves
from models.cube.pieces import pieces
from models.cube.puzzles import floppy, pancakes, rings
from solvers import InputError, Note, details, draw, explain
from solvers.core.budget import Budget
from solvers.cube import analyze, group, scramble, unscramble
from solvers.cube.reader.arguments import given_puzzle
from solvers.permutations.engine import counting, schedule, schreier_sims
from tests.support import CASES, EXAMPLES, objects

BEADS = Puzzle({"S": Permutation([[*range(7)]]), "W": Permutation([[0, 3], [1, 2]])}, "RRRGGBY")
SMALL = [floppy(), pancakes(6), rings(5), BEADS]


def plain_distances(puzzle):
    turns = {move**n for move in puzzle.moves.values() for n in range(1, move.order())}
    distance, queue = {puzzle.look: 0}, [puzzle.look]
    for look in queue:
        for turn in turns:
            if (after := tuple(look[n] for n in (~turn).array_form)) not in distance:
                distance[after] = distance[look] + 1
                queue.append(after)
    return distance


def product_of(text, puzzle):
    """Reads a solution without the package's reader."""
    names = "|".join(sorted(map(re.escape, puzzle.moves), key=len, reverse=True))
    parts = (re.fullmatch(rf"({names})\^?(-?\d*)('?)", word).groups() for word in text.split())
    moves = (puzzle.moves[name] ** (int(n or 1) * (-1 if back else 1)) for name, n, back in parts)
    return prod(moves, start=Permutation(size=len(puzzle.look)))


def looks_solved(element, puzzle):
    return all(puzzle.look[element(n)] == colour for n, colour in enumerate(puzzle.look))


@pytest.mark.parametrize("puzzle", SMALL, ids=repr)
def test_depths_positions_and_solutions_equal_a_plain_search(puzzle):
    distance, found = plain_distances(puzzle), group(puzzle=puzzle, depths=50)
    assert found.positions == len(distance) and found.gods_number == max(distance.values())
    assert list(found.depths) == [[*distance.values()].count(n) for n in range(len(found.depths))]
    for text in scramble(seed=1, count=10, puzzle=puzzle):
        element = product_of(text, puzzle)
        answer = unscramble(element, puzzle=puzzle)
        assert looks_solved(element * product_of(answer.moves, puzzle), puzzle) and answer.optimal
        assert len(answer.moves.split()) == distance[tuple((~element)(puzzle.look))] > 0
    assert all(draw(each).svg for each in (found, answer, analyze(text, puzzle=puzzle)))


def test_published_figures():
    assert [group(puzzle=pancakes(n), depths=20).gods_number for n in (5, 8, 9)] == [5, 9, 10]
    assert group(puzzle="floppy").positions == 192
    assert group("R,U,F", size=2).positions == 3_674_160
    assert group("R,U,F,L,D,B", size=2, depths=5).depths == (1, 18, 243, 2874, 28000, 205416)
    four = group("R,U,F,Rw,Uw,Fw,3Rw,3Uw,3Fw", size=4)
    assert four.positions == 7_401_196_841_564_901_869_874_093_974_498_574_336_000_000_000
    assert f"{group('R,U,F,L,D,B,Rw,Uw,Fw', size=5).positions:.2e}" == "2.83e+74"


def test_a_spent_budget_claims_only_what_is_known(monkeypatch):
    monkeypatch.setattr(schreier_sims, "_PROOF_STEPS", 0)
    monkeypatch.setattr(counting, "_LAYER_BUDGET", Budget(100))
    answer = group("Rw,U,F2", size=4, contains="L", depths=9)
    found = details(answer)
    assert (found["proven"], found["positions"], found["contains"]) == (False, None, None)
    assert found["depths"][:2] == [1, 7] and len(found["depths"]) < 5
    assert "at least" in explain(answer) and "would need" in explain(answer)


def test_a_large_puzzle_always_gets_an_answer(monkeypatch):
    monkeypatch.setattr(schedule, "STEPS_PER_SECOND", 20_000)
    puzzle, order = pancakes(20), [*range(20)]
    Random(1).shuffle(order)
    answer = unscramble(Permutation(order), puzzle=puzzle)
    assert (Permutation(order) * product_of(answer.moves, puzzle)).is_Identity
    assert not answer.optimal and "may not be the shortest" in explain(answer)


@pytest.mark.parametrize(
    ("generators", "asked"), [("R,U", "[R, U] R2"), ("R U, F2", "F2 (R U)7 F2"), ("R', M2", "R M2")]
)
def test_a_word_is_a_product_that_can_be_read_back(generators, asked):
    word = group(generators, contains=asked).word
    assert compose(parse_moves(word)) == compose(parse_moves(asked))
    assert group(generators, contains="D").word is None


def test_a_position_out_of_reach_and_a_smaller_set_of_moves():
    assert unscramble("(1,2)", puzzle="A := (1,2,3); B := (2,3,4);").obstacles
    assert unscramble("P3", puzzle="pancakes", moves="P2").obstacles
    assert unscramble("P3", puzzle="pancakes", moves="P2, P3 P2").moves == "P3 P2 P2"


def test_patterns_equal_those_of_cubing_js():
    """The definitions are ours. cubing 0.56.0 gave each algorithm's pattern."""
    for case in json.loads((CASES / "kpuzzles.json").read_text()):
        definition = case["definition"]
        for text, pattern in case["patterns"].items():
            after = iter(analyze(text, puzzle=json.dumps(definition)).after)
            for orbit in definition["orbits"]:
                name, sides, theirs = (
                    orbit["orbitName"],
                    orbit["numOrientations"],
                    pattern[orbit["orbitName"]],
                )
                for piece, turn in zip(theirs["pieces"], theirs["orientation"], strict=True):
                    first, *_ = (next(after) for _ in range(sides))
                    assert first == f"{name} {piece} {turn}"


GOOD = {
    "orbits": [{"orbitName": "A", "numPieces": 3, "numOrientations": 2}],
    "defaultPattern": {"A": {"pieces": [0, 0, 1], "orientation": [0, 0, 0]}},
    "moves": {"R": {"A": {"permutation": [1, 2, 0], "orientationDelta": [1, 0, 0]}}},
}
JSON = json.dumps(GOOD, indent=1)


@pytest.mark.parametrize(
    ("text", "words", "at"),
    [
        ("R := (1,2);\nU := (2,3)(4,2);", "each point once", "2);"),
        ("R := (1,2)\nU := (2,3);", "semicolon", "U"),
        ("R = (1,2);\n", "expected :=", "="),
        ("R := (0,1);", "a point from 1 to 500", "0"),
        ("R := (1,99999999999);", "a point from 1 to 500", "9"),
        ("R := (1,2)+(3,4);", "expected ';'", "+"),
        ("Exec(1);\n", "a move such as", "Exec"),
        ("".join(f"M{n} := (1,2);" for n in range(101)), "at most 100 moves", "M100"),
        (JSON.replace("    2,", "    1,"), "a permutation of 0 to 2", '"permutation"'),
        (JSON.replace('"numPieces": 3', '"numPieces": 3000000000'), "500 points", "{"),
        (JSON.replace('"moves": {', '"moves": {"R": {},\n'), "each name once", '"R": {'),
        (JSON.replace('"R"', '"R U"'), "a word of its own", '"R U"'),
        (JSON[:-1], "not JSON", ""),
        (f"// exported\n{JSON}", "not JSON", "//"),
    ],
)
def test_a_fault_in_a_file_is_located(text, words, at):
    with pytest.raises(InputError, match=words) as caught:
        given_puzzle(text)
    assert text.split("\n")[caught.value.line - 1][caught.value.column - 1 :].startswith(at)


def test_what_is_skipped_gets_a_note_and_names_stay_text():
    with pytest.warns(Note, match="skipped 'Gen:=") as notes:
        puzzle = given_puzzle("# R:=(9,8);\ngap> R := ( 1, 2,\n> 3);;\nGen:=[R];")
    assert len(notes) == 1 and puzzle.moves == {"R": Permutation([1, 2, 0])}
    assert "<b>" not in draw(group(puzzle=json.dumps(GOOD | {"name": "<b>"}))).svg


def test_the_commands(puzzles):
    own = "--puzzle", EXAMPLES / "pinwheel.gap"
    lines = puzzles("cube", "scramble", *own, "--seed", 1, "--count", 3).out
    found = objects(puzzles("cube", "unscramble", *own, "--json", stdin=lines))
    both = [f"{line} {each['moves']}" for line, each in zip(lines.splitlines(), found, strict=True)]
    assert [
        each["solved"] for each in objects(puzzles("cube", "analyze", *own, "--json", *both))
    ] == [True] * 3
    assert "<algorithm 1>:1:3: expected a move" in puzzles("cube", "analyze", *own, "A R").err
    assert "does not go with" in puzzles("cube", "unscramble", *own, "A", "--goal", "eo").err


@pytest.mark.parametrize(("size", "generators"), [(2, "R,U,F,L"), (3, "R,U"), (3, "R,U,F,L,D,B")])
def test_the_group_finds_the_pieces_that_the_geometry_has(size, generators):
    puzzle = group(generators, size=size).generated
    moving = {point for move in puzzle.moves.values() for point in move.support()}
    ours, real = (
        {frozenset(p) for p in some if p[0] in moving} for some in (puzzle.pieces, pieces(size))
    )
    assert ours == real


def test_a_scramble_puts_no_prime_on_a_move_that_undoes_itself():
    assert re.fullmatch(r"(P[2-8] ?)+", scramble(seed=1, puzzle="pancakes")[0])
