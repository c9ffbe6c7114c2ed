"""The three solvers against brute force, and each fast path against its plain model."""

from itertools import combinations_with_replacement
from random import Random

import pytest

from models.mahjong import Suit, parse_tiles, splits
from models.mahjong.tiles import SPAN, TILES
from models.maze import Position, winning_turns
from solvers import load_solver
from solvers.mahjong import solve
from solvers.maze.engine import verdicts as games
from tests.brute import cube, mahjong, maze
from tests.support import read, verdict


def agrees(puzzle, brute, cases, text):
    expected = [brute.verdict(case) for case in cases]
    assert len(set(expected)) == 2
    assert [verdict(puzzle, text(case)) for case in cases] == expected


def test_mahjong():
    agrees("mahjong", mahjong, list(mahjong.mixed_hands(Random(2), 4000)), "".join)


@pytest.mark.parametrize("deck", [maze.BOXED, maze.ANY, ["NS", "EW", "NE", "N", ""]])
def test_maze(deck):
    random = Random(3)
    agrees("maze", maze, [maze.random_game(random, deck) for _ in range(500)], maze.text)


def test_maze_with_one_winning_move_and_near_misses():
    random = Random(4)
    agrees("maze", maze, [game for _ in range(30) for game in maze.near_miss(random)], maze.text)


def test_cube():
    agrees("cube", cube, list(cube.mixed_cases(Random(5), 200)), cube.text)


def test_mahjong_tables_equal_the_plain_model():
    for names in mahjong.mixed_hands(Random(6), 600):
        hand = parse_tiles("".join(names))
        assert solve(hand).solved == bool(splits(hand))


@pytest.mark.parametrize("suit", [Suit.WAN, Suit.ZI])
def test_every_holding_of_up_to_eight_tiles(suit):
    filler = {2: "", 5: "111s", 8: "111s222s", 11: "111s222s333s", 14: "111s222s333s444s"}
    for size in (2, 5, 8):
        for tiles in combinations_with_replacement(TILES[SPAN[suit]], size):
            hand = tiles + parse_tiles(filler[16 - size])
            assert solve(hand).solved == bool(mahjong.splits(map(repr, hand)))


def test_maze_shortcuts_equal_the_plain_model():
    random = Random(7)
    for _ in range(60):
        [game] = read("maze", maze.text(maze.random_game(random)))
        winning = {turn.push for turn in winning_turns(game)}
        assert games.wins(Position(game)) == bool(winning)
        assert winning <= set(games.unpruned_pushes(Position(game)))


def test_library_callers_get_clear_errors():
    with pytest.raises(ValueError, match="expected 14 tiles, found 2"):
        load_solver("mahjong").solve(parse_tiles("11z"))
    with pytest.raises(ValueError, match="choose from mahjong, maze, cube"):
        load_solver("chess")
