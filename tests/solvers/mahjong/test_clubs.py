"""Rules from a file, and the game for three."""

from itertools import islice
from random import Random

import pytest
from mahjong.hand_calculating.hand_config import HandConstants, OptionalRules

from models.mahjong import SANMA
from models.mahjong.tiles import tally
from solvers import InputError, Note, details
from solvers.mahjong import advise, analyze, deal, score
from tests.solvers.mahjong import peer
from tests.support import objects

pytestmark = pytest.mark.filterwarnings("ignore::solvers.Note")


@pytest.fixture
def club(tmp_path):
    def written(text):
        (tmp_path / "club.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return str(tmp_path / "club.toml")

    return written


@pytest.mark.parametrize(
    ("line", "theirs"),
    [
        ("round_up = true", {"kiriage": True}),
        ("open_tanyao = false", {"has_open_tanyao": False}),
        ("counted_yakuman = false", {"kazoe_limit": HandConstants.KAZOE_SANBAIMAN}),
    ],
)
def test_switches_agree_with_the_mahjong_package(club, monkeypatch, line, theirs):
    usual = {"has_open_tanyao": True, "has_aka_dora": True, "has_double_yakuman": False}
    monkeypatch.setattr(peer, "OPTIONS", OptionalRules(**usual | theirs))
    rules, changed = score("123m456p789s1112z +2z", club(line)).rules, 0
    for hand, arguments in islice(peer.random_wins(Random(4)), 1500):
        assert score(hand, rules).points == peer.peer_value(*arguments)[2], hand
        changed += score(hand, rules).points != score(hand).points
    assert changed


@pytest.mark.parametrize(
    ("line", "hand", "before", "after"),
    [
        ("double_wind_fu = 2", "999m234p567s23s11z +4s riichi seat=E", 2400, 2000),
        ("yakuman_add = false", "555666777z1122z +1z", 64000, 32000),
        ("[yaku]\nsanshoku = [3, 3]", "234m23499p23s [678s] +4s", 1000, 3900),
        ("players = 3", "123m456p789s23s99p +4s tsumo honba=1", 1800, 1300),
    ],
)
def test_other_switches_change_a_score(club, line, hand, before, after):
    assert (score(hand).points, score(hand, club(line)).points) == (before, after)


def test_switches_for_calls_and_tiles(club):
    def discards(rules):
        return {
            repr(o.tile) for o in advise("456s23467m11p789p +3s", rules, draws=1).options if o.meld
        }

    assert discards(club("swap_calling = true")) - discards("riichi") == {"6s"}
    assert not discards(club("called_runs = false"))
    assert analyze("123456789m1111p", club("copies = 5")).shanten == 0
    dealt = deal(seed=1, count=50, rules=club('without = "1234567z"'))
    assert max(map(max, dealt)) == 26


@pytest.mark.parametrize("command", ["solve", "analyze", "advise", "score"])
def test_each_command_takes_a_file_as_people_save_it(puzzles, club, command):
    path = club(b'\xef\xbb\xbfbase = "Riichi"  # ours\r\n\r\nname = "Tuesday"\r\n')
    [answer] = objects(
        puzzles("mahjong", command, "--rules", path, "--json", stdin="1144m2288p66s117z +7z")
    )
    assert answer.get("solved", True) and answer.get("rules", "Tuesday") == "Tuesday"


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("base = 'riichi'\n  roundup = true", (2, 3), "the nearest is round_up"),
        ("# round_up = 1\nround_up = 'yes'", (2, 1), "expected true or false"),
        ("copies = true", (1, 1), "a whole number"),
        ("copies = 0", (1, 1), "from 1 to 99 copies, found 0"),
        ("base = 'japanese'", (1, 1), "expected one of riichi, judge"),
        ("base =\N{NO-BREAK SPACE}'sanma'", (1, 7), "no-break space"),
        ("base = \u201csanma\u201d", (1, 8), "left double quotation mark"),
        ("round_up = True", (1, 12), "not TOML"),
        ("[yaku]\ntanyou = [1, 0]", (2, 1), "the nearest is tanyao"),
        ("[yaku]\ntanyao = [1]", (2, 1), "as in [2, 1]"),
        ("\nwithout = '8z'", (2, 1), "an honour"),
        ("[yaku]\ntanyao = [1, 0]\nround_up = true", (3, 1), "move it up, above the first table"),
        ("[scoring]\nround_up = true", (2, 1), "move it up, above the first table"),
        ("tanyao = [1, 0]", (1, 1), "move it down, below [yaku]"),
        ('["a (at 1 2 3"]\n["a (at 1 2 3"]', (2, 15), "twice"),
        pytest.param("\ncopies = " + "[" * 51 + "]" * 51, (2, 60), "at most 50", id="51 lists"),
        pytest.param("\nname = " + "{a=" * 5000, (2, 158), "at most 50", id="5000 tables"),
        pytest.param("copies" + ".a" * 2000 + " = 1", (1, 1), "a whole number", id="dots"),
    ],
)
def test_a_fault_is_located(puzzles, club, text, place, words):
    with pytest.raises(InputError) as caught:
        deal(rules=club(text))
    assert (caught.value.line, caught.value.column) == place and words in caught.value.message
    assert puzzles("mahjong", "solve", "--rules", club(text), stdin="").status == 2


@pytest.mark.parametrize("text", ["", "# round_up = true\n"])
def test_a_file_that_sets_nothing_earns_a_note(club, text):
    with pytest.warns(Note, match="club.toml:1:1: note: this file sets nothing"):
        assert score("234567m23p23455s +4p", club(text)).points == 7700


def test_brackets_in_text_and_comments_are_not_nested(club):
    text = f'# {"[" * 60}\nname = \'{"[" * 40}\'\nwithout = """\n1z""" # {"{" * 60}'
    assert score("234567m23p23455s +4p", club(text)).rules.name == "[" * 40


@pytest.mark.parametrize(("rules", "words"), [("nowhere.toml", "No such file"), ("richi", "sanma")])
def test_rules_that_do_not_exist(puzzles, rules, words):
    result = puzzles("mahjong", "deal", "--rules", rules)
    assert result.status == 2 and words in result.err


def test_sanmas_shanten_is_xiangtings():
    xiangting = pytest.importorskip("xiangting")
    for hand in deal(seed=1, count=400, rules=SANMA):
        for tiles in hand, hand[1:]:
            theirs = xiangting.calculate_replacement_number(
                list(tally(tiles)), xiangting.PlayerCount.THREE
            )
            assert analyze(tiles, SANMA).shanten == theirs - 1


@pytest.mark.parametrize(
    ("words", "han", "payments"),
    [
        ("honba=2", 1, {"discarder": 1700}),
        ("tsumo honba=1 sticks=1", 2, {"dealer": 1100, "others": 600, "sticks": 1000}),
        ("indicators=1m", 3, {"discarder": 5200}),
        ("norths=2", 3, {"discarder": 5200}),
        ("norths=1 indicators=3z", 3, {"discarder": 5200}),
    ],
)
def test_sanmas_scores(words, han, payments):
    answer = details(score(f"99m123456p13s789s +2s riichi {words}", "sanma"))
    assert (answer["han"], answer["payments"]) == (han, payments)


def test_sanmas_tiles_and_calls():
    with pytest.raises(InputError, match="a tile of the sanma set, found 2m"):
        analyze("123m456p789s1122z", "sanma")
    assert not analyze("19m23456p789s112z +1p", "sanma").calls()
    assert "north" in {o.action for o in advise("19m234567p2345s44z", "sanma", draws=2).options}


def test_a_north_has_a_replacement_draw():
    hand = "123p456p99m23s [999s] +1s tsumo rinshan"
    yaku = details(score(f"{hand} norths=1", "sanma"))["yaku"]
    assert [each["han"] for each in yaku] == [1, 1] and "rinshan" in yaku[0]["name"]
    with pytest.raises(InputError, match="a kong or a north"):
        score(hand, "sanma")


@pytest.mark.parametrize("words", ["tenhou seat=E", "chiihou"])
def test_no_first_draw_follows_a_north(words):
    hand = f"123p456p99m23s999s +1s tsumo {words}"
    assert score(hand, "sanma").han == 13
    with pytest.raises(InputError, match="needs a hand that has set no north aside"):
        score(f"{hand} norths=1", "sanma")
