"""Called melds, red fives, calls, furiten and the ranking of ties."""

import re
from collections import Counter
from itertools import combinations, islice
from random import Random

import pytest
from mahjong.shanten import Shanten

from models.mahjong import TILES
from solvers import details, explain
from solvers.mahjong import analyze, deal, solve
from tests.brute import mahjong as brute
from tests.solvers.mahjong.peer import NAMES, peer_value, random_wins
from tests.support import objects


def found(line, **options):
    return details(analyze(line, **options))


def test_declared_tiles_cannot_be_drawn():
    assert found("579m 789p 456s 11z # 888m")["discards"][0]["tile"] == "9m"
    assert found("13m 456s 11z 789p # 222m")["remaining"] == 1
    assert found("45z [444z 111z 555z 777z]")["shanten"] == 1
    assert found("13m 456s 11z 789p {2222m}")["shanten"] == 1
    assert found("13m 456s 11z 789p", seen="2222m")["shanten"] == 0


@pytest.mark.parametrize(
    "line",
    [
        "24688m 34s # 6666P 234p + 3m",
        "24688m34s {6666p} (234p) +3m",
        "{6666p}[2p 3p 4p] 24688m 34s + 3m  # think",
        "m24688s34 {p6666} [p234] +m3",
        "２４６８８万３４索 {6666筒} [二三四饼] +3m",
    ],
)
def test_spellings_of_a_line(line):
    assert analyze(line).position == analyze("24688m34s {6666p} [234p] +3m").position


@pytest.mark.parametrize("five", ["0m", "r5m", "5mr"])
def test_spellings_of_a_red_five(five):
    assert list(map(repr, analyze(f"{five} 5p 55s").position.reds)) == ["5w"]


def test_several_melds_in_one_bracket():
    assert found("11z [111123m 5555p 789s]")["melds"] == ["1m1m1m", "1m2m3m", "5p5p5p5p", "7s8s9s"]


@pytest.mark.parametrize("comment", ["888m", "wait on 5z", "+ this"])
def test_a_comment_stays_one_without_room_or_with_words(comment):
    assert analyze(f"123m456p789s1122z # {comment}") == analyze("123m456p789s1122z")


def test_each_word_can_stand_alone():
    assert analyze("123m456p789s1122z tsumo").position.situation.tsumo
    assert analyze("123m456p1122z # 222p # mine").position.melds
    assert analyze("123m456p5566z # EEEE").position.melds[0].concealed is False


@pytest.mark.parametrize("comment", ["889m", "444p pon", "riichi", "with seat=E"])
def test_a_comment_that_looks_like_data_gets_a_note(puzzles, comment):
    result = puzzles("mahjong", "analyze", f"123m456p1122z # {comment}")
    assert result.status == 0 and "taken as a comment" in result.err


def test_a_tenhou_link():
    assert analyze("https://tenhou.net/2/?q=123m0678p23789s11z") == analyze("123m0678p23789s11z")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("123m1122z [124p] [789s]", "1:12: expected a meld"),
        ("123m1122z [123p", "to close this bracket"),
        ("123m1122z {111p}", "a concealed kong"),
        ("123m456p789s1122z [123p]", "beside 1 called meld, found 13"),
        ("1122z [111z]", "at most 4 copies of 1z"),
        ("11222z +3z", "beside the tile on offer"),
        ("123m456p789s eeess", "east is 1z"),
        ("123m456p789s RRREE", "dragons 5z to 7z"),
        ("12 [123m] m11z", "a suit letter"),
    ],
)
def test_faults_in_a_line(puzzles, line, words):
    result = puzzles("mahjong", "analyze", line)
    assert result.status == 2 and words in result.err


def test_solve_reads_melds():
    assert solve("123m456p11z [789s] {2222z}").solved
    assert not solve("123m456p11z [789s] [111z]", "riichi").solved


def without(tiles, taken):
    return list((Counter(tiles) - Counter(taken)).elements())


def peer_outlook(kept, in_sight):
    """Shanten, and minus the tiles left that lower it. So the least is the best."""

    def shanten(tiles):
        return Shanten.calculate_shanten([tiles.count(kind) for kind in brute.KINDS], False, False)

    steps, unseen = shanten(kept), Counter(brute.KINDS * 4) - Counter(in_sight)
    return steps, -sum(n for kind, n in unseen.items() if shanten([*kept, kind]) < steps)


def literal_calls(hand, offer, may_swap):
    """Each meld, and what may be discarded after it. A kong draws again instead."""
    calls = {(offer,) * 4: {None}} if hand.count(offer) == 3 else {}
    for two in combinations(hand, 2):
        if brute.is_meld(meld := tuple(sorted([*two, offer]))):
            rank, suit = int(offer[0]), offer[1]
            other_end = {(0,): f"{rank + 3}{suit}", (2,): f"{rank - 3}{suit}"}
            barred = {offer, other_end.get(tuple(n for n in range(3) if meld[n] == offer))}
            calls[meld] = set(without(hand, two)) - (set() if may_swap else barred)
    return {meld: discards for meld, discards in calls.items() if discards}


@pytest.mark.parametrize(("rules", "may_swap"), [("riichi", False), ("taiwanese", True)])
def test_calls_equal_a_literal_reading(rules, may_swap):
    random, wall = Random(1), brute.KINDS[:9] * 3 + brute.KINDS[27:29] * 3
    hands = [random.sample(wall, random.choice([5, 8, 11, 14])) for _ in range(40)]
    # Two whose runs leave no legal discard, and one that may be a triplet or a kong.
    hands += map(str.split, ["1w 2w 3w 4w 1w", "1w 1w 2w 3w 4w", "1z 1z 1z 2w 3w 5b 5b 1z"])
    for *hand, offer in hands:
        calls = analyze(f"{''.join(hand)} +{offer}", rules).calls()
        melds = [tuple(map(repr, call.meld.group)) for call in calls]
        expected, ranks = literal_calls(hand, offer, may_swap), []
        assert sorted(melds) == sorted(expected)
        for meld, (_, discard, outlook) in zip(melds, calls, strict=True):
            tiles = [*hand, offer]
            after = {t: peer_outlook(without(tiles, [*meld, t]), tiles) for t in expected[meld]}
            ranks.append(after[None if discard is None else repr(discard)])
            assert (outlook.shanten, -outlook.remaining) == ranks[-1] == min(after.values())
        assert ranks == sorted(ranks)


def test_furiten_is_a_wait_on_any_discard_of_ones_own():
    random, met = Random(2), set()
    for hand in brute.mixed_hands(random, 16):
        earlier = random.choice(hand)
        for discard, outlook in analyze("".join(hand), "judge", discards=earlier).discards():
            kept = without(hand, [repr(discard)])
            wins = tuple(bool(brute.splits([*kept, tile])) for tile in (earlier, repr(discard)))
            assert outlook.furiten == any(wins)
            met.add(wins)
    assert len(met) == 4


def test_ron_with_riichi_is_what_the_mahjong_package_pays(puzzles):
    compared = 0
    for line, (groups, last, melds, shown, _, flags, *rest) in islice(random_wins(Random(3)), 200):
        if set(flags) - {"riichi"}:
            continue
        text = puzzles("mahjong", "analyze", re.sub(r" \+\w+", "", line)).out
        may_declare = not flags and not any(is_open for _, is_open in melds)
        assert ("Ron with riichi" in text) == may_declare
        if may_declare:
            *_, points = peer_value(groups, last, melds, shown, [], ["riichi"], *rest)
            [row] = re.findall(rf"^{NAMES[last // 4]}   .*", text, re.MULTILINE)
            assert row.split("  ")[-1].split()[0] == f"{points:,}"
            compared += 1
    assert compared > 20


def test_the_offer_beside_passing():
    answer = found("24688m 34s # 6666P 234p + 3m")
    assert (answer["shanten"], answer["wins"]) == (1, False)
    assert [(c["meld"], c["shanten"], c["discard"]) for c in answer["calls"]] == [
        ("2m3m4m", 0, "6m")
    ]
    assert found("123m456p789s1122z +1z riichi")["calls"] == []


def test_waits_show_their_value_and_furiten(puzzles):
    [ready] = objects(puzzles("mahjong", "analyze", "--json", "234567m23p23455s"))
    assert [(w["tile"], w["ron"]["points"], w["tsumo"]["points"]) for w in ready["waits"]] == [
        ("1p", 1000, 1500),
        ("4p", 7700, 8000),
    ]
    assert not ready["furiten"]
    spoiled = analyze("234567m23p23455s", discards="9m1p")
    assert details(spoiled)["furiten"] and "Furiten: your discards hold 1p" in explain(spoiled)
    assert "no yaku" in explain(analyze("13m456s11z789p [222m]"))


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("123m 0678p 23789s 11z", ["8p", "5p"]),
        ("123m 5678p 23789s 11z indicators=7p", ["5p", "8p"]),
        ("123m12399p57s1122z", ["1z", "2z", "9p"]),
        ("1256m1289p12s1345z indicators=2z", ["4z", "1z", "5z", "3z"]),
    ],
)
def test_ties(line, order):
    assert [each["tile"] for each in found(line)["discards"]][: len(order)] == order


def test_ties_are_ranked_as_the_mahjong_package_looks_ahead():
    def shanten(tiles):
        return Shanten.calculate_shanten([tiles.count(kind) for kind in TILES])

    def less(tiles, tile):
        return [*tiles[: tiles.index(tile)], *tiles[tiles.index(tile) + 1 :]]

    def ahead(hand, discard):
        kept, total = less(hand, discard), 0
        for drawn in (t for t in TILES if hand.count(t) < 4 and shanten([*kept, t]) == 0):
            ready = [rest for t in set(kept) if shanten(rest := less([*kept, drawn], t)) == 0]
            left = {t: 4 - [*hand, drawn].count(t) for t in TILES}
            widths = [sum(n for t, n in left.items() if n and shanten([*r, t]) < 0) for r in ready]
            total += (4 - hand.count(drawn)) * max(widths)
        return total

    ties = [
        (hand, first, second)
        for hand in deal(3, 300, 1)
        for (first, _), (second, _), *_ in [analyze(hand).discards()]
        if "good draws" in " ".join(explain(analyze(hand)).split())
    ]
    assert ties and all(ahead(hand, first) > ahead(hand, second) for hand, first, second in ties)
