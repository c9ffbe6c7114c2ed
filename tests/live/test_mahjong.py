"""The Mahjong playground's Python, clicked as the page clicks it."""

import shlex
from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from docs.live import mahjong, playground
from docs.live.mahjong.table import meld_names, name_of, names_of
from models.mahjong import RIICHI, SANMA
from solvers.mahjong import deal, score
from solvers.mahjong.reader import read_hand
from solvers.mahjong.views import write_hand
from solvers.protocol import unwatched
from tests.solvers.mahjong.peer import random_wins

pytestmark = pytest.mark.filterwarnings("ignore::solvers.Note")


class Page:
    def __init__(self, **state):
        self.state = mahjong.EXAMPLE | state

    def do(self, *action):
        reply = playground.edited("mahjong", self.state, list(action))
        assert "refusal" not in reply, (self.state, action, reply["refusal"])
        self.state = reply["state"]

    def add(self, tiles, part="hand"):
        for name in tiles.split():
            self.do("add", part, name)

    @property
    def position(self):
        return read_hand(self.state["hand"])

    @property
    def board(self):
        return mahjong.board(self.state)

    @property
    def answer(self):
        reply = playground.answered("mahjong", self.state, unwatched)
        assert "error" not in reply, (self.state, reply["error"])
        return reply

    @property
    def titles(self):
        return [section["title"] for section in self.answer["sections"]]

    def tables(self):
        blocks = self.answer["sections"][0]["blocks"]
        return [block["rows"] for block in blocks if isinstance(block, dict) and "rows" in block]


def test_a_call_may_be_entered_last():
    page = Page(hand="")
    page.add("5m 7m 9m 7p 8p 9p 4s 5s 6s 1z 1z")
    page.add("8m", "triplet")
    assert page.state["hand"] == "579m 789p 456s 11z [888m]" and page.titles[0] == "Discard 9m."
    before = page.state
    page.do("set", "rules", "taiwanese")
    page.do("set", "rules", "riichi")
    assert page.state == before


@pytest.mark.parametrize("hand", ["234567m 23p 23455s +4p", "234567m 2368p 235s +5s tsumo"])
def test_other_rules_and_back_lose_nothing(hand):
    page = Page(hand=hand)
    for rules in "taiwanese", "judge", "riichi":
        page.do("set", "rules", rules)
    assert page.state["hand"] == hand


@pytest.mark.parametrize(
    ("hand", "part", "tile", "after"),
    [
        ("57889m 789p 456s 11z", "triplet", "8m", "579m 789p 456s 11z [888m] called=8m"),
        ("57889m 789p 456s 11z +8m", "triplet", "8m", "579m 789p 456s 11z [888m] called=8m"),
        ("57889m 789p 456s 11z", "run", "5m", "889m 789p 456s 11z [567m] called=6m"),
        ("1888m 1789p 456s 11z +8m tsumo", "concealed", "8m", "1m 1789p 456s 11z {8888m}"),
        ("", "run end", "0m", "[340m]"),
        ("", "run middle", "0m", "[406m]"),
        ("", "run", "0m", "[067m]"),
    ],
)
def test_a_meld_is_made_from_the_hand_if_it_has_no_room(hand, part, tile, after):
    page = Page(hand=hand)
    page.add(tile, part)
    assert page.state["hand"] == after


def test_a_call_is_remembered_until_its_discard():
    page = Page(hand="456m 234p 56778s 11z +3m")
    page.add("3m", "run")
    assert ["6m"] not in [row[0] for row in page.tables()[0]]
    reply = playground.edited("mahjong", page.state, ["remove", "hand", "6m"])
    assert "swap-calling" in reply["refusal"]
    called = page.state
    for click in ("remove", "hand", "8s"), ("remove", "melds", "[345m]"):
        page.state = called
        page.do(*click)
        assert "called" not in page.state["hand"] and page.answer


@pytest.mark.parametrize("hand", ["234567m 236p 2355s +4p tsumo", "34567m 234p 2355s 1z"])
def test_a_hand_in_riichi_that_is_not_ready_gets_no_advice(hand):
    page = Page(hand=hand)
    page.do("set", "riichi", "true")
    assert "sections" not in page.answer and "discard first" in page.answer["remark"]


def test_a_rivals_discard_that_is_entered_twice_is_explained():
    state = Page(hand="234m 567p 11s 99s 555z against=1s1s").state
    reply = playground.edited("mahjong", state, ["add", "hand", "1s"])
    assert "take it out of the rival" in reply["refusal"]


def test_a_quiz_is_on_the_hand_that_was_built():
    page = Page(hand="234567m 2368p 2355s against=1z9m/5s")
    page.do("set", "quiz", "true")
    assert page.state["hand"].endswith("against=1z9m/5s") and page.board["tap"] == "guess"


def test_a_tap_on_a_full_hand_is_a_discard_and_the_next_tile_is_the_last():
    page = Page()
    page.do("remove", "hand", "8p")
    page.add("4p")
    page.do("remove", "hand", "6p")
    assert page.titles[0] == "This hand is ready." and page.board["racks"]["offer"] == []
    assert [row[0] for row in page.tables()[1][1:]] == [["1s"], ["4s"]]
    page.add("1s")
    assert page.state["hand"].endswith("+1s tsumo discards=8p6p") and "1,500" in page.titles[0]


def test_a_complete_hand_that_cannot_win_is_told_what_to_do():
    no_yaku = Page(hand="123m 55s 77z [789p] [111s] +5s tsumo")
    assert no_yaku.titles[0] == "Complete, but no yaku." and "Discard" in no_yaku.titles[1]
    assert no_yaku.board["tap"] == "discard"
    furiten = Page(hand="234567m 23p 23455s +4p discards=1p")
    assert furiten.titles[0].startswith("Furiten bars") and furiten.titles[1].startswith("Pass")


def test_a_ron_stays_a_ron_when_its_tile_is_changed():
    page = Page(hand="234567m 23p 23455s +4p")
    page.do("remove", "offer", "4p")
    assert page.board["controls"]["tsumo"] == "false"
    page.add("1p")
    assert page.state["hand"] == "234567m 23p 23455s +1p"


def test_a_quiz_goes_on_through_any_change():
    page = Page(drill="8p")
    page.add("1z", "indicators")
    assert page.answer == {"remark": "What would you discard? Tap a tile of the hand.", "notes": []}


def test_a_score_shows_its_red_fives_and_rounds_its_fu():
    page = Page(hand="340567m 23p 23405s +4p tsumo")
    groups = page.answer["sections"][0]["blocks"][0]["groups"]
    assert " ".join(map("".join, groups)) == "3m4m0m 5m6m7m 2p3p4p 2s3s4s 0s5s"
    page = Page(hand="123567m 24p 23455s +3p tsumo")
    assert page.tables()[1][-1] == ["in all, rounded up from 24", "30"]


def test_danger_is_shown_and_explained_and_passed_tiles_are_safe():
    page = Page(hand="234m 440567p 2278s +6s")
    assert page.tables()[0][2][:2] == [["6s", "7s", "8s"], ["4p"]]
    page = Page(hand="234567m 23p 23455s 1z")
    page.add("1z", "passed")
    page.add("9m", "against")
    page.add("2m 8m", "against2")
    heads, *rows = page.tables()[0]
    danger = {row[0][0]: row[-1] for row in rows}
    assert heads == ["Discard", "Value", "Chance", "Danger"] and "Suji: " in str(page.answer)
    assert danger["1z"].endswith("% genbutsu for rival 1") and "suji for rival 2" in danger["5m"]


def test_a_discard_that_is_taken_back_is_not_safe():
    page = Page(hand="234567m 2368p 2355s against=9m")
    page.do("remove", "hand", "8p")
    assert page.state["hand"].endswith("discards=8p against=9m/8p")
    page.do("remove", "discards", "8p")
    assert page.state["hand"].endswith("2355s against=9m")


def assert_the_command_agrees(page, puzzles):
    for section in page.answer.get("sections", ()):
        result = puzzles(*shlex.split(section["command"])[1:])
        assert (result.status, result.out) == (0, section["text"] + "\n"), page.state


def clicks_for(position):
    """Each enters one part of the position. The last tile must only follow the others."""
    s = position.situation
    clicks = [("add", "hand", name) for name in names_of(position.hand, position.reds)]
    for meld in position.melds:
        names = meld_names(meld)
        tapped = min(names) if meld.reds else names[0]
        part = "concealed" if meld.concealed else {3: "triplet", 4: "kong"}[len(names)]
        if len(set(meld.group)) > 1:
            part = ["run", "run middle", "run end"][names.index(tapped)]
        clicks.append(("add", part, tapped))
    for part in "indicators", "ura":
        clicks += [("add", part, name_of(tile)) for tile in getattr(s, part)]
    clicks += [("set", flag, "true") for flag, is_on in vars(s).items() if is_on is True]
    clicks += [("set", "seat", "ESWN"[s.seat - 27]), ("set", "round", "ESWN"[s.round - 27])]
    return [*clicks, ("set", "honba", str(s.honba)), ("set", "tsumo", str(s.tsumo).lower())]


def test_a_win_may_be_entered_in_any_order(puzzles):
    random = Random(1)
    for number, (line, _) in enumerate(islice(random_wins(random), 60)):
        position, page = read_hand(line), Page(hand="")
        clicks = clicks_for(position)
        random.shuffle(clicks)
        for click in clicks:
            page.do(*click)
            if number < 4:
                assert_the_command_agrees(page, puzzles)
        page.add(name_of(position.offer, position.red_offer))
        assert score(page.state["hand"]).points == score(line).points, line
        assert_the_command_agrees(page, puzzles)


def legal_clicks(page, rules, random):
    """Draws, discards, calls, corrections, and what is seen of the table."""
    position, board = read_hand(page.state["hand"], rules), page.board
    s, seen = position.situation, read_hand(page.state["seen"]).hand
    in_sight = position.with_offer + position.declared + s.shown + seen
    wall = Counter(rules.tiles * 4) - Counter(in_sight)
    tile = name_of(random.choice(list(wall.elements())))
    size = len(position.with_offer) + 3 * len(position.melds)
    part = random.choice(["seen", "discards", "against", "against2", "passed"])
    yield "add", part, tile
    yield "set", "tsumo", random.choice(["true", "false"])
    yield "set", "draws", str(random.randrange(2))
    yield "set", "riichi", str(position.is_closed and not s.riichi).lower()
    shelf = random.choice([part for part, names in board["racks"].items() if names])
    yield "remove", shelf, random.choice(board["racks"][shelf])
    if size < 14:
        yield from [("add", "hand", tile)] * 4
    else:
        yield from [("remove", "hand", random.choice(board["racks"]["hand"]))] * 3
    if size == 13 and position.offer is None and s.draws:
        yield ("draw",)
    for kind in set(position.hand) if size == 13 and position.offer is None else ():
        if position.hand.count(kind) == 2 and wall[kind] and not s.riichi:
            yield "add", "triplet", name_of(kind)


@pytest.mark.parametrize("rules", [RIICHI, SANMA], ids=lambda rules: rules.name)
def test_random_legal_play_is_never_refused_and_equals_the_command(puzzles, rules, monkeypatch):
    random = Random(2)
    monkeypatch.setattr("docs.live.mahjong.turns.choice", random.choice)
    for dealt in deal(seed=1, count=4, shanten=1, rules=rules, reds=True):
        dealt = replace(dealt, situation=replace(dealt.situation, draws=1))
        page = Page(hand=write_hand(dealt), rules=rules.name)
        for _ in range(30):
            offers = page.answer.get("offers")
            if offers and random.random() < 0.4:
                page.state |= offers[0]["changes"]
            else:
                page.do(*random.choice(list(legal_clicks(page, rules, random))))
            assert_the_command_agrees(page, puzzles)
