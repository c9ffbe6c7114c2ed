"""A planner that runs out of budget rules out only the depths that it has finished."""

from bisect import bisect_left
from random import Random

import pytest

from models.maze import Game, Position
from solvers.core.budget import Budget
from solvers.maze.engine.plain import PlainPlanner
from solvers.maze.engine.planner import Planner
from tests.brute import maze as brute


def games_that_need(turns, count):
    random = Random(turns)
    while count:
        game = brute.random_game(random, ["NS", "EW", "", "NE"], 3)
        if brute.fewest_turns(game, turns) == turns:
            count -= 1
            yield Position(Game(*game))


@pytest.mark.parametrize("planner", [Planner, PlainPlanner])
@pytest.mark.parametrize("fewest", [2, 3])
def test_no_budget_rules_out_a_plan_that_exists(planner, fewest):
    claims = set()
    for position in games_that_need(fewest, 4):

        def finds_a_plan(steps, position=position):
            turns, ruled_out = planner(position, budget=Budget(steps)).search(5)
            assert ruled_out < fewest
            if turns is None:
                claims.add(ruled_out)
            else:
                assert (len(turns), ruled_out) == (fewest, fewest - 1)
            return turns is not None

        # The bisection comes to the budget that is one step too small.
        assert bisect_left(range(2**14), True, key=finds_a_plan) < 2**14
    # Some budget ran out at the plan's own depth, which is where one too many would be false.
    assert fewest - 1 in claims
