"""No call or discard is advised that riichi rules forbid."""

from dataclasses import replace

import pytest

from models.mahjong import RIICHI
from solvers.mahjong import analyze
from tests.support import objects

READY = "234m456p78s11z777z"


@pytest.mark.parametrize(
    ("hand", "meld", "barred"),
    [
        ("456s23467m11p789p +3s", "3s4s5s", {"6s"}),  # the other end of the run
        ("456s23467m11p789p +7s", "5s6s7s", {"4s"}),
        ("345s23467m11p789p +4s", "3s4s5s", {"4s"}),
        (f"{READY} +7z", "7z7z7z", {"7z"}),
    ],
)
def test_no_swap_call(hand, meld, barred):
    def discard(rules):
        return next(str(c.discard) for c in analyze(hand, rules).calls() if str(c[0][0]) == meld)

    assert discard(RIICHI) not in barred
    assert discard(replace(RIICHI, swap_calling=True)) in barred


@pytest.mark.parametrize(
    ("hand", "melds"),
    [
        ("1234m [123s] [111p] [789s] +4m", []),  # only 1m and 4m would be left
        ("2349m [123s] [111p] [789s] +4m", ["2m3m4m"]),
        (f"{READY} +7z", ["7z7z7z7z", "7z7z7z"]),
        (f"{READY} +7z houtei", []),
        (f"{READY} +7z riichi", []),
        (f"{READY} +9s", ["7s8s9s"]),
        (f"{READY} +9s chankan", []),
    ],
)
def test_the_calls_on_offer(puzzles, hand, melds):
    [answer] = objects(puzzles("mahjong", "analyze", hand, "--json"))
    assert [call["meld"] for call in answer["calls"]] == melds


@pytest.mark.parametrize(
    ("arguments", "discards"),
    [
        (["13m456p789s11122z +4m riichi tsumo"], [("4m", False)]),
        (["13m456p789s11122z +4m", "--riichi", "--tsumo"], [("4m", False)]),
        (["13m456p789s11122z +0p double-riichi tsumo"], [("5p", True)]),
        (["134m456p789s11122z riichi"], [("1m", False), ("4m", False)]),  # either may be the draw
    ],
)
def test_after_riichi_only_the_draw_can_go(puzzles, arguments, discards):
    [answer] = objects(puzzles("mahjong", "analyze", *arguments, "--json"))
    assert [(each["tile"], each["red"]) for each in answer["discards"]] == discards


@pytest.mark.parametrize("command", ["analyze", "score"])
@pytest.mark.parametrize(
    ("rest", "note"),
    [
        ("1112z +2z riichi indicators=1m2m ura=3m", "under each indicator, so 2 are expected"),
        ("2z {1111z} +2z indicators=1m", "another indicator, so 2 are expected"),
        ("2z [1111z] +2z indicators=1m", "another indicator, so 2 are expected"),
        ("2z {1111z} +2z riichi indicators=1m2m ura=3m4m", ""),
        ("2z {1111z} +2z", ""),
    ],
)
def test_missing_indicators_get_a_note(puzzles, command, rest, note):
    result = puzzles("mahjong", command, f"123m456p789s{rest}")
    assert result.status == 0 and note in result.err and bool(note) == bool(result.err)
