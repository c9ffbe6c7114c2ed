import json
import os
from random import Random

import pytest

from solvers import mahjong
from tests.brute import mahjong as brute


@pytest.fixture
def analyze(puzzles):
    return lambda *arguments: json.loads(puzzles("mahjong", "analyze", "--json", *arguments).out)


def shanten(hand, rules):
    outlook = mahjong.analyze("".join(hand), rules).outlook()
    return outlook.shanten, list(outlook.accepts)


def peer(hand):
    counts = [hand.count(kind) for kind in brute.KINDS]
    xiangting = pytest.importorskip("xiangting")
    distance, kinds = xiangting.calculate_necessary_tiles(counts, xiangting.PlayerCount.FOUR)
    return distance - 1, [kind for bit, kind in enumerate(brute.KINDS) if kinds >> bit & 1]


def test_shanten_and_accepted_tiles_equal_xiangtings():
    for hand in brute.real_hands(Random(1), int(os.environ.get("PUZZLES_TEST_HANDS", 3000))):
        steps, kinds = shanten(hand, "riichi")
        assert (steps, list(map(repr, kinds))) == peer(hand), hand


def test_discards_are_complete_and_ranked(analyze):
    for hand in brute.real_hands(Random(2), 30, sizes=[14, 8]):
        discards = analyze("".join(hand).replace("w", "m").replace("b", "p"))["discards"]
        assert len(discards) == len(set(hand))
        ranks = [(discard["shanten"], -discard["remaining"]) for discard in discards]
        assert ranks == sorted(ranks)
        for discard, rank in zip(discards, ranks, strict=True):
            kept = list(hand)
            kept.remove(discard["tile"].replace("m", "w").replace("p", "b"))
            steps, kinds = peer(kept)
            assert rank == (steps, -sum(4 - hand.count(kind) for kind in kinds))


def test_judge_rules_wait_on_what_brute_force_wins_with():
    for hand in brute.mixed_hands(Random(3), 120):
        assert (shanten(hand, "judge")[0] < 0) == bool(brute.splits(hand))
        steps, kinds = shanten(hand[1:], "judge")
        waits = [kind for kind in brute.KINDS if brute.splits([*hand[1:], kind])]
        assert waits == (list(map(repr, kinds)) if steps == 0 else [])


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["123456789m1111p"], {"shanten": 1, "rules": "riichi"}),
        (["123456789m1111p", "--rules", "judge"], {"shanten": 0, "remaining": None}),
        (["12479s5p344569m5z"], {"shanten": 3}),
        (["234678p3455577s"], {"accepts": ["2s", "5s", "7s"], "remaining": 7}),
        (["234678p3455577s", "--seen", "22s", "--seen", "0s"], {"remaining": 4}),
        (["1w2w 5b5b"], {"accepts": ["3w"]}),
        (["🀇🀈🀆🀆"], {"hand": "1m2m5z5z", "accepts": ["3m"]}),
        (["5mr"], {"accepts": ["5m"], "remaining": 3}),
        (["11z"], {"shanten": -1, "splits": [["1z1z"]]}),
    ],
)
def test_known_values(analyze, arguments, expected):
    assert analyze(*arguments).items() >= expected.items()


def test_best_discard(analyze):
    best = analyze("12345m0677889p66z")["discards"][0]
    assert best.items() >= {"tile": "8p", "accepts": ["3m", "6m"], "remaining": 7}.items()


@pytest.mark.parametrize(
    ("hand", "lengths"), [("19m19p19s12345677z", [13]), ("112233m445566p77z", [5, 7])]
)
def test_every_winning_shape_is_listed_once(analyze, hand, lengths):
    assert list(map(len, analyze(hand)["splits"])) == lengths


def test_text_fits(puzzles):
    hands = "\n".join(map("".join, brute.real_hands(Random(4), 200)))
    result = puzzles("mahjong", "analyze", stdin=hands)
    assert result.out.count("riichi rules") == 200
    assert max(map(len, result.out.splitlines())) < 80


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["123m456"], "found no suit"),
        (["22222m"], "<hand 1>:1:5: expected at most 4 copies of 2m under riichi rules"),
        (["2222m", "--seen", "2m"], "a fifth (counting --seen"),
        (["1m", "--seen", "9z"], "<--seen>:1:1"),
        (["1m", "--seen", "1m", "--rules", "judge"], "no kind ever runs out"),
        (["11m", "456p"], "put quotes around"),
        (["123456789m123456p"], "found 15"),
        ([""], "found an empty argument"),
    ],
)
def test_errors_name_the_cause(puzzles, arguments, message):
    result = puzzles("mahjong", "analyze", *arguments)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
