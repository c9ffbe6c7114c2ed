"""Advice at a table: the value of each option, and the order that it sets."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice, permutations
from random import Random

import pytest

from models.mahjong import RIICHI, TILES, Position, parse_tiles
from models.mahjong.scoring import YAKU, Scoring, Yaku
from solvers import details, draw, explain
from solvers.mahjong import advise, deal, score, solve
from solvers.mahjong.engine.danger import dangers
from solvers.mahjong.reader import read_hand
from tests.solvers.mahjong.peer import random_wins

pytestmark = pytest.mark.filterwarnings("ignore::solvers.Note")


def said(answer):
    return " ".join(explain(answer).split())


def table_game(position, rules, draws):
    """The game as the manual states it, with the wall itself in each state."""
    s = position.situation
    start = Counter(rules.tiles * 4) - Counter(position.hand + position.declared + s.shown)
    danger = dangers(s.against, [start[tile] for tile in TILES], rules)
    usual_danger = sum(danger[tile] for tile in start.elements()) / start.total()

    @cache
    def points(hand, tile, riichi, tsumo):
        situation = replace(s, tsumo=tsumo, seen=(), against=(), discards=())
        won = Position(hand, position.melds, tile, (), False, situation)
        free = replace(rules, copies=None)
        if not solve(won, rules).solved:
            return 0
        if not riichi:
            return score(won, rules).points
        paid = (n * score(won, free, riichi=True, ura=(ura,)).points for ura, n in start.items())
        return sum(paid) / start.total()

    def pushed(later, risk=usual_danger):
        return (1 - risk) * later - risk * 6400

    @cache
    def turn(hand, thrown, wall, left, riichi):
        if not left:
            return 0
        total = sum(drawn(hand, thrown, wall, left, riichi, tile) for tile in wall) / len(wall)
        is_furiten = any(solve(Position((*hand, t), position.melds), rules).solved for t in thrown)
        for _ in range(0 if is_furiten else 1 if riichi else 2):
            total = sum(points(hand, tile, riichi, False) or total for tile in wall) / len(wall)
        return 0.85 * total

    @cache
    def drawn(hand, thrown, wall, left, riichi, tile):
        rest = tuple(sorted((Counter(wall) - Counter([tile])).elements()))
        paid = points(hand, tile, riichi, True)
        if riichi:
            return paid or pushed(turn(hand, thrown, rest, left - 1, True))
        choices = [paid, 0]
        for discard in {*hand, tile}:
            kept = tuple(sorted(Position((*hand, tile)).less(discard).hand))
            choices += map(pushed, both(kept, thrown | {discard}, rest, left - 1))
        return max(choices)

    def both(hand, thrown, wall, left):
        """In silence, and if it may declare it, in riichi."""
        may_declare = position.is_closed and any(points(hand, t, True, True) for t in set(wall))
        ways = [False, True] if may_declare else [False]
        return [turn(hand, thrown, wall, left, riichi) for riichi in ways]

    def after(discard):
        kept, wall = tuple(sorted(position.less(discard).hand)), tuple(sorted(start.elements()))
        values = both(kept, frozenset([*s.discards, discard]), wall, draws)
        return [pushed(each, danger[discard]) for each in values]

    return after


@pytest.mark.parametrize(
    ("hand", "kinds", "draws"),
    [
        ("112234445s66677z indicators=6z", "12345s67z", 2),
        ("111224455s66677z indicators=3s", "12345s67z", 2),
        ("12455s677z [333s] [234s] discards=1s", "12345s67z", 3),
        ("1255s7z [666z] [123s] [234s] indicators=4s", "12345s67z", 4),
        ("11233445s666777z against=5z", "123456s567z", 2),
        ("2345s7z [666z] [777s] [555z] against=7z/1s", "1234567s567z", 3),
    ],
)
def test_on_a_small_set_the_value_equals_a_brute_force(hand, kinds, draws):
    rules = replace(RIICHI, shapes=RIICHI.shapes[:2], without=set(TILES) - set(parse_tiles(kinds)))
    position = read_hand(hand, rules)
    advice, brute = advise(position, rules, draws=draws), table_game(position, rules, draws)
    options = [option for option in advice.options if option.action == "discard"]
    assert options[0].value > 0 and any(option.danger for option in options) == ("against" in hand)
    for option in options:
        values = brute(option.tile)
        assert option.value == pytest.approx(max(values))
        if len(values) == 2:
            assert [option.silent_value, option.riichi_value] == pytest.approx(values)
            assert option.riichi == (values[1] >= values[0])
    assert [o.value for o in options] == pytest.approx(sorted(o.value for o in options)[::-1])


def test_scoring_once_for_every_way_to_win_equals_scoring_each():
    never = Yaku("never", "so that no shortcut is taken", 1, 1, lambda w: False)
    plain = replace(RIICHI, scoring=Scoring((*YAKU, never)))
    hands = ["111m222p33s445566z indicators=2s", "111999m22p334s777z", "11m999p11s55z7z [999s] 1z"]
    for hand in [*hands, *deal(seed=4, count=12, shanten=1, reds=True)]:
        ours, theirs = (advise(hand, rules, draws=5).options for rules in (RIICHI, plain))
        assert [(o.value, o.expected) for o in ours] == [(o.value, o.expected) for o in theirs]


@pytest.mark.parametrize(
    ("hand", "first", "words"),
    [
        ("234m456p78s22s345s +9s riichi tsumo", "win", "wins now, for 2,700"),
        ("234m456p78s22s345s +9s riichi ron", "win", "wins now, for 2,000"),
        ("23m234p22678s777z1m tsumo", "win", "wins now, for 2,000"),
        ("23m234p22678s777z1m riichi", "win", "wins now, for 4,000"),
        ("123m456p24s99s78s5m1m against=1m9p against=1m2z draws=2", "1m", "safe (genbutsu)"),
        ("123m456p13s99s789s5m against=1m9p against=1m2z against=1m4z draws=1", "1m", "Fold"),
        ("123m789p99s1345s46m", "1s", "and declare riichi"),
        ("123m789p99s1345s46m against=1s", "1s", "no yaku on 5m, so no ron"),
        ("234567m23p23455s1z against=9p", "1z", "riichi is worth"),
        ("3356m23356p22340s indicators=1s", "3m", "does better after a draw of 7m, 3p or 7p"),
        ("234m067p78s22s445p +6s", "pass", "then 4p makes the hand ready, on 3p or 6p"),
    ],
)
def test_advice_at_a_table(hand, first, words):
    advice = advise(hand)
    best = details(advice)["options"][0]
    assert best.get("tile", best["action"]) == first and words in said(advice)
    assert advice.folds == (hand.count("against") > 1)
    assert max(map(len, explain(advice).splitlines())) <= 80 and "Value" in draw(advice).svg


def test_after_riichi_the_drawn_tile_must_be_known(puzzles):
    result = puzzles("mahjong", "advise", "23m234p22678s777z5s riichi")
    assert result.status == 2 and "could be 5s or 8s" in result.err and "+5s tsumo" in result.err
    assert [repr(o.tile) for o in advise("23m234p22678s777z +5s tsumo riichi").options] == ["5s"]
    assert [repr(o.tile) for o in advise("234567m23p23455s1z riichi").options] == ["1z"]


def test_a_legal_win_comes_first():
    wins = 0
    for number, (line, _) in enumerate(islice(random_wins(Random(2)), 2600)):
        draws = 1 if number % 40 else 12  # most are short, to be quick
        points, best = score(line).points, advise(line, draws=draws).options[0]
        assert (best.action == "win") == (points > 0), line
        if points:
            assert best.value == points
            wins += 1
    assert wins > 2000


def test_a_cheap_win_comes_first_even_if_playing_on_is_valued_more():
    outvalued = 0
    for hand in deal(seed=3, count=60, shanten=-1):
        for tsumo in False, True:
            position = Position(hand[1:], offer=hand[0])
            first, *others = advise(position, tsumo=tsumo).options
            assert (first.action == "win") == (score(position, tsumo=tsumo).points > 0)
            outvalued += any(other.value > first.value for other in others)
    assert outvalued


def test_a_word_that_only_looks_like_a_flag_is_pointed_at():
    with pytest.raises(ValueError, match=":1:20: "):
        advise("123m456p789s11122z tſumo")


def relabelled(text, suits):
    return re.sub(r"(?<=\d)[mps]", lambda suit: suits["mps".index(suit[0])], text)


@pytest.mark.parametrize(
    "hand", ["1279m3467p2288s35z indicators=1z draws=15", "1158m2580p3469s46z against=3m/7s"]
)
def test_relabelling_the_suits_changes_nothing(hand, monkeypatch):
    monkeypatch.setattr("solvers.mahjong.engine.draw_graph._BEAM_WIDTH", 3000)
    first = details(advise(hand))
    assert not first["complete"]
    for suits in permutations("mps"):
        options = details(advise(relabelled(hand, suits)))["options"]
        assert [o["tile"] for o in options] == [
            relabelled(o["tile"], suits) for o in first["options"]
        ]
        for key in "value", "expected":
            assert [o[key] for o in options] == pytest.approx([o[key] for o in first["options"]])


def test_a_kong_does_not_put_off_a_folding_hands_discard_for_free():
    advice = advise("1111m368p2357s145z against=9p")
    assert advice.options[0].action == "discard" and advice.folds
