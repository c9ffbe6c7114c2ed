"""What each search of `analyze`, `advise` and `deal` does once its budget is spent."""

from math import comb

import pytest

from models.mahjong import MELDS, PAIRS, RIICHI, TILES, Rules, Shape, parse_tiles
from solvers.mahjong import advise, analyze, deal
from solvers.mahjong.engine.danger import Opponent


def test_branch_and_bound_refuses_rather_than_give_a_shanten_that_is_too_high(monkeypatch):
    knitted = Rules("knitted", 4, [Shape("knitted melds", 4, [*MELDS, "1m1p1s"], PAIRS)])
    hand = "1234m1456p1789s5z"  # 1m1p1s 234m 456p 789s, and half a pair
    assert analyze(hand, knitted).shanten == 0
    monkeypatch.setattr("solvers.mahjong.engine.shanten_search._MOST_STEPS", 3)
    with pytest.raises(ValueError, match="knitted melds has too many hands near this one"):
        analyze(hand, knitted).outlook()


def test_a_wait_that_was_not_ruled_out_in_time_is_not_called_safe(monkeypatch):
    def ways():
        return Opponent(parse_tiles("4m"), [3] * len(TILES), RIICHI).danger(TILES[0]).ways

    assert "two-sided" not in ways()  # 1m is suji
    monkeypatch.setattr("solvers.mahjong.engine.danger._MOST_STEPS", 0)
    assert "two-sided" in ways()


def test_an_exact_draw_graph_that_is_too_wide_gives_way_to_one_with_a_single_detour(monkeypatch):
    monkeypatch.setattr("solvers.mahjong.engine.draw_graph._BEAM_WIDTH", 200)
    advice = advise("234567m23p23455s1z", draws=3)
    assert advice.complete  # a sample of the exact graph would not be
    assert advice.options[0].chance == pytest.approx(1 - comb(114, 3) / comb(122, 3))


def test_a_deal_gives_up_on_a_shanten_that_no_hand_has(monkeypatch):
    monkeypatch.setattr("solvers.mahjong.questions.deal._MOST_SWAPS", 50)
    with pytest.raises(ValueError, match="found no hand of shanten 7 under riichi rules"):
        deal(seed=1, shanten=7)  # seven pairs are never more than 6 away
