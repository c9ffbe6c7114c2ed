import os
from itertools import islice
from random import Random

import pytest
from mahjong.agari import Agari

from models.mahjong.scoring import YAKU, Scoring
from models.mahjong.tiles import TILES, tally
from solvers import details, draw, explain
from solvers.mahjong import score
from tests.solvers.mahjong.peer import peer_value, random_wins
from tests.support import objects


def test_generated_wins_equal_the_mahjong_package_and_show_every_yaku():
    met, differences = set(), []
    for line, arguments in islice(
        random_wins(Random(1)), int(os.environ.get("PUZZLES_TEST_HANDS", 6000))
    ):
        best = score(line).values[0]
        met.update(item.name for item in best.yaku)
        ours = best.han, None if best.is_yakuman else best.fu, best.points
        if ours != (theirs := peer_value(*arguments)):
            differences.append((line, ours, theirs))
    assert differences == []
    assert met == {yaku.name for yaku in YAKU} | {"dora", "ura dora", "red five"}


@pytest.mark.parametrize(
    ("line", "han", "fu", "points", "payments"),
    [
        ("234m1112356777s +4s tsumo", 1, 30, 1100, {"dealer": 500, "others": 300}),
        ("1123444m555p [123m] +1m houtei", 1, 30, 1000, {"discarder": 1000}),
        ("13m234p340678s22z +2m indicators=1m seat=W", 0, 0, 0, {}),
        ("223344m67s11222z +8s tsumo seat=E", 2, 40, 3900, {"others": 1300}),
    ],
)
def test_known_values(puzzles, line, han, fu, points, payments):
    [found] = objects(puzzles("mahjong", "score", "--json", line))
    assert [found[key] for key in ("solved", "han", "fu", "points", "payments")] == [
        True,
        han,
        fu,
        points,
        payments,
    ]
    assert sum(each["han"] for each in found["yaku"]) == han


def test_flags_hold_for_every_hand_and_a_line_may_differ(puzzles):
    lines = "223344m67s11222z +8s\n223344m67s11222z +8s seat=W"
    result = puzzles("mahjong", "score", "--tsumo", "--seat", "east", stdin=lines)
    assert "3,900 points" in result.out and "2,700 points" in result.out
    assert result.err.startswith("<stdin>:2:22: note")


def test_another_split_is_explained():
    words = " ".join(explain(score("112233m445566p7z +7z")).split())
    assert "3 ryanpeikou" in words and "it has no ryanpeikou, only chiitoitsu" in words


def test_a_loss_has_its_reason(puzzles):
    [found] = objects(puzzles("mahjong", "score", "--json", "123m456p789s1122z +6z"))
    assert (found["solved"], found["points"], found["yaku"]) == (False, 0, [])
    assert "6z fits no" in found["reasons"][0]


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize(
    ("words", "barred"),
    [
        ("discards=4p", True),
        ("discards=9m1p", True),
        ("discards=9m2p", False),
        ("discards=1p tsumo", False),
    ],
)
def test_furiten_bars_a_ron_and_keeps_its_figures(words, barred, plain):
    hand = "234567m23p23455s +4p"
    answer = score(f"{hand} {words}", plain=plain)
    assert details(answer) == details(score(hand, tsumo="tsumo" in words)) | {"furiten": barred}
    assert explain(answer).startswith("234567m 23p 23455s +4p: furiten bars this ron") == barred
    assert ("furiten bars this ron" in str(draw(answer))) == barred


@pytest.mark.filterwarnings("ignore::solvers.Note")
def test_furiten_is_any_wait_that_the_mahjong_package_finds_among_the_discards():
    barred = 0
    for line, _ in islice(random_wins(Random(3)), 150):
        position = score(line).position
        if position.situation.tsumo:
            continue
        in_sight = position.with_offer + position.declared + position.situation.shown
        for tile in (tile for tile in TILES if in_sight.count(tile) < 4):
            if position.situation.chankan and tile == position.offer:
                continue
            is_wait = Agari.is_agari(list(tally((*position.hand, tile))))
            assert score(position, discards=[tile]).furiten == is_wait, (line, tile)
            barred += is_wait and tile != position.offer
    assert barred > 10


def test_without_an_offer_the_last_tile_wins(puzzles):
    result = puzzles("mahjong", "score", "123m456p78s11222z9s")
    assert "+9s" in result.out and "the last tile" in result.err


@pytest.mark.parametrize(
    ("scoring", "line", "usual", "changed"),
    [
        (Scoring(round_up=True), "234567m23p23455s +4p indicators=9m", 7700, 8000),
        (Scoring(double_wind_fu=2), "234m999p23567s11z +4s seat=E riichi", 2400, 2000),
        (Scoring(counted_yakuman=False), "2233445566778m +8m riichi tsumo", 32000, 24000),
        (Scoring(yakuman_add=False), "1112223334445z +5z", 96000, 32000),
        (
            Scoring(tuple(y._replace(open=0) if y.name == "tanyao" else y for y in YAKU)),
            "234m567p2256s [345s] +7s",
            1000,
            0,
        ),
    ],
)
def test_table_rules_are_values(scoring, line, usual, changed):
    assert (score(line).points, score(line, scoring=scoring).points) == (usual, changed)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("123m456p1122z [789s] +1z riichi", "1:26: riichi needs a hand with no called meld"),
        ("123m456p789s1122z +1z ippatsu", "ippatsu needs riichi"),
        ("123m456p789s1122z +1z ura=1m", "ura needs riichi"),
        ("123m456p789s1122z +1z indicators=11z", "1:35: expected at most 4 copies of 1z"),
        ("123m456p789s1122z +1z haitei", "haitei needs tsumo"),
        ("123m456p789s1122z +1z tsumo houtei", "houtei needs ron"),
        ("123m456p789s1122z +1z tsumo rinshan", "and a kong"),
        ("123m456p789s1122z +1z chankan", "robbed kong"),
        ("123m456p789s1122z +1z tsumo tenhou", "seat=E"),
        ("123m456p789s1122z +1z tsumo chiihou seat=E", "a seat but E"),
        ("123m456p789s1122z +1z chiihou", "tsumo on the first draw"),
        ("123m456p789s1122z +1z tsumo chiihou riichi", "the first draw"),
        ("123m456p789s1122z +1z tsumo chiihou haitei", "the first draw"),
        ("123m456p789s1122z +1z tsumo chiihou discards=9m", "the first draw"),
        ("123m456p1122z {9999s} +1z tsumo chiihou", "the first draw"),
        ("123m456p1122z {9999s} +1z tsumo rinshan haitei", "neither ippatsu nor haitei"),
        ("123m456p78s11122z +9s chankan houtei", "not on the last discard"),
        ("123m456p789s1122z +1z ron tsumo", "ron or tsumo"),
        ("123m456p789s1122z +1z seat=X", "E, S, W or N"),
        ("123m456p789s1122z +1z honba=-1", "0 to 99"),
        ("123m456p789s1122z +1z dora=1m", "indicators="),
        ("123m456p789s1122z +1z richi", "1:23: expected tiles, seat=E"),
        ("123m456p1122z +1z", "expected 14 tiles, found 11"),
        ("123m456p789s1122z +12z", "one tile on offer"),
    ],
)
def test_what_cannot_be_is_an_error(puzzles, line, words):
    result = puzzles("mahjong", "score", line)
    assert (result.status, result.out) == (2, "") and words in result.err


def test_text_fits_and_pictures_are_drawn(puzzles, tmp_path):
    lines = "\n".join(line for line, _ in islice(random_wins(Random(2)), 300))
    for command in "score", "analyze":
        result = puzzles("mahjong", command, "--svg", command, stdin=lines)
        assert result.status == 0 and max(map(len, result.out.splitlines())) < 80
        assert len(list(tmp_path.glob(f"{command}/*.svg"))) == 50


def test_overridden_options_are_noted_in_the_order_of_the_line():
    words = ["sticks=1", "seat=W", "honba=1", "indicators=1m", "round=S"]
    line = f"23478s33z [555z] [789s] +9s {' '.join(words)}"
    with pytest.warns(UserWarning) as notes:
        score(line, round="E", seat="N", indicators="2m", honba=2, sticks=2)
    named = [str(note.message).rpartition("--")[2] for note in notes]
    assert named == [word.partition("=")[0] for word in words]
