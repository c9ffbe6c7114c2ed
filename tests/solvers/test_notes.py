"""Input is read as it was meant, or a note says how it was read."""

import json
import shlex

import pytest

from models.cube import SOLVED
from solvers import cube, details, explain
from tests.support import objects

SITE = "https://alg.cubing.net/"
HAND = "123m456p789s"
PIECES = "read as moves, and not as"


@pytest.mark.parametrize(
    ("command", "note"),
    [
        ("cube analyze '(UF UR UL)'", PIECES),
        ("cube analyze '(URF)- (UBR)-'", PIECES),
        ("cube group '(UF UR UL)' U", PIECES),
        ("cube group R U --contains 'UF UR UL'", PIECES),
        ("cube group R U --contains '(uf ur ub)'", PIECES),
        ("cube unscramble 'D F D R D B D L' --to 'DF DR DB DL'", PIECES),
        ("cube unscramble 'D F' --to DF", PIECES),
        ("cube analyze 'R B24 L'", "B24 is read as one move, and comes to no turn"),
        ("cube analyze '(R U)0 F'", "counts for nothing"),
        ("cube analyze '[R, ]'", "a part with no moves"),
        ("cube group '<R, >'", "no generator on one side"),
        (f"mahjong score '{HAND}1112z +2z indicators='", "counts for nothing"),
        (f"mahjong score '{HAND}1112z +2z' --indicators ''", "counts for nothing"),
        (f"mahjong score '{HAND}1112z +2z' --riichi --ura ' '", "counts for nothing"),
        (f"mahjong analyze '{HAND}2z 0220m'", "each 0 is read as a red five"),
        (f"mahjong analyze '{HAND}2z [0550m]'", "each 0 is read as a red five"),
        (f"mahjong analyze {HAND}1112z --seen 0110m", "each 0 is read as a red five"),
    ],
)
def test_a_second_meaning_gets_a_note(puzzles, command, note):
    result = puzzles(*shlex.split(command))
    assert result.status == 0 and note in result.err


@pytest.mark.parametrize(
    ("cycles", "contains"),
    [("(UF UR UL)", True), ("(UF UR)", False), ("(URF)+", False), ("(URF)+ (UBR)-", True)],
)
def test_contains_reads_cycles(puzzles, cycles, contains):
    [answer] = objects(puzzles("cube", "group", "R", "U", "--contains", cycles, "--json"))
    assert answer["contains"] is contains


@pytest.mark.parametrize(("moves", "size"), [("R U", 3), ("M x F'", 3), ("R U2", 2), ("Rw U", 4)])
def test_contains_reads_what_analyze_prints(moves, size):
    answer = cube.analyze(moves, size)
    [element] = cube.group("R", contains=" ".join(details(answer)["cycles"]), size=size).asked
    assert element == answer.element


@pytest.mark.parametrize(
    ("line", "moves", "note"),
    [
        ("R- U2- Rw-", "R' U2 Rw'", ""),
        (f"{SITE}?alg=R_U_R-_U-", "R U R' U'", ""),
        ("alg.cubing.net/?alg=R-U-F", "R' U' F", ""),
        (f"[my solve]({SITE}?alg=R_U)", "R U", ""),
        (f"<{SITE}?alg=R_U>", "R U", ""),
        (f"{SITE}?alg=R_/*a%0Ab*/_U_%2F%2F_cross%0AF", "R U F", ""),
        (f"{SITE}?alg=R&setup=F2", "F2 R", "its setup, and then its moves"),
        ("https://cubedb.net/?puzzle=3&scramble=F&alg=U-", "F U'", "its setup"),
        (f"{SITE}?puzzle=4x4x4&alg=R", "R", "only --size sets the size"),
        (f"R U {SITE}?alg=F", "R U", "skipped this link"),
        (f"{SITE}\nR", "R", "skipped this link"),
        (f"{SITE}?alg=%2F%2Fcross\nR", "R", "skipped this link"),
    ],
)
def test_links(puzzles, line, moves, note):
    result = puzzles("cube", "analyze", "--json", stdin=line)
    assert json.loads(result.out)["moves"] == moves
    assert note in result.err and bool(note) == bool(result.err)


@pytest.mark.parametrize("hand", [f"{HAND}1155h", "m123p456s789h1155", f"{HAND}1h1h5H5H"])
def test_h_is_for_honours(puzzles, hand):
    [answer] = objects(puzzles("mahjong", "analyze", hand, "--seen", "5h", "--json"))
    assert (answer["accepts"], answer["remaining"]) == (["1z", "5z"], 3)


@pytest.mark.parametrize(
    ("kong", "hint"), [("0110z", "{1111z}"), ("{0770z}", "{7777z}"), ("[0110m]", "{1111m}")]
)
def test_a_kong_with_its_backs_showing_gets_a_hint(puzzles, kong, hint):
    result = puzzles("mahjong", "analyze", f"{HAND}2z {kong}")
    assert result.status == 2 and hint in result.err


@pytest.mark.parametrize("gap", ["", " ", "\n"])
@pytest.mark.parametrize("moves", ["z2", "x y", "R U'"])
def test_moves_may_follow_facelets(puzzles, gap, moves):
    faces = gap.join(face * 9 for face in "URFDLB")
    [answer] = objects(puzzles("cube", "unscramble", f"{faces} {moves}", "--json"))
    assert answer["facelets"] == cube.solve(SOLVED, moves).after


def test_another_order_of_faces_is_said_first():
    answer = cube.unscramble("UUFUUFUUF LLLLLLLLL FFDFFDFFD RRRRRRRRR UBBUBBUBB DDBDDBDDB")
    assert "in the order U L F R B D" in explain(answer).splitlines()[1]
