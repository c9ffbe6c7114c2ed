"""The kinds that a losing hand cannot use up, checked by trying every choice of its groups."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from models.mahjong import JUDGE, RIICHI, TAIWANESE, Position, parse_tiles
from models.notation.mahjong import spell
from solvers.mahjong.engine import causes as module
from solvers.mahjong.engine.causes import causes
from tests.brute.mahjong import KINDS, is_meld, mixed_hands, splits


def causes_of(hand, rules=JUDGE):
    return list(causes(Position(parse_tiles("".join(hand))), rules))


def can_use_up(tiles, kinds, pairs):
    """Whether melds and that many pairs, out of the tiles, leave none of those kinds."""
    first = next((tile for tile in tiles if tile in kinds), None)
    if first is None:
        return not pairs or max(Counter(tiles).values(), default=0) >= 2
    groups = {group for group in combinations(sorted(tiles), 3) if is_meld(group)}
    if pairs and tiles.count(first) >= 2:
        groups.add((first, first))
    return any(
        can_use_up([*(Counter(tiles) - Counter(group)).elements()], kinds, pairs + len(group) - 3)
        for group in groups
        if first in group
    )


def test_the_kinds_named_cannot_be_used_up_and_are_those_marked():
    sizes = []
    for hand in mixed_hands(Random(2), 800):
        for sentence, marked in [] if splits(hand) else causes_of(hand):
            verdict, _, reason = sentence.partition(": ")
            if "do not split" not in verdict:
                continue
            if reason == "the hand holds no pair.":
                assert len(set(hand)) == len(hand)
                continue
            kinds = re.findall(r"\d[wbsz]", reason)
            assert kinds == [spell([tile]) for tile in marked] != []
            assert not can_use_up(hand, kinds, pairs=1)
            assert "exactly one pair" in reason or not can_use_up(hand, kinds, pairs=0)
            sizes.append(len(kinds))
    assert len(sizes) > 50
    assert sum(sizes) / len(sizes) < 3.5


def test_the_brute_force_can_use_up_a_winning_hand():
    assert can_use_up([f"{rank}w" for rank in "11223345678999"], KINDS, pairs=1)


@pytest.mark.parametrize(
    ("hand", "rules", "reason"),
    [
        ("11223345578899w", JUDGE, "7w and 8w cannot both be used up."),
        ("11133557799w111z", JUDGE, "cannot both be used up with exactly one pair."),
        ("12345678b123456s", JUDGE, "the hand holds no pair."),
        ("11223345578899w111z", TAIWANESE, "7w and 8w cannot both be used up."),
        ("1111w2288b66s1177z", RIICHI, "1w cannot be used up, as no kind may serve in two groups."),
    ],
)
def test_wording(hand, rules, reason):
    assert any(cause.sentence.endswith(reason) for cause in causes_of(hand, rules))


def test_an_edited_rival_model_is_not_quoted(monkeypatch):
    monkeypatch.setattr(module, "counts_are_edited", lambda: True)
    [cause] = causes_of("11223345578899w")
    assert cause.sentence.endswith("do not split into 4 melds and a pair.")
