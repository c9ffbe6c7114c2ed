"""Each trace against a count taken without it."""

import json
from collections import Counter
from itertools import combinations
from random import Random

import magiccube
import pytest
from constraint import (
    AllDifferentConstraint,
    Constraint,
    FunctionConstraint,
    OptimizedBacktrackingSolver,
    Problem,
)

from models.cube import SOLVED, apply, compose, parse_moves, small_views, spell
from models.mahjong import RIICHI, count_problem, hand_problem, parse_tiles
from models.maze import FOUR_WAY, play
from solvers import cube, details, draw, explain, mahjong, maze
from solvers.core.traces import MOST_KEPT
from tests.brute import mahjong as brute

HANDS = ["".join(hand) for hand in brute.mixed_hands(Random(3), 24)] + ["12223w455667b999s"]


class Spy(Constraint):
    """On one variable, and first in its list: it sees each value tried, and the domains then."""

    def __init__(self, seen):
        self.seen = seen

    def __call__(self, variables, domains, assignments, forwardcheck=False):
        self.seen.append((dict(assignments), {name: set(each) for name, each in domains.items()}))
        return True


class Spied(OptimizedBacktrackingSolver):
    def getSolutionIter(self, domains, constraints, by_variable):
        spied = {name: [(Spy(self.seen), [name]), *own] for name, own in by_variable.items()}
        return super().getSolutionIter(domains, constraints, spied)


@pytest.mark.parametrize("forward", [True, False])
@pytest.mark.parametrize("model", [hand_problem, count_problem])
def test_replaying_a_hands_steps_gives_the_solvers_state(model, forward):
    for hand in HANDS:
        problem, solver = model(hand), Spied(forward)
        solver.seen = []
        problem.setSolver(solver)
        solutions = list(problem.getSolutionIter())
        trace = mahjong.trace(hand, forward_checking=forward, by_group=model is count_problem)
        assert trace.effort["tried"] == len(solver.seen)
        assert trace.effort["solutions"] == len(solutions)
        tries = [n for n, step in enumerate(trace.steps) if step.kind == "try"][:150]
        for index, (assigned, domains) in zip(tries, solver.seen, strict=False):
            given, left = trace.state(index)
            assert (given, {name: set(each) for name, each in left.items()}) == (assigned, domains)
        if not trace.notes:
            kinds = Counter(step.kind for step in trace.steps)
            pruned = sum(len(step.values) for step in trace.steps if step.kind == "prune")
            assert (kinds["dead end"], pruned) == (
                trace.effort["dead_ends"],
                trace.effort["pruned"],
            )


@pytest.mark.parametrize("switch", ["forward_checking", "ordered", "by_group"])
def test_a_hands_switches_change_the_effort_and_not_the_verdict(switch):
    flipped = {switch: switch == "by_group"}
    for hand in HANDS[-8:]:
        found = mahjong.trace(hand, **flipped).effort
        assert bool(found["solutions"]) == bool(brute.splits(list(map(repr, parse_tiles(hand)))))
    assert found["tried"] != mahjong.trace(HANDS[-1]).effort["tried"]


@pytest.mark.parametrize(
    "hand", ["1144m2288p66s1177z", "19m19p19s12345677z", "1111m2288p66s1177z", "11111m234p567s777z"]
)
@pytest.mark.parametrize("by_group", [False, True])
def test_other_shapes_are_searched_in_turn(hand, by_group):
    trace = mahjong.trace(hand, RIICHI, by_group=by_group)
    assert bool(trace.effort["solutions"]) == mahjong.solve(hand, RIICHI).solved
    assert "Totals" in explain(trace) and draw(trace).svg


def test_a_problem_of_ones_own_is_traced_and_left_as_it_was():
    dice = Problem()
    dice.addVariables("ab", range(1, 7))
    dice.addConstraint(FunctionConstraint(lambda a, b: a + b == 10), "ab")
    for _ in range(2):  # six values of a, and one of b for each of the three that can work
        assert mahjong.trace(dice).effort == {
            "tried": 9,
            "pruned": 33,
            "dead_ends": 3,
            "solutions": 3,
            "checks": 6 * 6 + 3,  # each b is looked at for each a, and three are then tried
        }
    assert len(dice.getSolutions()) == 3
    assert "(FunctionConstraint on line " in explain(mahjong.trace(dice))


@pytest.mark.parametrize("forward", [True, False])
def test_checks_are_the_calls_that_an_untraced_search_makes(forward):
    calls = []

    def are_safe(apart):
        return lambda a, b: calls.append(apart) or abs(a - b) not in (0, apart)

    queens = Problem(OptimizedBacktrackingSolver(forward))
    queens.addVariables(range(6), range(6))
    for left, right in combinations(range(6), 2):
        queens.addConstraint(are_safe(right - left), [left, right])
    assert len(queens.getSolutions()) == 4
    untraced = len(calls)
    assert mahjong.trace(queens, forward_checking=forward).effort["checks"] == untraced


def test_a_constraint_with_no_function_counts_a_check_whenever_it_is_consulted():
    problem = Problem()
    problem.addVariables("ab", range(3))
    problem.addConstraint(AllDifferentConstraint())
    assert mahjong.trace(problem, forward_checking=False).effort["checks"] == 3 + 3 * 3


def layers(game):
    moves = {"N": (-1, 0, "S"), "E": (0, 1, "W"), "S": (1, 0, "N"), "W": (0, -1, "E")}
    seen, layer = set(), {game.piece}
    while layer and game.target and game.target not in seen:
        yield tuple(sorted(layer))
        seen |= layer
        onward = [((r, c), *moves[side]) for r, c in layer for side in game.board[r, c]]
        beside = {((r + down, c + across), back) for (r, c), down, across, back in onward}
        layer = {square for square, back in beside if back in game.board.get(square, "")} - seen


@pytest.mark.parametrize("relaxed", [False, True])
@pytest.mark.parametrize("skip_far", [False, True])
def test_a_mazes_layers_are_those_of_a_plain_flood(relaxed, skip_far):
    for position in maze.deal(seed=4, count=25, size=5):
        trace = maze.trace(position, relaxed=relaxed, skip_far=skip_far)
        tries = [step for step in trace.steps if step.kind == "try"]
        games = (play(position.game._replace(spare=s.card), s.push, s.card) for s in tries)
        flooded = [layer for game in games for layer in layers(game)]
        assert [step.squares for step in trace.steps if step.kind == "layer"] == flooded
        assert list(trace.effort.values())[1:] == [len(tries), len(flooded), sum(map(len, flooded))]
        has_won = trace.steps[-1].kind == "found" and trace.steps[-1].card != FOUR_WAY
        assert has_won == maze.solve(position, plain=True).solved
        if not (has_won or relaxed or skip_far):
            assert len(tries) == len(position.moves())


TURNS = {
    face + end: compose(parse_moves(face + end)) for face in "URFDLB" for end in ("", "2", "'")
}


def table(view):
    shuffles = [(~turn).array_form for turn in TURNS.values()]
    distance, queue = {view: 0}, [view]
    for look in queue:
        for after in ("".join([look[n] for n in shuffle]) for shuffle in shuffles):
            if after not in distance:
                distance[after] = distance[look] + 1
                queue.append(after)
    return distance


def textbook_search(scramble, views):
    tables, totals = {view: table(view) for view in views}, Counter()

    def needs(element):
        return max([tables[view][apply(element, view)] for view in views], default=0)

    def visit(element, last, left):
        totals["solutions"] += not left and apply(element, SOLVED) == SOLVED
        for name, turn in TURNS.items() if left else ():
            if name[0] != last and last + name[0] not in ("DU", "LR", "BF"):
                totals["tried"] += 1
                if needs(element * turn) >= left:
                    totals["cut"] += 1
                else:
                    visit(element * turn, name[0], left - 1)

    start = compose(parse_moves(scramble))
    while not totals["solutions"]:
        visit(start, "", needs(start) + totals["bounds"])
        totals["bounds"] += 1
    return totals


@pytest.mark.parametrize(
    ("scramble", "views"),
    [("R U F'", ""), ("F2 R2 U' F", "twist"), ("R U R' U' F", "twist flip slice"), ("", "flip")],
)
def test_a_cubes_totals_are_the_textbooks(scramble, views):
    trace = cube.trace(scramble or "R R'", views=views)
    assert Counter(trace.effort) == textbook_search(
        scramble, [small_views()[v] for v in views.split()]
    )
    for step in (step for step in trace.steps if step.kind == "solution"):
        peer = magiccube.Cube(3)
        peer.rotate(f"{scramble} {spell(step.moves)}")
        assert peer.is_done() and len(step.moves) == len(scramble.split())


def test_a_long_trace_is_cut_and_an_endless_one_stopped():
    long, endless = cube.trace("R U F D", views=""), cube.trace(cube.scramble(seed=1))
    assert len(long.steps) == MOST_KEPT < long.length and long.finished
    assert "Only the first 2,000 steps" in explain(long) and "stopped" not in explain(long)
    assert not details(endless)["effort"]["finished"] and "stopped" in explain(endless)


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("mahjong solve", "12223w455667b999s\n1222w455667b1999s\n13579w13579b1357s"),
        (
            "maze solve",
            "┌─┐/│└┤/└─┘ spare=│ piece=1,1 target=3,3\n┌─┐/│└┤/└─┘ spare=· piece=2,2 target=2,3",
        ),
        ("cube unscramble", "R U F' D2\nR R'\nM2 U"),
    ],
)
def test_tracing_changes_no_answer(puzzles, tmp_path, command, text):
    def answers(*flags):
        lines = puzzles(*command.split(), "--json", *flags, stdin=text).out.splitlines()
        return [json.loads(line) for line in lines]

    for plain, traced in zip(answers(), answers("--trace", "--svg", str(tmp_path)), strict=True):
        assert traced.keys() - plain.keys() == {"trace", "effort", "trace_notes"}
        assert plain.items() <= traced.items() and all("kind" in step for step in traced["trace"])
    log = puzzles(*command.split(), "--trace", stdin=text).out
    assert "Totals: " in log and max(map(len, log.splitlines())) < 80
    assert all("The search, in" in file.read_text() for file in tmp_path.glob("*.svg"))


def test_an_answers_repr_is_one_short_line():
    from IPython.lib.pretty import pretty

    game = maze.deal(seed=1)
    answers = maze.solve(game), maze.plan(game), cube.unscramble("R"), mahjong.analyze("3455577s")
    assert all(len(pretty(each)) < 80 and pretty(each) == repr(each) for each in (*answers, game))
