"""A student's usual slips can be found from the output alone."""

from itertools import product

import pytest
from constraint import AllDifferentConstraint, ExactSumConstraint, InSetConstraint, Problem
from sympy.combinatorics import Permutation

from models import Puzzle, StateSpace
from solvers import Note, draw, explain, solve


def test_no_step_of_a_conflict_leaves_a_value_that_its_own_sum_rules_out():
    problem, cells = Problem(), list(product(range(3), repeat=2))
    problem.addVariables(cells, range(1, 10))
    problem.addConstraint(AllDifferentConstraint())
    for line in (*zip(*[iter(cells)] * 3, strict=True), *(cells[n::3] for n in range(3))):
        problem.addConstraint(ExactSumConstraint(15), line)
    for line in cells[::4], cells[2:7:2]:
        problem.addConstraint(ExactSumConstraint(15), line)
    problem.addConstraint(InSetConstraint([1]), [(0, 0)])
    domains, steps = dict.fromkeys(cells, range(1, 10)), solve(problem).deductions
    for variable, _, left, cause in steps:
        if len(cause.variables) == 3:
            others = [domains[each] for each in cause.variables if each != variable]
            sums = set(map(sum, product(*others)))
            assert list(left) == [value for value in domains[variable] if 15 - value in sums]
        domains[variable] = left
    assert len(steps) > 2 and not steps[-1].left


def test_a_constraints_class_without_its_brackets():
    problem = Problem()
    problem.addVariables("ab", [1, 2])
    problem.addConstraint(AllDifferentConstraint)
    with pytest.raises(ValueError, match=r"write AllDifferentConstraint\(\.\.\.\)"):
        solve(problem)


def test_a_goal_of_the_wrong_form_is_set_beside_a_state():
    space = StateSpace((frozenset("a"), 0), lambda _: [("go", (frozenset(), 1))], goal=((), 1))
    assert "is ((), 1), and the last state reached is (frozenset(), 1)" in solve(space).reasons[-1]


def test_an_endless_space_shows_a_far_state():
    answer = solve(StateSpace(0, lambda n: [("down", n - 1)], goal=1), seconds=0.05)
    assert f"The last state was {1 - answer.reached}." in answer.reasons[-1]


def test_long_states_are_told_apart_in_the_graph():
    states = [f"{'x' * 20}{n}{'x' * 20}" for n in range(3)]
    space = StateSpace(states[0], lambda _: [("go", state) for state in states], goal="none")
    assert all(state in draw(solve(space)).svg for state in states)


def test_points_that_are_counted_from_one():
    with pytest.warns(Note, match="counts its points from 0"):
        solve(Puzzle({"A": Permutation(1, 2, 3)}))


def test_only_the_first_solution_is_called_the_undo():
    puzzle = Puzzle({"A": Permutation(0, 1), "B": Permutation(1, 2)})
    assert "The first is just the scramble undone" in explain(solve((puzzle, "A"), solutions=2))
