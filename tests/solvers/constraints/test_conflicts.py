"""Deductions and conflicts, checked by trying every assignment."""

import runpy
from itertools import combinations, count, product
from operator import lt, ne
from random import Random

import pytest
from constraint import AllDifferentConstraint, ExactSumConstraint, Problem

from models.constraints import Rule
from solvers.constraints.engine import conflicts
from solvers.constraints.engine.conflicts import find_conflict
from solvers.constraints.engine.propagation import deductions
from solvers.constraints.reader.problem import read_problem
from solvers.core.budget import Budget
from tests.brute.constraints import RandomProblem, Written, random_problem
from tests.support import EXAMPLES

pytestmark = pytest.mark.filterwarnings("ignore:.*note")
sudoku = runpy.run_path(EXAMPLES / "models" / "sudoku.py")
EASY = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."


def different(scope):
    return Written(
        AllDifferentConstraint(), scope, lambda given: len({given[v] for v in scope}) == len(scope)
    )


def colouring(seed):
    """These have larger conflicts than the general problems, and many of them take a search."""
    random = Random(seed)
    domains = {name: random.sample(range(3), random.choice([2, 3, 3, 3])) for name in "abcdef"}
    scopes = [random.sample("abcdef", random.choice([2, 2, 2, 3])) for _ in range(9)]
    return RandomProblem(domains, list(map(different, scopes)))


def problems(family):
    for seed in range(400 if family is random_problem else 100):
        case = family(seed)
        csp = read_problem(case.problem())
        # Labels are told apart by their names.
        numbered = [
            each._replace(label=each.label._replace(name=str(index)))
            for index, each in enumerate(csp.constraints)
        ]
        yield case, csp._replace(constraints=tuple(numbered))


def check_chain(case, chain):
    """Each removed value has no support in its constraint, on the domains at that moment."""
    domains = dict(case.domains)
    for variable, removed, left, cause in chain:
        assert removed
        assert sorted(removed + left) == sorted(domains[variable])
        meaning = case.constraints[int(cause.name)].holds
        own = {each: domains[each] for each in cause.variables} | {variable: removed}
        assert not any(meaning(dict(zip(own, row, strict=True))) for row in product(*own.values()))
        domains[variable] = left
    return domains


def check_conflict(case, conflict):
    chosen = {int(label.name) for label in conflict.constraints}
    assert not case.solutions(chosen)
    if conflict.is_minimal:
        assert all(case.solutions(chosen - {index}) for index in chosen)
    if conflict.deductions:
        assert {each.cause for each in conflict.deductions} == set(conflict.constraints)
        assert not all(check_chain(case, conflict.deductions).values())


@pytest.mark.parametrize("family", [random_problem, colouring])
def test_deductions_keep_every_solution_and_reach_arc_consistency(family):
    for case, csp in problems(family):
        left = check_chain(case, deductions(csp, Budget()))
        assert all(each[name] in left[name] for each in case.solutions() for name in each)
        for index in range(len(case.constraints)) if all(left.values()) else ():
            supports = case._replace(domains=left).solutions([index])
            assert all({each[name] for each in supports} == set(left[name]) for name in left)


@pytest.mark.parametrize("family", [random_problem, colouring])
def test_conflicts_are_minimal(family):
    found = []
    for case, csp in problems(family):
        if not case.solutions():
            found.append(find_conflict(csp, Budget()))
            check_conflict(case, found[-1])
    assert len(found) > 40
    assert all(conflict.is_minimal for conflict in found)
    assert family is random_problem or {bool(each.deductions) for each in found} == {True, False}


def test_a_conflict_that_is_cut_short_is_true_and_not_called_minimal():
    hopeless = [(case, csp) for case, csp in problems(colouring) if not case.solutions()]
    for case, csp in hopeless[:8]:
        for steps in count(0, 23):
            budget = Budget(steps)
            conflict = find_conflict(csp, budget)
            check_conflict(case, conflict)
            assert conflict.is_minimal != budget.is_spent
            if conflict.is_minimal:
                break


def test_a_conflict_that_is_cut_short_keeps_its_chain():
    """Search drops a few constraints from this one, and then meets subproblems that are hard."""
    csp = read_problem(sudoku["model"](EASY[:24] + "7" + EASY[25:]))
    conflict = find_conflict(csp, Budget(80_000))
    assert not conflict.is_minimal
    assert {each.cause for each in conflict.deductions} == set(conflict.constraints)


def test_deductions_stop_quietly_at_the_budget():
    csp = read_problem(sudoku["model"](EASY))
    whole, part = deductions(csp, Budget()), deductions(csp, Budget(1000))
    assert 0 < len(part) < len(whole)
    assert part == whole[: len(part)]


def unequal(domains, pairs):
    problem = Problem()
    for variable, values in domains.items():
        problem.addVariable(variable, values)
    for pair in pairs:
        problem.addConstraint(ne, pair)
    return problem


def scopes(conflict):
    return [label.variables for label in conflict.constraints]


WHEEL = [*((n, (n + 1) % 5) for n in range(5)), *((n, 5) for n in range(5))]


def test_an_odd_wheel_is_found_in_a_large_map_by_search():
    path = [(n, n + 1) for n in range(5, 300)]
    problem = unequal(dict.fromkeys(range(301), "rgb"), path[:150] + WHEEL + path[150:])
    conflict = find_conflict(read_problem(problem), Budget(30_000))
    assert (scopes(conflict), conflict.is_minimal, conflict.deductions) == (WHEEL, True, ())


def test_every_pair_of_pigeons_is_needed():
    pairs = list(combinations(range(6), 2))
    problem = unequal(dict.fromkeys(range(6), range(5)), pairs)
    conflict = find_conflict(read_problem(problem), Budget())
    assert (scopes(conflict), conflict.is_minimal) == (pairs, True)


def test_a_hard_subproblem_waits_for_the_easy_ones(monkeypatch):
    """Without the wheel's first edge, all that is left to refute is 13 pigeons in 12 holes."""
    monkeypatch.setattr(conflicts, "_FIRST_STEPS", 500)
    pigeons = dict.fromkeys(range(10, 23), range(12))
    problem = unequal(dict.fromkeys(range(6), "rgb") | pigeons, [*WHEEL, *combinations(pigeons, 2)])
    conflict = find_conflict(read_problem(problem), Budget(50_000))
    assert (scopes(conflict), conflict.is_minimal) == (WHEEL, True)


def test_wide_constraints_propagate():
    problem = Problem()
    problem.addVariables(range(20), range(19))
    problem.addConstraint(AllDifferentConstraint())
    [deduction] = deductions(read_problem(problem), Budget())
    assert deduction.left == ()

    problem = Problem()
    problem.addVariables(range(12), range(10))
    problem.addConstraint(ExactSumConstraint(106))
    chain = deductions(read_problem(problem), Budget())
    assert {each.variable: each.left for each in chain} == dict.fromkeys(range(12), (7, 8, 9))


def test_a_guard_that_cannot_be_dropped_is_no_fault_and_no_proof():
    problem = Problem()
    problem.addVariables("ab", range(3))
    problem.addConstraint(Rule("guard", lambda b: b != 0), "b")
    problem.addConstraint(Rule("large quotient", lambda a, b: a / b > 2), "ab")
    conflict = find_conflict(read_problem(problem), Budget())
    assert [label.name for label in conflict.constraints] == ["guard", "large quotient"]
    assert not conflict.is_minimal


def test_values_need_not_be_hashable():
    problem = Problem()
    problem.addVariables("abc", [[1], [2]])
    for pair in "ab", "bc":
        problem.addConstraint(lt, pair)
    conflict = find_conflict(read_problem(problem), Budget())
    assert conflict.is_minimal
    assert conflict.deductions[-1].left == ()


@pytest.mark.parametrize("grid", [EASY, sudoku["HARD"].replace(" ", "")])
def test_two_givens_that_clash_are_three_constraints(grid):
    random = Random(1)
    for row in range(0, 81, 9):
        cells = range(row, row + 9)
        given = random.choice([cell for cell in cells if grid[cell] != "."])
        blank = random.choice([cell for cell in cells if grid[cell] == "."])
        wrong = grid[:blank] + grid[given] + grid[blank + 1 :]
        conflict = find_conflict(read_problem(sudoku["model"](wrong)), Budget(5_000))
        assert sorted(map(len, scopes(conflict))) == [1, 1, 9]
        assert (conflict.is_minimal, len(conflict.deductions)) == (True, 3)
