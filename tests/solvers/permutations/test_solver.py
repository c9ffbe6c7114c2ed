"""A user's own Puzzle, against a breadth-first search and a list of every word."""

import json
from itertools import count, product
from random import Random

import pytest
from sympy.combinatorics import Permutation

from models.notation.permutations import parse_word, spell_look
from models.permutations import Puzzle
from solvers import cube, details, draw, explain, run, solve
from solvers.core import budget
from solvers.core.errors import ModelError, Note
from solvers.permutations.engine import goal_test, schedule
from solvers.permutations.engine.results import Interrupted
from solvers.permutations.engine.states import as_state
from solvers.protocol import unwatched
from tests.support import ROOT

TOP_SPIN = ROOT / "docs/examples/models/top_spin.py"
FLIPS = {f"P{n}": Permutation([*reversed(range(n)), *range(n, 6)]) for n in range(2, 7)}
PANCAKES = Puzzle(FLIPS)
TWO_COLOURS = Puzzle(FLIPS, "aaabbb")


def top_spin(beads):
    return Puzzle({"S": Permutation([list(range(beads))]), "W": Permutation(0, 3)(1, 2)})


def distances(puzzle):
    found = {puzzle.look: 0}
    queue = [puzzle.look]
    for look in queue:
        for move in puzzle.powers:
            if (after := tuple(move(look))) not in found:
                found[after] = found[look] + 1
                queue.append(after)
    return found


def shortest_words(puzzle, element):
    """For the pancakes: no two flips commute, so move pruning drops none of these."""

    def solving(length):
        words = map(" ".join, product(puzzle.moves, repeat=length))
        return [word for word in words if solves(puzzle, element, word)]

    return next(filter(None, map(solving, count())))


def solves(puzzle, element, moves):
    return puzzle.is_solved(element * puzzle.compose(parse_word(moves, puzzle.moves)))


@pytest.mark.parametrize("puzzle", [PANCAKES, TWO_COLOURS, top_spin(5), top_spin(7)])
def test_counts_lengths_and_refusals_equal_a_breadth_first_search(puzzle):
    distance, random = distances(puzzle), Random(1)
    alone = solve(puzzle)
    assert (alone.solved, alone.count, alone.complete) == (True, len(distance), True)
    for _ in range(12):
        look = tuple(random.sample(puzzle.look, len(puzzle.look)))
        answer = solve((puzzle, look))
        assert answer.solved is (look in distance)
        if answer.solved:
            assert answer.optimal and not answer.reasons
            assert len(answer.moves.split()) == distance[look]
            assert solves(puzzle, puzzle.element_with(look), answer.moves)
        else:
            assert list(answer.reasons) == details(answer)["obstacles"] != []


@pytest.mark.parametrize("position", [Permutation(0, 2), "P3", "(1,3)", "3 2 1 4 5 6"])
def test_each_form_of_a_position_gives_the_keys_of_unscramble(position):
    keys = details(solve((PANCAKES, position), solutions=3))
    expected = details(cube.unscramble(position, puzzle=PANCAKES, solutions=3))
    assert keys == {"kind": "permutations", "solved": True, "reasons": []} | expected
    assert keys["moves"] == "P3" and len(keys["solutions"]) == 3


@pytest.mark.parametrize("puzzle", [PANCAKES, TWO_COLOURS])
@pytest.mark.parametrize("scramble", ["P2 P2", "P4", "P3 P5 P2", "P6 P2 P4 P3", "P4 P2 P5 P3 P6"])
def test_a_traces_solutions_are_the_shortest_words(puzzle, scramble):
    element = puzzle.compose(parse_word(scramble, puzzle.moves))
    answer = solve((puzzle, scramble), trace=True)
    found = [step["moves"] for step in details(answer)["trace"] if step["kind"] == "solution"]
    assert sorted(found) == shortest_words(puzzle, element)
    assert answer.trace == cube.unscramble(scramble, puzzle=puzzle, trace=True).trace
    assert "Totals" in explain(answer) and draw(answer).svg


def test_the_command_traces_a_puzzle_whose_moves_have_no_inverses(puzzles):
    arguments = "--puzzle", "rings", "--moves", "L R, R L", "--trace", "--json"
    keys = json.loads(puzzles("cube", "unscramble", *arguments, "R' L'").out)
    assert keys["views"] == {}
    assert [step["moves"] for step in keys["trace"] if step["kind"] == "solution"] == ["(L R)"]


def test_explain_gives_the_position_after_each_move():
    answer = solve((PANCAKES, "P3 P5"), explain=True, show=lambda look: print(*look, sep="\n"))
    looks = [(4, 3, 0, 1, 2, 5), (2, 1, 0, 3, 4, 5), (0, 1, 2, 3, 4, 5)]
    assert details(answer)["states"] == [spell_look(look, PANCAKES) for look in looks]
    assert "1. P5\n  2\n  1\n  0\n" in explain(answer)


def test_the_example_has_a_yes_a_no_and_a_count():
    assert run(TOP_SPIN).optimal
    no = run(TOP_SPIN, 9, count=True)
    assert (no.solved, no.count) == (False, 181_440) and "odd permutation" in no.reasons[0]
    assert "181,440 positions" in explain(no) and draw(no).svg


def test_wherever_the_clock_stops_it_the_answer_claims_only_what_is_true(monkeypatch):
    """The clock ticks each time that it is read."""
    ticks = count()
    monkeypatch.setattr(budget, "monotonic", lambda: next(ticks) / 1000)
    puzzle, element = top_spin(8), Permutation(0, 1, size=8)
    verdicts = set()
    for seconds in 0.001, 0.004, 0.016, 0.064, 30:
        answer = solve((puzzle, element), seconds=seconds, count=True)
        verdicts.add(answer.solved)
        assert answer.result.ruled_out < 16 and answer.count in (None, 40_320)
        assert answer.optimal != any("search was stopped at the limit" in r for r in answer.reasons)
        assert explain(answer) and draw(answer).svg and "--shortest" not in explain(answer)
    assert verdicts == {None, True}


@pytest.mark.parametrize(("levels", "solved"), [(80, True), (5, None)])
def test_a_search_that_gives_up_says_how_to_go_on(monkeypatch, levels, solved):
    monkeypatch.setattr(schedule, "STEPS_PER_SECOND", 0)
    monkeypatch.setattr(schedule, "_LEVELS_WITHIN_DEADLINE", levels)
    model = top_spin(8), "(1,2)"
    answer = solve(model)
    assert (answer.solved, answer.optimal) == (solved, False)
    assert "--seconds over 30" in answer.reasons[0]
    monkeypatch.undo()
    assert solve(model, seconds=3600).optimal


def test_ctrl_c_is_not_taken_for_the_limit():
    def interrupt(task, share):
        raise KeyboardInterrupt

    with pytest.raises(Interrupted):
        solve((top_spin(10), "(1,2)"), watch=interrupt)


def test_backtracking_reports_progress_and_sampling_is_bounded(monkeypatch):
    puzzle = Puzzle(top_spin(12).moves, "aaaabbbbcccc")
    arguments = as_state(Permutation(0, 5, size=12)), tuple(puzzle.powers)
    goal, tasks = goal_test.puzzle_goal_test(puzzle), []
    assert len(goal.relative_starts(*arguments, lambda task, _: tasks.append(task))) == 200
    assert "Backtracking through the stabiliser chain" in tasks
    monkeypatch.setattr(goal_test, "_SAMPLING_WORK", 0)
    assert len(goal.relative_starts(*arguments, unwatched)) == 1


@pytest.mark.parametrize(
    ("model", "message"),
    [
        ((PANCAKES, Permutation(0, 7)), "a Permutation of 6 points, found 8"),
        ((PANCAKES, None), "text, a Permutation, moves or colours, found None"),
        (Puzzle({"a b": Permutation(0, 1)}), "one word for a move's name"),
        ((Puzzle({"a b": Permutation(0, 1)}), ""), "one word for a move's name"),
        ((top_spin(700), "W"), "at most 100 moves and 500 points"),
    ],
)
def test_a_slip_is_named(model, message):
    with pytest.raises(ModelError, match=message):
        solve(model)


def test_moves_that_are_lists_are_named():
    with pytest.raises(TypeError, match="found a list for 'A'"):
        Puzzle({"A": [1, 0]})
    with pytest.raises(TypeError, match="a dictionary of Permutations"):
        Puzzle([Permutation(0, 1)])


def test_an_option_with_nothing_to_do_is_noted():
    with pytest.warns(Note, match="--solutions needs a position"):
        solve(PANCAKES, solutions=2)
    with pytest.warns(Note, match="no trace"):
        solve((top_spin(9), "(1,2)"), trace=True)
