from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.cube import SOLVED, apply, compose, parse_moves
from models.cube.algorithms import inverse, lengths, simplified
from models.notation.cube.cycles import parse_cycles
from models.notation.cube.names import spell
from models.notation.errors import NotationError
from tests.support import peer_facelets

NAMES = [*map("".join, product(["", "1", "2", "3"], "URFDLB", ["", "w"])), *"MESxyzXYZ"]
MAGICCUBE_MOVES = [name + suffix for name in NAMES for suffix in ("", "'", "2", "'2")]


def test_every_move_that_magiccube_knows_agrees_with_it():
    for move in MAGICCUBE_MOVES:
        algorithm = f"R U F' L2 B D' R2 F U2 {move}"  # scrambled, so that every sticker counts
        assert apply(compose(parse_moves(algorithm)), SOLVED) == peer_facelets(algorithm), move


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("RUR'U'", "R U R' U'"),
        ("R2' R'2 R3 R4 R² Ri", "R2 R2 R' R2 R'"),
        ("R’ U′ F‘ D` L´", "R' U' F' D' L'"),
        ("r u' Fw2 m e s X", "Rw Uw' Fw2 M E S x"),
        ("2R 3R 3Rw 3Lw 2Rw", "M' L' x x' Rw"),
        ("1C 6w 2C3W", "F U' L B'"),
        ("(R U)3", "R U R U R U"),
        ("(R U) * 2 (F)^2 (D)×2 (L) 2", "R U R U F F D D L L"),
        ("(R U)' (R U)2' (F)0", "U' R' U' R' U' R'"),
        ("(R U) x2 (R) 2R (R)x", "R U x2 R M' R x"),
        ("[R, U]", "R U R' U'"),
        ("[F: R U]", "F R U F'"),
        ("[F: [R, U]2]", "F R U R' U' R U R' U' F'"),
        ("[[R: U], D] [x]", "R U R' D R U' R' D' x"),
        ("R U // first (step\nF // second", "R U F"),
        ("R, U, R', U',", "R U R' U'"),
    ],
)
def test_notation(typed, meant):
    assert spell(parse_moves(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "index", "words"),
    [
        ("R U Q", 4, "'Q'"),
        ("R ' U", 2, "a move"),
        ("R''", 2, "one prime"),
        ("R (U F", 2, "close this bracket"),
        ("R U)", 3, "')'"),
        ("[R, U)", 5, "']'"),
        ("[R, U, F]", 5, "']'"),
        ("R U R', D", 6, "commutator"),
        ("R, U", 1, "commutator"),
        ("R U x 3", 4, "repeat"),
        ("R Scramble", 3, "'Scramble'"),
        ("F: R U", 1, "conjugate"),
        ("(R U)x3", 5, "repeat"),
        ("(R U) x6", 6, "repeat"),
        ("4R", 0, "layer"),
        ("7C", 0, "'7C'"),
        ("(R U)" + "9" * 5000, 5, "100,000"),
        ("((R U)999)999", 10, "100,000"),
        ("(R)60000 (U)60000", 9, "100,000"),
        ("[" * 40 + "R" + ", U]" * 40, 101, "100,000"),
        ("(" * 5000, 50, "50 deep"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_error_points_at_its_character(typed, index, words):
    with pytest.raises(NotationError) as caught:
        parse_moves(typed)
    assert caught.value.index == index and words in str(caught.value)


@settings(max_examples=1500)
@given(st.text("RUFrwMxC123490'’²i()[],:*/ \n", max_size=25) | st.text(max_size=8))
def test_any_text_gives_moves_or_a_located_error(text):
    try:
        moves = parse_moves(text)
    except NotationError as error:
        assert 0 <= error.index <= len(text)
    else:
        assert parse_moves(spell(moves[:200])) == moves[:200]


def test_inverse_and_simplified_form_keep_the_element():
    random = Random(1)
    for _ in range(200):
        moves = parse_moves(" ".join(random.choices(["R", "R'", "L2", "M", "x", "U", "U'"], k=12)))
        assert compose(inverse(moves)) == ~compose(moves)
        assert compose(simplified(moves)) == compose(moves)
        assert simplified(moves + inverse(moves)) == ()


def test_simplified_form_and_lengths():
    assert spell(simplified(parse_moves("R L R U F F' U' L2"))) == "R2 L'"
    assert lengths(parse_moves("R U2 M2 x Rw")) == {"HTM": 5, "QTM": 8, "STM": 4, "ETM": 5}


def read_cycles(text):
    return parse_cycles(text, 3, lambda *_: None)


@pytest.mark.parametrize(
    ("cycles", "moves"),
    [
        ("(ULB UBR URF UFL) (UB UR UF UL)", "U"),
        ("Edges: (UF, UR, UL)", "R U' R U R U R U' R' U' R2"),
        ("(URF)- (UBR)+", "R' D' R D " * 2 + "U " + "R' D' R D " * 4 + "U'"),
        ("(UF)+ (UB)+", "M' U M' U M' U2 M U M U M U2"),
    ],
)
def test_cycles_do_what_their_published_algorithms_do(cycles, moves):
    assert apply(read_cycles(cycles), SOLVED) == peer_facelets(moves)


def test_only_what_nobody_would_write_as_moves_is_cycles():
    assert [read_cycles(text) for text in ("(R U)", "(RU)", "(RU)-", "(URF)")] == [None] * 4
    assert read_cycles("(URF)-") == ~read_cycles("(URF)+")


@pytest.mark.parametrize(
    ("text", "index", "words"),
    [("(UF URF)", 4, "same kind"), ("(UFR UBR)", 1, "clockwise"), ("(UF UR) (FU UL)", 9, "once")],
)
def test_an_error_in_cycles_points_at_its_piece(text, index, words):
    with pytest.raises(NotationError) as caught:
        read_cycles(text)
    assert caught.value.index == index and words in str(caught.value)
