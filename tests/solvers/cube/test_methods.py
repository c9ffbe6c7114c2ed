"""Goals by piece, colours, algorithms as moves and methods, replayed in magiccube."""

import re
from itertools import count, product

import pytest

from models.cube import SOLVED, Goal, Method, Stage, apply, compose, goals, parse_moves, spell
from solvers import InputError, details, draw, explain
from solvers.cube import analyze, scramble, unscramble
from solvers.cube.reader.methods import given_method
from tests.support import CASES, EXAMPLES, objects, peer_facelets

# Kociemba's numbering of the facelets, written out apart from the model's geometry.
PIECES = dict(
    re.findall(
        r"([A-Z]+):(\S+)",
        """UR:U6,R2 UF:U8,F2 UL:U4,L2 UB:U2,B2 DR:D6,R8 DF:D2,F8 DL:D4,L8 DB:D8,B8 FR:F6,R4 FL:F4,L6
        BL:B6,L4 BR:B4,R6 URF:U9,R1,F3 UFL:U7,F1,L3 ULB:U1,L1,B3 UBR:U3,B1,R3 DFR:D3,F9,R7
        DLF:D1,L9,F7 DBL:D7,B9,L7 DRB:D9,R9,B7""",
    )
)
EDGES = [name for name in PIECES if len(name) == 2]
MIXED = "R2 D L2 U B2 F2 L2 B2 F2 L' B R B2 L F' D U' L U' B2"


def replayed(text):
    """The cube in the peer package, lettered by where its centres now are."""
    wide = re.sub("[urfdlb]", lambda face: f"{face[0].upper()}w", text)
    cube = peer_facelets(" ".join(wide.upper().replace("W", "w").split()))
    return cube.translate(str.maketrans(cube[4::9], "URFDLB"))


def shown(cube, piece):
    return "".join(
        cube["URFDLB".index(at[0]) * 9 + int(at[1]) - 1] for at in PIECES[piece].split(",")
    )


def are_home(names):
    return lambda cube: all(shown(cube, name) == name for name in names.split())


def eo(cube):
    return all(
        a in "UD" or (a in "FB" and b not in "UD") for a, b in (shown(cube, e) for e in EDGES)
    )


def domino(cube):
    return eo(cube) and set(cube[:9] + cube[27:36]) <= set("UD")


def half_turns(cube):
    return all(set(cube[9 * n : 9 * n + 9]) <= set("URFDLB"[n % 3 :: 3]) for n in range(6))


MEANING = {
    "cross": are_home("DF DR DB DL"),
    "line": lambda cube: eo(cube) and are_home("DF DB")(cube),
    **dict.fromkeys(["top cross", "edges oriented"], eo),
    **dict.fromkeys(["top face", "OLL"], lambda cube: cube[:9] == "U" * 9),
    "top corners": are_home("URF UFL ULB UBR"),
    "domino": domino,
    "half turns": half_turns,
    **dict.fromkeys(["top edges", "PLL", "solved", "last layer"], SOLVED.__eq__),
}


@pytest.mark.parametrize(
    ("method", "cubes", "most"),
    [
        ("beginner", 100, 200),
        ("cfop", 100, 80),
        ("thistlethwaite", 100, 45),
        (EXAMPLES / "zz.toml", 5, 90),
    ],
)
def test_each_stage_reaches_its_goal_and_keeps_the_earlier_ones(method, cubes, most, mixings):
    for number, moves in enumerate(mixings[:cubes]):
        found = details(unscramble(moves, method=method, colour=["white", "red", None][number % 3]))
        assert found["moves"].split() == [m for s in found["stages"] for m in s["moves"].split()]
        assert len(found["moves"].split()) <= most
        kept = []
        for stage in found["stages"]:
            pieces = " ".join(word for word in stage["name"].split() if word in PIECES)
            kept.append(are_home(pieces) if pieces else MEANING[stage["name"]])
            moves += f" {stage['moves']}"
            cube = replayed(moves)
            assert all(is_met(cube) for is_met in kept), stage
        assert cube == SOLVED


@pytest.fixture(scope="module")
def mixings():
    return [spell(case.moves) for case in scramble(seed=5, count=100)]


def test_cfop_has_one_algorithm_for_every_last_layer_case():
    oll, pll = (stage.moves for stage in given_method("cfop", 3).stages[2:])
    top = [compose(parse_moves("U")) ** n for n in range(4)]
    view = goals()["oll"].view
    assert len({apply(~(u * compose(moves)), view) for u in top for moves in oll}) == 216
    cases = {~(u * compose(moves) * v) for u in top for v in top for moves in pll}
    assert len({apply(case, SOLVED) for case in cases}) == 288
    for line in (CASES / "pll.txt").read_text().splitlines():
        cube = apply(~compose(parse_moves(line.partition(":")[2])), SOLVED)
        *_, last = unscramble(cube, method="cfop").stages
        assert sum(len(moves) > 1 for moves in last.steps) == 1


def test_the_printed_stages_can_be_pasted_back(puzzles):
    lines = puzzles("cube", "unscramble", MIXED, "--method", "beginner", "--colour", "any").out
    pasted = lines[lines.index("\n") : lines.index("It builds")]
    assert objects(puzzles("cube", "check", "--json", MIXED, pasted))[0]["solved"]
    assert draw(unscramble(MIXED, method="cfop")).svg.count("pair") == 4


def plain_distance(text, turns, is_met):
    walks = (moves for length in count() for moves in product(turns, repeat=length))
    cubes = ((moves, compose(parse_moves(" ".join([text, *moves])))) for moves in walks)
    return next(len(moves) for moves, element in cubes if is_met(apply(element, SOLVED)))


@pytest.mark.parametrize(
    ("goal", "is_met"),
    [
        ("df, FR", are_home("DF FR")),
        ("cross+FL+DFL", are_home("DF DR DB DL FL DLF")),
        ("eo + UF", lambda cube: eo(cube) and are_home("UF")(cube)),
        ("<U, D, R2, L2, F2, B2>", domino),
    ],
)
def test_pieces_sums_and_subgroups_are_reached_in_the_fewest_moves(goal, is_met):
    turns = [face + end for face in "URFDLB" for end in ("", "2", "'")]
    answer = unscramble("U F R'", goal=goal)
    assert is_met(replayed(f"U F R' {spell(answer.moves)}")) and answer.optimal
    assert len(answer.moves) == plain_distance("U F R'", turns, is_met)


def test_a_subgroup_is_more_than_its_painting():
    goal, painted = "<U2, D2, R2, L2, F2, B2>", Goal("", "".join(f * 9 for f in "URFURF"))
    assert unscramble("R2 U2 F2 D2", goal=goal).moves == ()
    cubes = (apply(compose(case.moves), SOLVED) for case in scramble(1, 6, keep=painted))
    cube = next(cube for cube in cubes if not unscramble(cube, moves=goal).solved)
    answer = unscramble(cube, goal=goal, moves="U, D, R2, L2, F2, B2")
    assert half_turns(cube) and answer.moves and unscramble(answer.after, moves=goal).solved
    for case in scramble(seed=1, count=3, keep="<R, U>"):
        assert unscramble(case, moves="RU").solved


@pytest.mark.parametrize("text", [MIXED, f"{MIXED} x y"])
def test_colours(text):
    lengths = []
    for colour, letter in zip(
        ["white", "red", "green", "yellow", "orange", "blue"], "URFDLB", strict=True
    ):
        answer = unscramble(text, goal="cross", colour=colour)
        moves = f"{text} {spell(answer.moves)}"
        assert MEANING["cross"](replayed(moves)) and answer.after[31] == letter
        assert details(answer)["colour"] == colour and f"builds on {colour}" in explain(answer)
        lengths.append(len(answer.steps[0]))
    best = unscramble(text, goal="cross", colour="any", solutions=3)
    assert len(best.steps[0]) == min(lengths) and best.optimal and len(best.solutions) == 3


def test_algorithms_count_as_one_move_each():
    sune, text = "R U R' U R U2 R'", "R U2 R' U' R U' R' U2 R U2 R' U' R U' R' U"
    options = {"moves": f"U, {sune}"}
    found = details(unscramble(text, **options))
    assert found["steps"] == ["U'", sune, "U2", sune] and found["moves"] == " ".join(found["steps"])
    assert len(found["steps"]) == plain_distance(text, ["U", "U2", "U'", sune], SOLVED.__eq__)
    turned = unscramble(f"U {text}", auf=True, **options)
    assert len(turned.steps[0]) == 4 and "U' would line it up" in explain(turned)
    assert len(unscramble(f"U {text}", **options).steps[0]) == 5


def test_niss():
    assert spell(analyze("R ^(F U) D ^(L)").moves) == "R D L' U' F'"
    assert spell(analyze("R (F U) D", niss=True).moves) == "R D U' F'"
    assert spell(analyze("R (F U) D").moves) == "R F U D"
    middle = spell(unscramble("R U F D B B' (R)", niss=True).moves)
    assert replayed(f"R U F D B B' {middle} R'") == SOLVED


@pytest.mark.parametrize(
    ("line", "words", "column"),
    [
        ('gaol = "cross"', "the nearest is goal", 1),
        ('goal = ["DF", "DU"]', "found 'DU'", 16),
        ('goal = "cross"\nmoves = ["U", "R Q"]', "a move", 18),
        ("goal = 3", "expected text", 1),
        ('name = "x"', "expected a goal", 1),
    ],
)
def test_a_fault_in_a_method_is_located(line, words, column):
    with pytest.raises(InputError, match=words) as caught:
        unscramble("R", method=f"[[stage]]\n{line}")
    assert caught.value.column == column


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('moves = "U"\n[[stage]]\ngoal = "eo"', 1, "move it down, below [[stage]]"),
        ('[[stage]]\ngoal = "eo"\n[about]\nname = "mine"', 4, "move it up"),
        ('[[stage]]\nname = "first"\ngoal = "eo"\nname = "mine"', 4, "move it up"),
    ],
)
def test_a_misplaced_key_is_told_where_to_go(text, line, words):
    with pytest.raises(InputError) as caught:
        given_method(text, 3)
    assert caught.value.line == line and words in " ".join(str(caught.value).split())


def test_a_stage_out_of_reach_is_refused_with_the_reason(puzzles, tmp_path):
    (tmp_path / "m.toml").write_text('[[stage]]\nname = "first"\ngoal = "eo"\nmoves = "R, U"')
    result = puzzles("cube", "unscramble", "F", "--method", "m.toml")
    assert (
        result.status
        and "'first' cannot reach its goal" in result.err
        and "unflipped" in result.err
    )


def test_a_method_as_a_value_on_a_2x2():
    method = Method("layers", tuple(Stage(n, (goals(2)[n],), ()) for n in ("f2l", "oll", "solved")))
    for case in scramble(seed=1, count=3, size=2):
        cube = peer_facelets(spell(case.moves + unscramble(case, method=method).moves, 2), 2)
        assert all(len(set(cube[n : n + 4])) == 1 for n in range(0, 24, 4))


@pytest.mark.parametrize("other", [{"goal": "eo"}, {"moves": "RU"}, {"seconds": 0}, {"size": 2}])
def test_an_option_that_a_method_would_ignore_is_refused(other):
    with pytest.raises(ValueError, match="method"):
        unscramble("R", method="cfop", **other)


@pytest.mark.parametrize(
    ("text", "inside", "size"), [("M U", "M, U", 3), ("r U", "r, U", 3), ("L D L2", "L, D", 2)]
)
def test_a_subgroup_may_move_what_the_cube_is_judged_by(text, inside, size):
    options = {"goal": f"<{inside}>", "size": size}
    assert (
        unscramble(text, **options).moves == unscramble(text, moves=inside, **options).moves == ()
    )
    answer = unscramble(f"{text} F", **options)
    assert len(answer.moves) == 1 and unscramble(answer.after, moves=inside).solved


def test_a_claim_for_one_grip_names_it():
    said = explain(unscramble("R", goal="cross", colour="white", moves="RU"))
    assert said.startswith("No turns after z2 in <R, U>") and "Only one front" in said


def test_ctrl_c_in_a_long_stage_just_stops(puzzles, monkeypatch, tmp_path):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("solvers.cube.engine.stages._STAGE_STEPS", 0)
    monkeypatch.setattr("solvers.permutations.engine.search.AnytimeSearch.prove", interrupt)
    (tmp_path / "all.toml").write_text('[[stage]]\nname = "all"\ngoal = "solved"\n')
    result = puzzles("cube", "unscramble", "--method", str(tmp_path / "all.toml"), MIXED)
    assert (result.status, result.out) == (130, "")


def test_a_goal_that_needs_only_another_grip_says_so():
    assert explain(unscramble("F", goal="eo", colour="any")).startswith("Already at eo after ")
