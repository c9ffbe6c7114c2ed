"""What the last step of each kind of trace says."""

from random import Random

import pytest
from constraint import Problem

from models.graphs import StateSpace
from models.mahjong import parse_tiles
from solvers import cube, explain, mahjong, maze, solve
from solvers.core import traces
from tests.brute import mahjong as brute

pytestmark = pytest.mark.filterwarnings("ignore:.*no values of a and b")


def words(trace, index=-1):
    return " ".join(explain(trace.at(index)).split())


@pytest.fixture(params=[traces.MOST_KEPT, 2], ids=["whole", "cut"])
def kept(request, monkeypatch):
    monkeypatch.setattr(traces, "MOST_KEPT", request.param)


def assert_ends(trace, verdict):
    assert words(trace).endswith(verdict)
    assert ("not shown" in words(trace)) == (len(trace.steps) < trace.length)
    assert len(trace.steps) == 1 or "The search ends" not in words(trace, -2)


def dice(total):
    problem = Problem()
    problem.addVariables("ab", range(1, 7))
    problem.addConstraint(lambda a, b: a + b == total, "ab")
    return problem


def counting(goal):
    return StateSpace(0, lambda n: [("up", (n + 1) % 9)], goal)


def test_a_hand_wins_or_loses(kept):
    hands = ["".join(hand) for hand in brute.mixed_hands(Random(3), 12)]
    wins = {hand: bool(brute.splits(list(map(repr, parse_tiles(hand))))) for hand in hands}
    assert set(wins.values()) == {True, False}
    for hand in hands:
        assert_ends(mahjong.trace(hand), "the hand wins." if wins[hand] else "does not win.")


def test_a_problem_has_so_many_solutions(kept):
    assert_ends(mahjong.trace(dice(10)), "The search ends with 3 solutions.")
    assert_ends(solve(dice(13), trace=True).trace, "The search ends with no solution.")
    assert_ends(solve(dice(7), solutions=2, trace=True).trace, "2 solutions, and looks no further.")


@pytest.mark.parametrize("switches", [False, True])
def test_a_maze_is_won_or_lost(kept, switches):
    games = [(each, maze.solve(each).solved) for each in maze.deal(seed=4, count=12, size=5)]
    assert {wins for _, wins in games} == {True, False}
    for game, wins in games:
        trace = maze.trace(game, relaxed=switches, skip_far=switches)
        assert_ends(trace, "can be reached in one turn." if wins else "every move fails.")


def test_a_state_space_has_a_path_or_none(kept):
    assert_ends(solve(counting(5), trace=True).trace, "with a path, at a cost of 5.")
    assert_ends(solve(counting(10), trace=True).trace, "with no path to a goal.")


def test_ida_star_gives_the_shortest_length(kept):
    assert_ends(cube.trace("R U F'", views="twist"), "a shortest solution has 3 turns.")
    puzzle = "A := (1,2,3); B := (3,4,5);"
    found = cube.unscramble("A B", puzzle=puzzle, trace=True)
    assert_ends(found.trace, "a shortest solution has 2 moves.")


def test_a_stopped_search_gives_no_verdict(kept, monkeypatch):
    monkeypatch.setattr(traces, "MOST_TAKEN", 4)
    for trace in (
        mahjong.trace("12223w455667b999s"),
        solve(dice(13), trace=True).trace,
        solve(counting(10), trace=True).trace,
        cube.trace("R U F'", views=""),
    ):
        assert "stopped" in words(trace) and "The search ends" not in words(trace)
