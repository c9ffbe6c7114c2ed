"""A user's own StateSpace, against networkx on the whole graph and against published figures."""

import json
import pickle
import subprocess
import sys
from fractions import Fraction
from itertools import count, pairwise
from math import inf, nan
from random import Random
from xml.etree import ElementTree

import networkx as nx
import pytest

from models import StateSpace
from solvers import Note, details, draw, explain, run, solve
from solvers.core import general
from solvers.core.errors import ModelError
from tests.support import EXAMPLES, ROOT

MODELS = EXAMPLES / "models"
GOALS = {7, 8}
CLASSES = nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph
COSTS = {"equal": [1], "mostly equal": [1] * 12 + [0, 0.25, 9], "varied": range(10)}


def random_graphs(costs):
    for seed in range(200):
        random, graph = Random(seed), CLASSES[seed % 4]()
        graph.add_nodes_from(range(16))
        for _ in range(random.randrange(10, 60)):
            graph.add_edge(random.randrange(16), random.randrange(16), weight=random.choice(costs))
        yield random, graph


def costs_left(graph):
    backwards = graph.reverse() if graph.is_directed() else graph
    left = nx.multi_source_dijkstra_path_length(backwards, GOALS)
    return {node: left.get(node, inf) for node in graph}


def moves_of(graph):
    """A move's name is its whole edge."""
    return lambda node: [(edge, *edge[1:]) for edge in graph.edges(node, data="weight")]


def check_path(answer, graph):
    assert answer.states[0] == 0 and answer.states[-1] in GOALS
    assert [move[:2] for move in answer.moves] == list(pairwise(answer.states))
    assert all(move in list(graph.edges(move[0], data="weight")) for move in answer.moves)
    assert sum(move[2] for move in answer.moves) == answer.cost


def test_published_figures():
    hardest = run(MODELS / "eight_puzzle.py", count=True)
    assert (hardest.count, hardest.complete, len(hardest.moves)) == (181_440, True, 31)
    crossing = run(MODELS / "missionaries.py")
    assert (len(crossing.moves), crossing.optimal) == (11, True)
    assert run(MODELS / "missionaries.py", 4).solved is False


@pytest.mark.parametrize("counts", [False, True])
@pytest.mark.parametrize("costs", COSTS)
def test_paths_and_counts_equal_those_on_the_whole_graph(costs, counts):
    algorithms, verdicts = set(), set()
    for _, graph in random_graphs(COSTS[costs]):
        cheapest, reachable = costs_left(graph)[0], len(nx.descendants(graph, 0)) + 1
        for moves in graph, moves_of(graph):
            answer = solve(StateSpace(0, moves, GOALS.__contains__), count=counts)
            assert answer.solved is answer.optimal is (cheapest < inf)
            assert answer.cost == (cheapest if answer.solved else None)
            assert (answer.count, answer.complete) == ((reachable, True) if counts else (None,) * 2)
        if answer.solved:
            check_path(answer, graph)
        else:
            assert answer.reached == reachable
        algorithms.add(answer.algorithm)
        verdicts.add(answer.solved)
    assert verdicts == {True, False}
    assert ("Dijkstra's algorithm" in algorithms) == (costs != "equal")


def test_an_admissible_heuristic_need_not_be_consistent():
    for random, graph in random_graphs(COSTS["varied"]):
        left = costs_left(graph)
        estimates = {node: random.choice([0, -20, cost, cost]) for node, cost in left.items()}
        answer = solve(StateSpace(0, moves_of(graph), GOALS.__contains__, estimates.get))
        assert answer.algorithm == "A*" and answer.solved is (left[0] < inf)
        if answer.solved:
            check_path(answer, graph)
            assert answer.cost == left[0] and answer.optimal is (answer.cost == 0)
            assert "not admissible" not in explain(answer)


def test_an_overestimate_is_exposed_and_an_explanation_finds_the_cheapest_path():
    too_dear = 0
    for random, graph in random_graphs(COSTS["varied"]):
        estimates = {node: random.choice([0, 0, 3, 30]) for node in graph}
        space = StateSpace(0, moves_of(graph), GOALS.__contains__, estimates.get)
        if (answer := solve(space)).solved:
            check_path(answer, graph)
            along = zip(answer.states, answer.costs, strict=True)
            is_exposed = any(estimates[state] > answer.cost - cost for state, cost in along)
            assert ("not admissible" in " ".join(answer.reasons)) == is_exposed
            checked = solve(space, explain=True)
            assert (checked.cost, checked.optimal) == (costs_left(graph)[0], True)
            too_dear += answer.cost > checked.cost
    assert too_dear > 5


def test_a_cost_that_appears_after_the_goal_is_found_still_counts():
    roads = {"s": [("a", "a"), ("b", "b")], "a": [("g", "g")], "b": [("g", "g", Fraction(1, 2))]}
    answer = solve(StateSpace("s", lambda town: roads.get(town, ()), "g"))
    assert (answer.states, details(answer)["cost"]) == (("s", "b", "g"), 1.5)


@pytest.mark.parametrize("costs", COSTS)
def test_the_trace_has_the_frontier_in_the_order_of_expansion(costs):
    for _, graph in random_graphs(COSTS[costs]):
        answer = solve(StateSpace(0, graph, GOALS.__contains__), trace=True)
        *steps, last = answer.trace.steps
        assert last.kind == ("found" if answer.solved else "exhausted")
        distances, expanded = nx.single_source_dijkstra_path_length(graph, 0), set()
        for step in steps:
            assert step.entry.cost == distances[step.entry.state]
            expanded.add(step.entry.state)
            assert {entry.state for entry in step.frontier} == nx.node_boundary(graph, expanded)
        assert all(a.frontier[0] == b.entry for a, b in pairwise(steps))


@pytest.mark.parametrize(
    ("moves", "heuristic", "least"),
    [
        (lambda n: [("on", n + 1)], None, 1),
        (lambda n: [("on", n + 1, 2)], None, 2),
        (lambda n: [("on", n + 1)], lambda n: 5, 5),
        (lambda n: (("to", m) for m in count()), None, 0),
        (lambda n: (("stay", n, 2) for _ in count()), None, 0),
    ],
)
def test_an_endless_search_says_what_it_knows(moves, heuristic, least):
    tasks = []
    space = StateSpace(0, moves, -1, heuristic)
    answer = solve(space, seconds=0.1, count=True, trace=True, watch=lambda *now: tasks.append(now))
    assert (answer.solved, answer.complete, answer.trace.finished) == (None, False, False)
    assert least <= answer.lower_bound <= 2 * answer.reached + least
    assert "the limit of 0.1 s" in explain(answer) and "reached" in tasks[0][0]


def test_memory_that_the_program_already_holds_does_not_stop_a_search(monkeypatch):
    monkeypatch.setattr(general, "MOST_MEMORY", 100 * 2**20)
    held = b"x" * general.MOST_MEMORY
    answer = solve(StateSpace(0, lambda n: [("on", (n + 1) % 100_000)]))
    del held
    assert answer.verdict == "100,000 states can be reached."


def test_each_large_search_is_stopped_by_its_own_memory(monkeypatch):
    monkeypatch.setattr(general, "MOST_MEMORY", 20 * 2**20)
    space = StateSpace((0, b""), lambda at: [("on", ((at[0] + 1) % 200_000, b"x" * 10_000))])
    for _ in range(2):
        answer = solve(space)
        assert not answer.complete and "the limit on memory" in explain(answer)
        assert answer.count > 1_000


def test_a_path_is_not_called_cheapest_while_moves_are_unseen():
    answer = solve(StateSpace(0, lambda n: (("to", m) for m in count()), 3), seconds=0.1)
    assert (answer.states, answer.optimal) == ((0, 3), False)


def test_a_space_with_no_goal_is_counted():
    answer = solve(StateSpace(0, lambda n: [("on", (n + 1) % 12)]))
    assert answer.verdict == "12 states can be reached."


def test_a_state_of_thousands_of_digits_can_be_shown():
    answer = solve(StateSpace(1, lambda n: [("leap", n * 10**5000)], lambda n: n > 1))
    assert "1. leap  ..." in explain(answer)
    assert json.loads(json.dumps(details(answer)))["states"] == [1, hex(10**5000)]


def giving(*moves):
    return StateSpace((0, 0), lambda state: moves, (9, 9))


@pytest.mark.parametrize(
    ("space", "message"),
    [
        (StateSpace([0], list, 1), r"the start is \[0\].*tuple"),
        (giving(("go", [0, 1])), r"'go' from \(0, 0\) leads to \[0, 1\].*tuple"),
        (giving(("go", (0, [1]))), "must be hashable"),
        *(
            (giving(("go", (0, 1), cost)), rf"cost of the move 'go' from \(0, 0\), found {cost!r}")
            for cost in (-1, nan, inf, "3", None)
        ),
        (StateSpace(0, lambda state: None, 1), r"moves\(0\).*found None"),
        (giving(5), r"moves\(\(0, 0\)\).*found 5"),
        (giving("ab"), "found 'ab'"),
        (giving((0, 1)), "1 is unlike a state"),
        (giving(((0, 1), "go")), "'go' is unlike a state"),
        (giving(((0, 1), 5)), "5 is unlike a state"),
        (giving(("go", (0, 1), 1, 1)), "to yield"),
        (StateSpace(0, list, [1, 2]), "state in goals"),
        (StateSpace(0, list, {1, 2}), "state in goals"),
        (StateSpace(0, list, frozenset({1, 2})), "state in goals"),
        (StateSpace(0, {0: [1]}, 1), "nx.DiGraph"),
        (StateSpace("x", nx.path_graph(3), 1), "'x', is not a node"),
        (StateSpace(0, nx.path_graph(3), 1, lambda state: None), r"heuristic\(0\), found None"),
        (StateSpace(0, nx.path_graph(3), 1, lambda state: nan), "found nan"),
        (StateSpace(0, nx.path_graph(3), 1, {0: 1}), "a function as the heuristic"),
    ],
)
def test_faults(space, message):
    with pytest.raises(ModelError, match=message):
        solve(space)


def test_a_state_in_the_place_of_a_name_gets_a_note():
    with pytest.warns(Note, match="leads to 5, which is unlike the start"):
        solve(StateSpace("A", lambda town: [("B", 5)], "B"))


def test_states_may_differ_in_shape():
    space = StateSpace((3, 5), lambda piles: [((0, 1), (sum(piles),))], lambda p: len(p) == 1)
    assert solve(space).states == ((3, 5), (8,))


def test_several_solutions_are_refused():
    with pytest.raises(ModelError, match="--solutions"):
        solve(giving(), solutions=2)


def test_a_failed_search_in_the_users_own_code_is_not_a_no():
    def heuristic(node):
        return nx.shortest_path_length(nx.empty_graph(3), 0, node)

    with pytest.raises(nx.NetworkXNoPath):
        solve(StateSpace(0, nx.path_graph(3), 2, heuristic))


@pytest.mark.parametrize("goal", [0, 5, 100, -1])
@pytest.mark.parametrize("show", [None, str, lambda state: f"<\x1b\n{state}"])
def test_every_form_of_an_answer(goal, show):
    line = nx.path_graph(101 if goal == 100 else 9)
    answer = solve(StateSpace(0, line, goal, lambda _: 0), explain=True, trace=True, show=show)
    text = explain(answer)
    assert max(map(len, text.split("\n"))) <= 79 and "\x1b" not in text
    assert ("40 more moves" in text) == (goal == 100)
    assert json.loads(json.dumps(details(answer)))["states"] == (list(range(goal + 1)) or None)
    words = "".join(ElementTree.fromstring(draw(answer).svg).itertext())
    assert ("moves that were met" in words) == (goal != 100)
    assert {pickle.loads(pickle.dumps(answer))} == {answer}


def test_each_export_loads_only_its_own_library():
    libraries = {"Rule": ["constraint"], "StateSpace": [], "Puzzle": ["sympy"]}
    for name, expected in libraries.items():
        loaded = "[m for m in ('constraint', 'networkx', 'sympy') if m in sys.modules]"
        code = f"import sys; from models import {name}; print({loaded})"
        output = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
        assert output.strip() == str(expected)
