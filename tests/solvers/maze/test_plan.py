import json
from random import Random
from xml.etree import ElementTree

import pytest

from tests.brute import maze as brute

BLANK = dict.fromkeys(brute.SQUARES, "")


def checked_length(puzzles, game, limit):
    """The plan's length, once it has been replayed by the rules."""
    result = puzzles("maze", "plan", "--json", "--max-turns", limit, stdin=brute.text(game))
    turns, banned = json.loads(result.out)["turns"], None
    if turns is None:
        return None
    for move in turns:
        assert tuple(move["insert"]) != banned
        banned = brute.line_from(tuple(move["insert"]))[6]
        game = brute.replay(game, move)
    assert game[2] == game[3]
    return len(turns)


@pytest.mark.parametrize(
    ("deck", "limit", "count"),
    [(brute.BOXED, 2, 60), (brute.ANY, 2, 30), (["NS", "EW", ""], 3, 25)],
)
def test_plans_are_legal_and_shortest(puzzles, deck, limit, count):
    games = [brute.random_game(Random(seed), deck) for seed in range(count)]
    expected = [brute.fewest_turns(game, limit) for game in games]
    assert set(expected) == {None, *range(1, limit + 1)}
    assert [checked_length(puzzles, game, limit) for game in games] == expected
    assert [n == 1 for n in expected] == [bool(brute.winning_moves(game)) for game in games]


def test_longer_plans_on_boxed_boards(puzzles):
    games = [brute.random_game(Random(seed)) for seed in range(40)]
    hard = [game for game in games if not brute.fewest_turns(game, 2)]
    assert {checked_length(puzzles, game, 3) for game in hard} - {None} == {3}


def test_a_fallen_target_comes_back_with_its_card(puzzles):
    # On blank cards the piece cannot walk: it must be pushed off as the target comes in.
    assert checked_length(puzzles, (BLANK, "", (7, 4), (2, 7)), 3) == 2


def test_a_push_may_not_undo_the_one_before(puzzles):
    game = brute.random_game(Random(19), ["NS", "EW", ""])
    assert brute.fewest_turns(game, 3, may_undo=True) == 2
    assert checked_length(puzzles, game, 3) == brute.fewest_turns(game, 3) == 3


def test_no_plan_says_just_that(puzzles):
    result = puzzles("maze", "plan", stdin=brute.text((BLANK, "", (1, 1), (7, 7))))
    assert result == (0, "Case 1: No plan within 3 turns.\n", "")


def test_each_turn_is_drawn(puzzles, tmp_path):
    games = brute.text((BLANK, "", (7, 4), (2, 7))) + brute.text((BLANK, "", (1, 1), (7, 7)))
    text = puzzles("maze", "plan", "--svg", ".", stdin=games).out
    assert text.count("After the push") == 2
    assert max(len(line) for line in text.splitlines() if "spare=" not in line) < 80
    assert "assumes that nobody else pushes" in text
    for name, turns in ("plan-1.svg", 2), ("plan-2.svg", 0):
        words = "".join(ElementTree.parse(tmp_path / name).getroot().itertext())
        assert words.count("After the push") == turns


@pytest.mark.parametrize("ends", [((1, 1), (4, 4)), ((4, 4), (1, 1))])
def test_a_walled_in_end_needs_no_search(puzzles, ends):
    game = dict.fromkeys(brute.SQUARES, "NESW") | {(1, 1): "NW"}, "NESW", *ends
    assert brute.fewest_turns(game, 2) is None
    result = puzzles("maze", "plan", "--max-turns", 20, stdin=brute.text(game))
    assert result.out == "Case 1: No plan within 20 turns.\n"
