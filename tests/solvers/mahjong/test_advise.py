from collections import Counter
from dataclasses import replace
from functools import cache
from math import comb
from random import Random

import pytest

from models.mahjong import RIICHI, TILES, Position, parse_tiles
from models.mahjong.scoring import YAKU, Scoring, Yaku
from solvers import Note, details, draw, explain
from solvers.mahjong import advise, analyze, deal, score, solve
from solvers.mahjong.reader import read_hand
from tests.benchmarks.walls import share_won
from tests.support import objects


@pytest.mark.parametrize(
    ("hand", "waits", "unseen"),
    [
        ("234567m23p23455s1z", 8, 122),
        ("234567m23p23455s1z seen=1p1p indicators=9s", 6, 119),
        ("1112345678999m riichi", 23, 123),
        ("23p55s [234m] [567m] [666z]", 8, 123),
    ],
)
@pytest.mark.parametrize("draws", [0, 1, 3, 12, 18])
def test_a_ready_hands_chance_is_hypergeometric(hand, waits, unseen, draws):
    option = advise(hand, draws=draws).options[0]
    expected = 1 - comb(unseen - waits, draws) / comb(unseen, draws)
    if option.after.is_closed or draws < 2:
        assert option.chance == pytest.approx(expected)
    else:  # an open hand may trade a little chance for points, or the other way
        assert option.chance == pytest.approx(expected, abs=0.03)


KINDS = parse_tiles("12345s67z")


def expectimax(position, rules, draws):
    """The solitaire as the manual states it, with the wall itself in each state."""
    s = position.situation
    shown = position.hand + position.declared + s.indicators + s.seen
    start = Counter(rules.tiles * 4) - Counter(shown)

    @cache
    def points(hand, reds, tile, riichi):
        won = Position(hand, position.melds, tile, reds, False, replace(s, tsumo=True, seen=()))
        if not solve(won, rules).solved:
            return 0
        if not riichi:
            return score(won, rules).points
        # Scored with no limit on copies, since the ura is any tile that is unseen now.
        free = replace(rules, copies=None)
        paid = (n * score(won, free, riichi=True, ura=(ura,)).points for ura, n in start.items())
        return sum(paid) / start.total()

    @cache
    def value(hand, reds, wall, left, riichi):
        total = 0j
        for tile, copies in Counter(wall).items() if left else ():
            rest = tuple(sorted((Counter(wall) - Counter([tile])).elements()))
            paid = points(hand, reds, tile, riichi)
            options = [complex(paid, paid > 0)]
            if riichi and not paid:
                options.append(value(hand, reds, rest, left - 1, True))
            for discard in () if riichi or left == 1 else {*hand, tile}:
                options.append(
                    after(Position((*hand, tile), reds=reds).less(discard), rest, left - 1)
                )
            total += copies / len(wall) * larger(options)
        return total

    def larger(options):
        return max(options, key=lambda each: (round(each.real, 6), each.imag))

    def after(kept, wall, left):
        hand = tuple(sorted(kept.hand))
        ways = [False, True] if position.is_closed else [False]
        return larger([value(hand, kept.reds, wall, left, riichi) for riichi in ways])

    return lambda kept: after(kept, tuple(sorted(start.elements())), draws)


@pytest.mark.parametrize(
    ("hand", "draws"),
    [
        ("1122340s66677z 44s indicators=6z", 3),
        ("111224455s66677z indicators=3s", 2),
        ("12405s677z [333s] [234s]", 4),
        ("1255s7z [666z] [123s] [234s] indicators=4s", 5),
    ],
)
def test_on_a_small_set_it_equals_a_brute_force_expectimax(hand, draws):
    rules = replace(RIICHI, shapes=RIICHI.shapes[:2], without=set(TILES) - set(KINDS))
    position = read_hand(hand, rules)
    advice, brute = advise(position, rules, draws=draws), expectimax(position, rules, draws)
    options = [option for option in advice.options if option.action == "discard"]
    assert {option.tile for option in options} == set(position.hand) and options[0].expected
    for option in options:
        assert complex(option.expected, 0) == pytest.approx(brute(option.after).real)
        assert option.chance == pytest.approx(brute(option.after).imag)


def test_playing_the_advice_wins_as_often_as_it_said(monkeypatch):
    monkeypatch.setattr("solvers.mahjong.engine.draw_graph._FEW_WALLS", 0)  # the usual search
    hand, walls = "23m34p23455s11z [777z]", 120
    said, won = advise(hand, draws=8).options[0].chance, share_won(hand, 8, walls, Random(1))
    assert abs(won - said) < 2.5 * (said * (1 - said) / walls) ** 0.5 and said > 0.15


@pytest.mark.parametrize(
    ("hand", "first", "words"),
    [
        ("123m455s77z [789p] [111s]", "4s", "its wait has no yaku"),
        ("123m456p78s1199p3z +9s", "pass", "Calling [789s] leaves no yaku"),
        ("3356m23356p22340s seat=W indicators=1s", "3m", "3m beats"),
        ("123m456p789s99m135s discards=4s seen=2s2s", "5s", "is not furiten"),
        ("139m456p789s11122z seen=2222m", "1m", "no tile left"),
        ("0678p23s11z [123m] [777z] draws=2", "8p", "keeps the red five"),
        ("1234p78s11z [123m] [777z] indicators=9p draws=2", "4p", "keeps the dora"),
    ],
)
def test_advice_that_a_player_would_follow(hand, first, words):
    advice = advise(hand)
    assert details(advice)["options"][0].get("tile", "pass") == first
    assert words in " ".join(explain(advice).split()) and "draws left" in draw(advice).svg


@pytest.mark.parametrize(
    ("hand", "choices"),
    [
        ("456s23467m11p789p +3s", {"pass", "call"}),
        ("123m456p1112s789s +1s", {"pass", "call", "kong"}),
        ("123m456p1112s789s +1s houtei", {"pass"}),
        ("123m456p23s11z [777z] +7z tsumo", {"discard", "kong"}),
        ("123m456p23s11z [777z] +1s", {"win", "pass", "call"}),
        ("123m456p23s11z [777z] +1s discards=4s", {"pass", "call"}),
        ("111m456p789s2355s +1m tsumo riichi", {"discard", "kong"}),
        ("1112m456p789s555z +1m tsumo riichi", {"discard"}),  # the kong would change its waits
        ("123m456p789s11122z", {"win", "discard"}),
    ],
)
def test_the_choices_are_the_legal_ones(hand, choices):
    options = advise(hand, draws=0 if "houtei" in hand else 4).options
    assert {option.action for option in options} == choices
    if "riichi" in hand:
        assert [option.tile for option in options if option.tile is not None] == [TILES[0]]
    if hand.endswith("+3s"):
        assert not [o for o in options if o.meld and repr(o.tile) == "6s"]


def test_a_changed_score_changes_the_advice():
    hand = "1234p78s11z [123m] [777z]"
    for tile in parse_tiles("14p"):
        lucky = Yaku("lucky", "holds the tile", 5, 5, lambda w, tile=tile: tile in w.kinds)
        rules = replace(RIICHI, scoring=Scoring((*YAKU, lucky)))
        assert tile in advise(hand, rules).options[0].after.hand


def test_a_far_hand_says_that_it_was_sampled():
    advice = advise(deal(seed=1, shanten=5), draws=8)
    assert not advice.complete and "from a sample" in " ".join(explain(advice).split())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["3455577s"], "whole hand"),
        (["123m456p789s11122z", "--rules", "judge"], "judge rules set no limit on copies"),
        (["123456m456p789s11122z", "--rules", "taiwanese"], "yaku and fu are defined only"),
        (["147m258p369s1234z riichi"], "ready"),
        (["123m456p789s1122z draws=19"], "0 to 18"),
        (["123m456p789s1122z against=1z against=1z1z"], "a fifth"),
        (["123m456p789s1122z norths=1"], "three players"),
        (["123m456p789s1122z" + " against=" * 4], "at most 3 opponents"),
    ],
)
def test_refusals(puzzles, arguments, words):
    result = puzzles("mahjong", "advise", *arguments)
    assert result.status == 2 and words in result.err


@pytest.mark.parametrize("command", ["advise", "analyze"])
def test_a_line_says_all_that_the_flags_do(puzzles, command):
    hand, words = "123m456p789s99m135s", ["seen=2s", "discards=4s", "against=2s1z", "against=9p"]
    words += ["sticks=1", "draws=3"] if command == "advise" else []
    in_line = puzzles("mahjong", command, " ".join([hand, *words]), "--json")
    assert objects(in_line) == objects(
        puzzles("mahjong", command, hand, *(f"--{w}" for w in words), "--json")
    )
    assert objects(in_line) != objects(puzzles("mahjong", command, hand, "--json"))


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        ("123m455s77z [789p] [111s]", "has no yaku"),
        ("13m456p789s11122z seen=2222m", "no tile left"),
        ("123m456p78s1199p3z +9s", "leaves no yaku"),
        ("123m456p78s1177z3z +7z", ""),
    ],
)
def test_analyze_flags_what_cannot_win(hand, words):
    text = explain(analyze(hand))
    assert words in text and ("mahjong advise" in text) == bool(words)


def test_red_fives_leave_a_seeds_hands_as_they_were():
    plain, red = deal(seed=5, count=300), deal(seed=5, count=300, reds=True)
    assert [position.hand for position in red] == list(plain)
    assert 0.25 < sum(len(position.reds) for position in red) / 300 < 0.37  # 14 x 3 / 136


READY = "234567m23p23455s"


def said(answer):
    return " ".join(explain(answer).split())


@pytest.mark.parametrize("last", ["+1p tsumo haitei", "+1p houtei"])
def test_no_draw_follows_the_last_tile(last):
    advice = advise(f"{READY} {last}")
    win, *others = advice.options
    assert (win.action, win.expected) == ("win", score(f"{READY} {last}").points)
    assert advice.draws == 0 and not any(each.chance or each.riichi for each in others)
    with pytest.warns(Note, match="counts for nothing"):
        assert advise(f"{READY} {last} draws=3").options == advice.options


def test_letting_a_win_go_is_weighed_against_it_and_called_furiten():
    words = said(advise(f"{READY} +1p"))
    assert "The hand wins now, for 1,000" in words and "The value of pass is higher" in words
    assert "furiten until your next draw" in said(advise("123m789p99s345s46m +5m"))
    locked = advise(f"{READY} +4p riichi")
    assert [(o.action, o.outlook.furiten) for o in locked.options if o.action == "pass"] == [
        ("pass", True)
    ]
    assert not advise(f"{READY} +5p riichi").options[0].outlook.furiten


def test_a_furiten_hand_is_not_offered_its_ron():
    assert "4p completes the hand, but you are furiten" in said(analyze(f"{READY} +4p discards=1p"))
    assert score(f"{READY} +4p discards=1p").furiten


@pytest.mark.parametrize(
    ("hand", "allowed"),
    [
        ("36m 234p 1111s 99s [345m] called=3m", "2p 3p 4p 1s 9s"),
        ("2356m 234p 99s 11z [345m] called=4m", "2m 3m 5m 6m 2p 3p 4p 9s 1z"),
        ("256m 234p 999s 11z [340m] called=0m", "6m 2p 3p 4p 9s 1z"),
        ("345m 234p 999s 11z [333m] called=3m", "4m 5m 2p 3p 4p 9s 1z"),  # complete, but no win
    ],
)
def test_a_call_is_followed_by_a_discard_that_is_no_swap(hand, allowed):
    options = details(advise(hand, draws=1))["options"]
    assert {option["action"] for option in options} == {"discard"}
    assert {option["tile"] for option in options} == set(allowed.split())
    discards = analyze(hand).discards()
    assert {tile for tile, _ in discards} == set(read_hand(allowed).hand)


@pytest.mark.parametrize(
    "hand",
    [
        "234567m 2368p 2355s called=2m",
        "36m 234p 1111s 99s [345m] called=6m",
        "36m 234p 1111s 9s [345m] called=3m",
        "36m 234p 1111s 9s [345m] +9s tsumo called=3m",
        "36m 234p 1111s 99s [5555m] called=5m",
        "36m [123p] [456p] [789p] [345m] called=3m",
        "36m 234p 1111s 99s [345m] called=34m",
    ],
)
def test_a_call_that_cannot_just_have_been_made_is_refused(hand):
    with pytest.raises(ValueError, match=r"called needs|one tile for called"):
        advise(hand)


def test_reasons_are_said_once_and_only_of_real_choices():
    assert explain(advise("123m 456p 99s 23s [789m] +4s tsumo")).count("its wait has no yaku") <= 1
    for hand in "234567m 23p 23455s", "234567m 23p 23455s +9m tsumo riichi":
        assert "fold" not in explain(advise(hand, against="1z")).lower()
