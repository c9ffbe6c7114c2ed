"""Rule sets that a student might build, against the plain model."""

from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import pytest

from models.mahjong import (
    MELDS,
    PAIRS,
    REGULAR,
    RUNS,
    SEVEN_PAIRS,
    TAIWANESE,
    TILES,
    TRIPLETS,
    Rules,
    Shape,
    Suit,
    hand_problem,
    parse_tiles,
    splits,
)
from solvers import explain
from solvers.mahjong import analyze, deal, score, solve

WRAPPING = [ranks + suit for ranks in ("891", "912") for suit in "mps"]
HONOUR_RUNS = ["123z", "234z", "567z"]
KONGS = [[tile] * 4 for tile in TILES]
NO_BAMBOO_RUNS = [meld for meld in MELDS if meld in TRIPLETS or meld[0].suit != Suit.SUO]


def with_melds(melds, count=4):
    return Rules("house", 4, [Shape("melds and a pair", count, melds, PAIRS)])


def plain_wins(hand, rules):
    exists = max(Counter(hand).values()) <= (rules.copies or 99)
    return exists and any(hand_problem(hand, shape).getSolution() for shape in rules.shapes)


@pytest.mark.parametrize(
    ("rules", "hand", "wins"),
    [
        (TAIWANESE, "111222333444555w11z", True),
        (Rules("pairs", 4, [REGULAR, SEVEN_PAIRS]), "1144w2288b66s1177z", True),
        (Rules("pairs", 4, [REGULAR, SEVEN_PAIRS]), "11111w234b567s777z", False),
        (with_melds(NO_BAMBOO_RUNS), "123m456p789s11122z", False),
        (with_melds([*MELDS, *WRAPPING]), "891m456p912s11122z", True),
        (with_melds([*MELDS, *HONOUR_RUNS]), "123m456p789s11567z", True),
        (with_melds([*MELDS, *KONGS]), "1111m456p789s11122z", True),
        (Rules("pairs", 4, [Shape("seven pairs", 6, PAIRS, PAIRS)]), "1111m2288p66s1177z", True),
    ],
)
def test_a_changed_rule_is_obeyed(rules, hand, wins):
    answer = solve(hand, rules)
    assert answer.solved == wins == plain_wins(parse_tiles(hand), rules) == bool(answer.splits())
    assert ("\n- " in explain(answer)) != wins
    if wins:
        assert analyze(hand, rules).shanten == -1


def test_seven_pairs_alone_allow_no_calls():
    for hand in "123m11z", "11223344556z [123m]":
        with pytest.raises(ValueError, match="expected"):
            analyze(hand, Rules("pairs", 4, [SEVEN_PAIRS]))


def random_shape(random, most):
    if random.random() < 0.2:
        return Shape("pairs", random.randint(1, most), PAIRS, PAIRS, random.random() < 0.5)
    families = [RUNS, TRIPLETS, NO_BAMBOO_RUNS, WRAPPING, HONOUR_RUNS, ["1m1p1s", "2m2p2s"], KONGS]
    melds = [meld for family in random.sample(families, random.randint(1, 3)) for meld in family]
    pairs = random.choice([PAIRS, PAIRS, PAIRS[1:27:3], [*PAIRS, "12m"]])
    return Shape("melds", random.randint(1, most), melds, pairs, random.random() < 0.15)


def near_win(random, shape):
    suit = random.choice(list(Suit))
    few = [meld for meld in shape.melds if meld[0].suit == suit] or shape.melds
    groups = [
        *random.choices(random.choice([few, shape.melds]), k=shape.count),
        random.choice(shape.pairs),
    ]
    hand = [tile for group in groups for tile in group]
    for _ in range(random.choice([0, 0, 1, 2])):
        hand[random.randrange(len(hand))] = random.choice([*hand, *random.sample(TILES, 4)])
    return tuple(hand)


@pytest.mark.parametrize("seed", range(40))
def test_solve_analyze_and_the_plain_model_agree(seed):
    random = Random(seed)
    rules = Rules(
        "random",
        random.choice([None, 3, 4, 4]),
        [random_shape(random, 5) for _ in range(random.randint(1, 2))],
    )
    for number in range(8):
        hand = near_win(random, random.choice(rules.shapes))
        wins = plain_wins(hand, rules)
        assert solve(hand, rules).solved == wins
        if max(Counter(hand).values()) > (rules.copies or 99):
            continue
        try:
            analysis = analyze(hand, rules)
            assert (analysis.shanten == -1) == wins
        except ValueError as error:
            assert "no hand can win" in str(error) and not wins
            continue
        expected = [split for shape in rules.shapes for split in splits(hand, shape)]
        assert [split for _, split in analysis.wins()] == expected == solve(hand, rules).splits()
        if number < 2:
            waits = tuple(tile for tile in TILES if plain_wins((*hand[1:], tile), rules))
            after = analysis.outlook(hand[0])
            assert waits == (after.kinds if after.shanten == 0 else ())


@pytest.mark.parametrize("seed", range(25))
def test_shanten_is_the_distance_to_the_nearest_of_all_winning_hands(seed):
    random = Random(seed)
    shape, copies = random_shape(random, 2), random.choice([None, 4])
    goals = [
        goal
        for melds in combinations_with_replacement(shape.melds, shape.count)
        for pair in shape.pairs
        if max((goal := Counter(sum(melds, pair))).values()) <= (copies or 99)
        and (not shape.distinct or len(goal) == sum(len(set(group)) for group in (*melds, pair)))
    ]
    size = max(shape.sizes)
    goals = [goal for goal in goals if goal.total() == size]
    hand = Counter(random.sample(TILES[random.choice([0, 18]) :] * 2, size))
    nearest = min((goal - hand).total() for goal in goals)
    assert analyze(tuple(hand.elements()), Rules("random", copies, [shape])).shanten == nearest - 1


@pytest.mark.parametrize("rules", ["riichi", "judge", "taiwanese"])
@pytest.mark.parametrize("shanten", [-1, 0, 2, 6])
def test_dealt_hands_are_legal_and_as_far_off_as_asked(puzzles, rules, shanten):
    lines = puzzles(
        "mahjong", "deal", "--seed", 1, "--count", 3, "--shanten", shanten, "--rules", rules
    ).out.split()
    assert [parse_tiles(line) for line in lines] == list(deal(1, 3, shanten, rules))
    for line in lines:
        assert len(parse_tiles(line)) == (17 if rules == "taiwanese" else 14)
        assert analyze(line, rules).shanten == shanten
        verdict = puzzles("mahjong", "solve", "--rules", rules, stdin=line).out
        assert ("Blessing" in verdict) == (shanten == -1)


def test_deals_are_fresh_without_a_seed_and_refuse_what_cannot_be(puzzles):
    assert puzzles("mahjong", "deal").out != puzzles("mahjong", "deal").out
    result = puzzles("mahjong", "deal", "--shanten", 7)
    assert result.status == 2 and "no hand of shanten 7" in result.err


class OwnShape(Shape):
    pass


class OwnRules(Rules):
    pass


@pytest.mark.parametrize(
    ("rules", "is_plain"),
    [
        (Rules("built in", 4, [REGULAR]), False),
        (Rules("own shape", 4, [OwnShape(REGULAR.name, 4, MELDS, PAIRS)]), True),
        (OwnRules("own rules", 4, [REGULAR]), True),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_a_subclass_gets_the_plain_model(rules, is_plain, monkeypatch):
    """A model that no hand satisfies shows which of the two has answered."""
    monkeypatch.setattr("models.mahjong.problem.splits", lambda *_: [])
    text = "123m456p789s11122z"
    for hand in text, parse_tiles(text), "123m456p789s22z [111z]":
        assert solve(hand, rules).solved != is_plain
    assert score("123m456p789s1112z +2z", rules).solved != is_plain


def test_a_subclass_of_rules_may_choose_the_shapes():
    class PairsOnly(Rules):
        def shapes_for(self, size, called=0):
            return (SEVEN_PAIRS,)

    rules = PairsOnly("pairs only", 4, [REGULAR])
    assert solve(parse_tiles("1144w2288b66s1177z"), rules).solved
    assert not solve(parse_tiles("123m456p789s11122z"), rules).solved
