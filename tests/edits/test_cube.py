from itertools import product

import pytest

from tests.brute import cube as brute
from tests.edits.copies import Edit, lines, run_edited
from tests.support import peer_facelets

STICKERS, TURNS, MOVES = (f"models/cube/{name}.py" for name in ("stickers", "turns", "moves"))
SCRAMBLES = ["R2 U", "R U' F", "R2 U2", "F", "D"]
SOLVED = peer_facelets("")


def each_undone(moves):
    return [{"": move + "'", "'": move[0], "2": move}[move[1:]] for move in moves]


def one_colour(facelets, faces=range(6)):
    return all(len(set(facelets[9 * n : 9 * n + 9])) == 1 for n in faces)


# A reading says what some moves are on a real cube, which turns there are, or what is solved.
EDITS = {
    "quarter turns only": Edit(TURNS, "in (1, 2, 3)", "in (1, 3)", {"amounts": ["", "'"]}),
    "half turns only": Edit(TURNS, "in (1, 2, 3)", "in (2,)", {"amounts": ["2"]}),
    "anticlockwise": Edit(
        STICKERS, "cross(vector, axis)", "cross(axis, vector)", {"real": each_undone}
    ),
    "negative powers": Edit(TURNS, "** move.quarters", "** -move.quarters", {"real": each_undone}),
    "layers from the far side": Edit(
        STICKERS,
        "size - 1 - dot(",
        "size - 1 + dot(",
        {
            "real": lambda moves: each_undone(
                m.translate(str.maketrans("URFDLB", "DLBURF")) for m in moves
            )
        },
    ),
    "flips modulo 1": Edit("models/cube/invariants.py", '"edge") % 2', '"edge") % 1'),
    "the last move first": Edit(
        MOVES, "for move in moves)", "for move in list(moves)[::-1])", {"real": lambda m: m[::-1]}
    ),
    "no inverse": Edit(MOVES, "(~element)(", "element(", {"real": lambda m: each_undone(m[::-1])}),
    "only the top counts": Edit(
        MOVES,
        "in faces(colouring).values())",
        "in [faces(colouring)['U']])",
        {"solved": lambda facelets: one_colour(facelets, [0])},
    ),
}


@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_every_command_follows_or_refuses(edit, tmp_path):
    real, solved = edit.reading.get("real", list), edit.reading.get("solved", one_colour)
    turns = [
        "".join(turn) for turn in product("URFDLB", edit.reading.get("amounts", ["", "2", "'"]))
    ]

    def after(moves):
        return peer_facelets(" ".join(real(moves)))

    flipped = SOLVED[:7] + "F" + SOLVED[8:19] + "U" + SOLVED[20:]
    results = run_edited(
        edit,
        tmp_path,
        solve=["cube", "solve", "--json", "--svg", "pictures", write_contest(tmp_path)],
        analyze=["cube", "analyze", "--json", "--svg", "pictures", *SCRAMBLES],
        unscramble=["cube", "unscramble", "--json", "--svg", "pictures", *SCRAMBLES],
        impossible=["cube", "unscramble", "--json", flipped],
        group=["cube", "group", "--json", "R", "U"],
        scramble=["cube", "scramble", "--seed", "1", "--size", "2"],
    )
    for text, answer in zip(SCRAMBLES, lines(results["solve"]), strict=True):
        assert answer["solved"] == solved(after(text.split()))
    assert lines(results["group"])[0]["order"] == 73_483_200
    if results["analyze"].status == 0:
        for text, answer in zip(SCRAMBLES, lines(results["analyze"]), strict=True):
            assert answer["facelets"] == after(text.split())
            assert answer["solved"] == solved(answer["facelets"])
            assert after(f"{text} {answer['inverse']}".split()) == SOLVED
    assert (results["unscramble"].status == 2) == (edit.path == MOVES)
    if edit.path == MOVES:
        return
    assert lines(results["impossible"])[0]["moves"] is None
    for text, answer in zip(SCRAMBLES, lines(results["unscramble"]), strict=True):
        if answer["moves"] is None:
            assert answer["obstacles"] and turns[0] == "U2" and text != "R2 U2"
            continue
        found = answer["moves"].split()
        assert set(found) <= set(turns) and solved(after([*text.split(), *found]))
        shorter = (way for n in range(len(found)) for way in product(turns, repeat=n))
        assert answer["optimal"] and len(found) <= 4
        assert not any(solved(after([*text.split(), *way])) for way in shorter)


def write_contest(folder):
    cube = "".join(colour * 9 for colour in "WRBOGY")

    def contest(move):
        directions = {"": "C", "2": "CC", "'": "W"}[move[1:]]
        return [f"{'FLBRDU'.index(move[0]) + 1}{direction}" for direction in directions]

    cases = ([each for move in text.split() for each in contest(move)] for text in SCRAMBLES)
    (folder / "cubes").write_text("".join(brute.text((cube, moves)) for moves in cases))
    return "cubes"


def repainted(facelets, changes):
    return "".join(changes.get(n, letter) for n, letter in enumerate(facelets))


TWISTED = repainted(SOLVED, {8: "F", 9: "U", 20: "R"})  # URF, clockwise
FLIPPED = repainted(SOLVED, {7: "F", 19: "U"})
SWAPPED = repainted(SOLVED, {10: "F", 19: "R"})
TWISTED_2X2 = repainted("".join(face * 4 for face in "URFDLB"), {3: "F", 4: "U", 9: "R"})
INVARIANTS = "models/cube/invariants.py"


def diagnoses(edit, folder, *cubes):
    [result] = run_edited(edit, folder, one=["cube", "unscramble", "--json", *cubes]).values()
    return lines(result), " ".join(result.err.split())


@pytest.mark.parametrize(
    "edit",
    [
        EDITS["quarter turns only"],
        EDITS["flips modulo 1"],
        Edit(INVARIANTS, "len(cycle.pieces) - 1", "len(cycle.pieces)"),  # no invariant at all
    ],
    ids=lambda edit: edit.new,
)
def test_faults_outlive_an_edit_that_keeps_the_group(edit, tmp_path, puzzles):
    cubes = TWISTED, FLIPPED, SWAPPED, TWISTED_2X2, peer_facelets("R U")
    found, _ = diagnoses(edit, tmp_path, *cubes)
    unedited = lines(puzzles("cube", "unscramble", "--json", *cubes))
    for key in "faults", "suggestions":
        assert [each[key] for each in found] == [each[key] for each in unedited]
    words = "twisted clockwise", "flipped", "swapped", "twisted clockwise"
    assert all(word in each["faults"][0] for word, each in zip(words, found, strict=False))
    assert found[1]["suggestions"] and found[-1]["moves"]


def test_a_suggestion_must_be_solvable_in_the_edited_turns(tmp_path):
    mistyped = [repainted(peer_facelets(moves), {0: "R"}) for moves in ("R2 F2", "R")]
    [within, beyond], _ = diagnoses(EDITS["half turns only"], tmp_path, *mistyped)
    assert within["suggestions"] == ["The cube can be solved if sticker U1 is U."]
    assert beyond["faults"] and not beyond["suggestions"]


def test_no_fault_is_named_under_another_group_and_a_note_says_why(tmp_path):
    doubled = Edit(TURNS, "** move.quarters", "** (move.quarters * (1 + (len(move.layers) < 3)))")
    [twisted], said = diagnoses(doubled, tmp_path, TWISTED)
    assert twisted["obstacles"] and not twisted["faults"]
    assert "no longer make the usual group" in said


def test_group_gives_no_word_that_the_model_reads_otherwise(tmp_path):
    word = ["cube", "group", "R", "U", "--contains", "R U", "--json"]
    results = run_edited(EDITS["the last move first"], tmp_path / "backwards", word=word)
    assert results["word"].status == 2
    depths = ["cube", "group", "R", "--depths", "2"]
    results = run_edited(EDITS["quarter turns only"], tmp_path / "few", word=word, depths=depths)
    assert lines(results["word"])[0]["word"] == "R U"
    assert "any power of a generator as one move" in " ".join(results["depths"].err.split())


def test_an_edited_puzzle_is_counted_by_the_plain_model_and_not_searched(tmp_path):
    top_only = Edit("models/permutations.py", ")(self.look))", ")(self.look))[:1] + self.look[1:]")
    own = "--puzzle", "A := (1,2); B := (1,2,3,4);"
    results = run_edited(
        top_only,
        tmp_path,
        analyze=["cube", "analyze", "--json", *own, "B A B'"],
        group=["cube", "group", "--json", *own],
        depths=["cube", "group", *own, "--depths", "3"],
        unscramble=["cube", "unscramble", *own, "(1,2)", "--moves", "B"],
        scramble=["cube", "scramble", *own],
    )
    assert lines(results["group"])[0] | {"case": 1} == {"case": 1, "order": 24, "positions": 4}
    assert "plain model" in " ".join(results["group"].err.split())
    assert [name for name in results if results[name].status == 0] == ["analyze", "group"]
