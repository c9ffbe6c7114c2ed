"""The general solver for constraint problems, on problems that are no puzzle of ours."""

import subprocess
import sys
from itertools import combinations, permutations
from operator import lt

import pytest
from constraint import Problem

from models import mahjong
from models.constraints import Rule
from solvers import details, draw, explain
from solvers.constraints.engine.solutions import solutions_of
from solvers.constraints.questions.trace import Backtracking
from solvers.constraints.reader.problem import read_problem
from solvers.core.budget import Budget, OutOfBudgetError
from tests.support import EXAMPLES, ROOT


def queens(size):
    problem = Problem()
    problem.addVariables(range(size), range(size))
    for left, right in combinations(range(size), 2):
        rule = Rule("no attack", lambda a, b, apart=right - left: abs(a - b) not in (0, apart))
        problem.addConstraint(rule, [left, right])
    return problem


def queens_by_brute_force(size):
    return [
        rows
        for rows in permutations(range(size))
        if all(abs(rows[a] - rows[b]) != b - a for a, b in combinations(range(size), 2))
    ]


def as_rows(found):
    return sorted(tuple(row for _, row in sorted(solution.items())) for solution in found)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Rule("less", lt),
        lambda: Rule("less", lt, True),
        lambda: Rule(name="less", holds=lt),
        lambda: Rule("less", function=lt),
    ],
)
def test_a_rule_takes_its_test_by_either_name(make):
    problem = Problem()
    problem.addVariables("ab", [1, 2])
    problem.addConstraint(make(), ["a", "b"])
    assert make().name == "less" and problem.getSolutions() == [{"a": 1, "b": 2}]
    assert mahjong.Rule is mahjong.problem.Rule is Rule


@pytest.mark.parametrize("tests", [{}, {"holds": lt, "function": lt}])
def test_a_rule_needs_just_one_test(tests):
    with pytest.raises(TypeError, match="as holds or as function"):
        Rule("less", **tests)


def test_every_solution_is_listed():
    assert as_rows(solutions_of(read_problem(queens(6)), Budget())) == queens_by_brute_force(6)


def test_a_spent_budget_stops_the_listing_and_no_later_search():
    problem, found = queens(7), []
    with pytest.raises(OutOfBudgetError):
        found.extend(solutions_of(read_problem(problem), Budget(100)))
    assert set() < set(as_rows(found)) < set(queens_by_brute_force(7))
    assert problem.getSolution()


def test_a_trace_has_a_view_of_its_own():
    trace = Backtracking.of([("six queens", queens(6))])
    ends = [n for n, step in enumerate(trace.steps) if step.kind == "solution"]
    assert as_rows(trace.state(n)[0] for n in ends) == queens_by_brute_force(6)
    assert "Looking for six queens" in explain(trace) and "(no attack)" in explain(trace)
    assert details(trace)["effort"]["solutions"] == 4
    assert "no attack" in draw(trace).svg


def modules_after(code):
    script = f"import sys\n{code}\nprint(*sys.modules)"
    command = [sys.executable, "-c", script]
    return subprocess.run(
        command, cwd=ROOT, capture_output=True, text=True, check=True
    ).stdout.split()


def test_it_loads_no_puzzle():
    modules = modules_after("import solvers.constraints.views.trace")
    assert [name for name in modules if "mahjong" in name] == []


def test_mahjongs_notation_may_be_imported_before_its_rules():
    code = "import models.notation.mahjong\nfrom models.mahjong import Rule, parse_tiles"
    assert "models.constraints" in modules_after(code)


def test_the_contests_hands_load_neither_riichi_nor_the_grammar_of_a_line():
    arguments = ["mahjong", "solve", str(EXAMPLES / "mahjong.txt")]
    modules = modules_after(f"import cli\ncli.main({arguments}, standalone_mode=False)")
    unwanted = "models.mahjong.riichi", "solvers.mahjong.reader.line", "tomllib", "drawsvg"
    assert "solvers.mahjong.solver" in modules and set(unwanted).isdisjoint(modules)
