from random import Random

import pytest

from models.mahjong import MELDS, REGULAR, Meld, Position, Rules, hand_problem, parse_tiles
from models.notation.errors import NotationError
from models.notation.mahjong import abbreviate, letters_used, spell
from tests.brute import mahjong as brute


def test_melds_are_the_statements():
    triples = [(a, b, c) for a in brute.KINDS for b in brute.KINDS for c in brute.KINDS]
    expected = {"".join(sorted(tiles)) for tiles in triples if brute.is_meld(tiles)}
    assert sorted(map(repr, MELDS)) == sorted(expected)


def test_solutions_are_the_splits_each_once():
    for hand in brute.mixed_hands(Random(1), 400):
        solutions = hand_problem(parse_tiles("".join(hand))).getSolutions()
        found = [
            (*sorted(repr(s[f"meld{n}"]) for n in range(1, 5)), repr(s["pair"])) for s in solutions
        ]
        assert sorted(found) == sorted(brute.splits(hand))


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        ("12m 3p,4S 5z", "1w2w3b4s5z"),
        ("1 2 3w", "1w2w3w"),
        ("0m5pr0s", "5w5b5s"),
        ("東東東 白發中 南西北", "1z1z1z5z6z7z2z3z4z"),
        ("12万4筒7条 一二萬", "1w2w4b7s1w2w"),
        ("123sEEESSW1W", "1s2s3s1z1z1z2z2z3z1w"),
        ("r5p 4r56m", "5b4w5w6w"),
        ("m123p45 z1E", "1w2w3w4b5b1z1z"),
        ("１２ｍ", "1w2w"),
        ("🀇🀐🀙🀀🀃", "1w1s1b1z4z"),
        ("🀆🀅🀄\ufe0f", "5z6z7z"),
    ],
)
def test_spellings(text, tiles):
    assert spell(parse_tiles(text)) == tiles


@pytest.mark.parametrize(
    ("text", "index"),
    [("123m456", 7), ("18z", 1), ("0z", 0), ("m1p", 0), ("4mr", 2), ("r4m", 1), ("1m🀢", 2)],
)
def test_faults_are_located(text, index):
    with pytest.raises(NotationError) as fault:
        parse_tiles(text)
    assert fault.value.index == index


@pytest.mark.parametrize(
    ("text", "letters"), [("1w", "wbsz"), ("1m", "mpsz"), ("1s1z🀇", "mpsz"), ("1w2p", "wpsz")]
)
def test_letters_follow_the_text(text, letters):
    assert letters_used(text) == letters


def test_a_red_five_is_written_in_its_own_suit():
    assert abbreviate(parse_tiles("55m55p5s5z"), "mpsz", parse_tiles("5p")) == "55m 05p 5s 5z"


def test_rules_need_shapes_and_from_1_to_99_copies():
    assert [Rules("house", copies, [REGULAR]).copies for copies in (1, 99)] == [1, 99]
    for copies in 0, 100:
        with pytest.raises(ValueError, match="copies"):
            Rules("house", copies, [REGULAR])
    for shapes in [], [REGULAR, "seven pairs"]:
        with pytest.raises(TypeError, match="Shape"):
            Rules("house", 4, shapes)


def test_red_fives_in_text_stay_red():
    assert Meld("055m").reds == 1 and Position("055m1z").reds == parse_tiles("5m")
