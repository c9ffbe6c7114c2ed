"""The general solver for graphs, against networkx on the whole graph."""

from collections import Counter
from contextlib import suppress
from math import inf

import networkx as nx
import pytest

from models.graphs import StateSpace
from solvers.core.budget import Budget, OutOfBudgetError
from solvers.core.traces import Recorder
from solvers.graphs.engine.breadth_first import BreadthFirstSearch, record_layers

GRAPHS = [nx.gnp_random_graph(30, 0.07, seed, directed=seed % 2 == 0) for seed in range(20)]
GOALS = {7, 8, 9}


def space_of(graph):
    return StateSpace(0, lambda node: ((f"to {n}", n) for n in graph[node]), GOALS.__contains__)


def distances_in(graph):
    """From the start to each node, and to the nearest goal."""
    distances = nx.single_source_shortest_path_length(graph, 0)
    return distances, min(distances.get(goal, inf) for goal in GOALS)


def test_the_goals_are_all_the_nearest():
    depths = set()
    for graph in GRAPHS:
        distances, nearest = distances_in(graph)
        search = BreadthFirstSearch(space_of(graph))
        assert set(search.goals()) == {goal for goal in GOALS if distances.get(goal) == nearest}
        assert search.depths == {node: n for node, n in distances.items() if n <= nearest}
        assert search.depths_ruled_out == nearest
        depths.add(nearest)
    assert depths >= {1, 2, 3, inf}


@pytest.mark.parametrize("max_depth", range(4))
def test_a_limit_on_depth(max_depth):
    for graph in GRAPHS:
        _, nearest = distances_in(graph)
        search = BreadthFirstSearch(space_of(graph), max_depth=max_depth)
        assert bool(list(search.goals())) == (nearest <= max_depth)
        assert search.depths_ruled_out == min(nearest, max_depth + 1)


def test_no_budget_rules_out_a_depth_that_has_a_goal():
    for graph in GRAPHS:
        _, nearest = distances_in(graph)
        for steps in range(40):
            search = BreadthFirstSearch(space_of(graph), Budget(steps))
            with suppress(OutOfBudgetError):
                list(search.goals())
            assert search.depths_ruled_out <= nearest


def test_an_endless_space_is_made_on_demand_and_ends_with_the_budget():
    def moves(number):
        return [("add one", number + 1), ("double", number * 2)]

    search = BreadthFirstSearch(StateSpace(1, moves, goal=100))
    assert list(search.goals()) == [100] and search.depths[100] == 8  # 1100100 in binary
    search = BreadthFirstSearch(StateSpace(1, moves, goal=0), Budget(1000))
    with pytest.raises(OutOfBudgetError):
        list(search.goals())
    assert 8 < search.depths_ruled_out < 20


def test_each_form_of_move_has_a_name_a_state_and_a_cost():
    listed = StateSpace("a", lambda _: [("walk", "b"), ("ride", "c", 5)], "c")
    assert list(listed.successors("a")) == [("walk", "b", 1), ("ride", "c", 5)]
    drawn = StateSpace("a", nx.Graph([("a", "b"), ("a", "c", {"weight": 5})]), "c")
    assert list(drawn.successors("a")) == [("b", "b", 1), ("c", "c", 5)]


def test_the_recorded_layers_end_with_the_goals():
    for graph in GRAPHS:
        distances, nearest = distances_in(graph)
        expected = Counter(n for n in distances.values() if n <= nearest)
        recorder = Recorder("layers", "states")
        space = StateSpace(0, graph, GOALS.__contains__)
        record_layers(space, recorder, lambda depth, layer: (depth, len(layer)))
        steps, _, totals, _ = recorder.result()
        assert list(steps) == sorted(expected.items())
        assert dict(totals) == {"layers": len(expected), "states": expected.total()}
