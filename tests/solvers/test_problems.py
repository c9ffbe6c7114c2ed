"""A user's own constraint.Problem: read, solved, counted and traced, and left as it was."""

import warnings
from copy import deepcopy
from operator import lt
from textwrap import dedent

import constraint as library
import pytest
from constraint import AllDifferentConstraint, ExactSumConstraint, Problem

from solvers import details, explain, mahjong, run, solve
from solvers.constraints.csp import holds
from solvers.constraints.reader.problem import read_problem
from solvers.core.budget import OutOfBudgetError
from solvers.core.errors import ModelError, Note
from tests.brute.constraints import KINDS, random_problem
from tests.support import EXAMPLES

MODELS = EXAMPLES / "models"
HEAD = "from constraint import *\np = Problem()\np.addVariables('abc', [1, 2, 3])\n"

pytestmark = pytest.mark.filterwarnings("ignore::solvers.core.errors.Note")


def problem_of(variables, values, *constraints, solver=None):
    problem = Problem(solver)
    problem.addVariables(variables, values)
    for constraint in constraints:
        problem.addConstraint(constraint)
    return problem


def rows(solutions):
    return sorted(sorted(solution.items()) for solution in solutions)


@pytest.fixture
def script(tmp_path, monkeypatch):
    """Runs lines that follow HEAD, from line 4, and gives the answer and the notes."""
    monkeypatch.chdir(tmp_path)

    def run_lines(lines, end="p.getSolution()", **options):
        (tmp_path / "m.py").write_text(f"{HEAD}{dedent(lines).strip()}\n{end}\n")
        with warnings.catch_warnings(record=True) as notes:
            warnings.simplefilter("always", Note)
            return run("m.py", **options), [str(each.message) for each in notes]

    return run_lines


@pytest.mark.parametrize(("name", "count"), [("queens", 92), ("send_more", 1), ("timetable", 0)])
def test_published_counts_come_with_no_note(name, count):
    with warnings.catch_warnings():
        warnings.simplefilter("error", Note)
        answer = run(MODELS / f"{name}.py", count=True)
    assert (answer.count, answer.complete, answer.solved) == (count, True, count > 0)


def test_inkalas_sudoku_has_its_one_published_solution():
    with warnings.catch_warnings():
        warnings.simplefilter("error", Note)
        answer = run(MODELS / "sudoku.py", solutions=2)
    (values,) = answer.values
    assert "".join(map(str, values[:18])) == "812753649943682175"
    assert "no other solution" in answer.reasons[0]


@pytest.mark.parametrize(
    "kinds", [*([kind] for kind in KINDS), KINDS], ids=lambda k: "+".join(k[:2])
)
def test_solutions_are_those_of_a_brute_force(kinds):
    for seed in range(300 if "string" in kinds else 60):
        case = random_problem(seed, kinds, most_constraints=2)
        answer = solve(case.problem(), solutions=1000, count=True)
        assert rows(answer.solutions) == rows(case.solutions()), seed
        assert (answer.count, answer.complete) == (len(answer.values), True)


def test_holds_is_each_constraints_meaning():
    for seed in range(150):
        case = random_problem(seed)
        read = read_problem(case.problem()).constraints
        for ours, written in zip(read, case.constraints, strict=True):
            for assignment in case.solutions([])[:30]:
                assert holds(ours, assignment) == written.holds(assignment), seed


def state(problem):
    constraints = [(each, dict(vars(each)), deepcopy(on)) for each, on in problem._constraints]
    domains = [(list(each), list(each._hidden)) for each in problem._variables.values()]
    return constraints, domains, list(problem._str_constraints), problem._solver, set(vars(problem))


def test_the_callers_problem_is_unchanged_and_its_trace_finds_every_solution():
    for seed in range(100):
        case = random_problem(seed)
        problem = case.problem()
        before = state(problem)
        traces = solve(problem, count=True, explain=True, trace=True).trace, mahjong.trace(problem)
        assert {each.effort["solutions"] for each in traces} == {len(case.solutions())}, seed
        assert state(problem) == before


@pytest.mark.parametrize("text", ["a >= 2", "a != b", "a + b == 4", "a - b == c", "a % 2 == b"])
def test_an_earlier_solve_hides_no_value_and_repeats_no_string(text):
    fresh, used = (problem_of("abc", [1, 2, 3], AllDifferentConstraint(), text) for _ in "12")
    expected = rows(solve(fresh, solutions=99).solutions)
    used.getSolution()
    assert len(read_problem(used).constraints) == 2
    assert rows(solve(used, solutions=99).solutions) == expected
    assert mahjong.trace(used).effort["solutions"] == len(expected)


def test_a_domain_that_an_earlier_solve_emptied_is_the_reason():
    problem = problem_of("a", [1, 2], lambda a: a > 5)
    problem.getSolution()
    assert "earlier solve emptied" in solve(problem).reasons[0]
    assert mahjong.trace(problem).effort["dead_ends"] == 1


def test_a_recorded_problem_is_read_as_declared_though_model_solved_it(script):
    lines = """
        p.addConstraint(AllDifferentConstraint(), ['a', 'b', 'c'])
        p.addConstraint(['a != b != c', 'a >= 2'])
        p.getSolution()
    """
    answer, notes = script(lines, end="def model(): return p", count=True)
    assert (answer.count, answer.domains[0]) == (4, (1, 2, 3))
    assert [label.line for label in answer.constraints] == [4, 5, 5]
    assert "compares only neighbours" in notes[0]


def test_a_solver_that_cannot_list_is_not_used():
    problem = problem_of("ab", [1, 2, 3], lt, solver=library.MinConflictsSolver())
    assert solve(problem, count=True).count == mahjong.trace(problem).effort["solutions"] == 3


def test_a_constraint_has_its_class_its_line_and_its_whole_statement(script):
    lines = """
        p.addConstraint(
            AllDifferentConstraint(),  # why
            'abc',
        )
    """
    answer, _ = script(lines, trace=True)
    text = "p.addConstraint(AllDifferentConstraint(), 'abc')"
    name = "AllDifferentConstraint on line 4"
    assert answer.constraints == ((name, ("a", "b", "c"), "m.py", 4, text),)
    assert f"({name})" in explain(answer.trace)
    assert answer.trace.effort["solutions"] == 1 and answer.trace.had_enough


def test_a_ready_made_problem_has_the_lines_of_its_lambdas():
    problem = problem_of("ab", [1, 2], lambda a, b: a < b, AllDifferentConstraint())
    first, second = solve(problem).constraints
    assert first.text.startswith("problem = problem_of(") and first.file == __file__
    assert (second.name, second.line) == ("AllDifferentConstraint no. 2", None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("lambda a, b: a < b", r"takes \(a, b\), but is given 3 variables"),
        ("lambda d: d, ['d']", "'d' is not a variable"),
        ("lambda a: a, [['a']]", r"\['a'\] is not a variable"),
        ("lambda a: a, iter('a')", "expected a list of variables"),
        ("ExactSumConstraint(3, [1, 2])", "expected 3 multipliers, found 2"),
        ("'a < d'", "names 'd', which is not a variable"),
        ("'a = b'", "is not a Python expression"),
        ("'1 < 2'", "names no variable"),
    ],
)
def test_a_malformed_constraint_is_a_located_error(script, arguments, message):
    with pytest.raises(ModelError, match=f"^m.py:4: .*{message}.*\n    p.addConstraint"):
        script(f"p.addConstraint({arguments})")


def test_a_library_class_that_cannot_take_the_values_is_named():
    with pytest.raises(TypeError) as raised:
        solve(problem_of("ab", "xy", ExactSumConstraint(3)))
    assert raised.value.__notes__[0].startswith("This was in ExactSumConstraint no. 1, with a =")


def test_a_problem_needs_a_variable():
    with pytest.raises(ModelError, match="no variables"):
        solve(Problem())


@pytest.mark.parametrize(("text", "values"), [("1 / (a - 2)", "2."), ("1 / (a - b)", "3, b = 3.")])
def test_an_exception_says_which_constraint_raised_it(script, text, values):
    with pytest.raises(ZeroDivisionError) as raised:
        script(f"p.addConstraint('{text}')")
    assert raised.value.__notes__ == [f'This was in "{text}" on line 4, with a = {values}']


@pytest.mark.parametrize(
    ("lines", "count", "start"),
    [
        (
            "for n in 1, 2, 3: p.addConstraint(lambda a, b, c: a != n)",
            18,
            "4: the function reads n",
        ),
        (
            "def f():\n for n in 1, 2: p.addConstraint(lambda *v: all(x != n for x in v))\nf()",
            8,
            "5: the function reads n",
        ),
        (
            "def f(a): return a != n\nfor n in 1, 2: p.addConstraint(lambda a, b, c: f(a))",
            18,
            "5: the function reads n",
        ),
        ("for v in 'abc': p.addConstraint(lambda x: x > 3, [v])", 0, "4: no values of a can"),
        ("p.addConstraint(ExactSumConstraint(10))", 0, "4: no values of a, b and c can"),
        ("p.addConstraint('a < b')", 9, "3: no constraint is on c"),
        ("p.addConstraint(AllEqualConstraint(), [])", 3, "4: the list of variables is empty"),
        ("p.addVariable('d', [1, 1])\np.addConstraint(AllEqualConstraint())", 1, "4: a value is"),
    ],
)
def test_a_slip_gets_one_note_and_the_answer_as_written(script, lines, count, start):
    answer, (note,) = script(lines, count=True)
    assert answer.count == count
    assert note.replace("note: ", "").startswith(f"m.py:{start}")


def test_a_bound_default_and_a_later_definition_get_no_note(script):
    lines = "for n in 1, 2: p.addConstraint(lambda a, b, c, n=n: a != n < most)\nmost = 3"
    answer, notes = script(lines, count=True)
    assert (answer.count, notes) == (9, [])


def test_a_spent_budget_claims_nothing():
    def time_is_up_at_five(a):
        if a == 5:
            raise OutOfBudgetError  # as the console's alarm does
        return True

    problem = problem_of("ab", range(10), lambda a, b: time_is_up_at_five(a))
    cut = solve(problem, count=True, trace=True)
    assert (cut.solved, cut.count, cut.complete, cut.trace.finished) == (True, 40, False, False)
    hard = solve(problem_of(range(40), [0, 2], lambda *values: sum(values) == 1), seconds=0.05)
    assert (hard.solved, hard.conflict) == (None, None) and "0.05 s" in hard.reasons[0]
    assert details(hard)["solved"] is None


def test_what_backtracking_would_never_finish_is_pruned():
    assert solve(problem_of(range(14), range(13), AllDifferentConstraint())).solved is False
    letters = "abcdefghijklmnopqrst"
    for total in ExactSumConstraint(1), f"{' + '.join(letters)} == 1":
        assert solve(problem_of(letters, range(10), total), count=True).count == 20
    assert (
        solve(problem_of(letters[:12], range(12), " < ".join(letters[:12])), count=True).count == 1
    )
