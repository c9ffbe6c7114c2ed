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
