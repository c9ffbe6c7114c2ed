"""A constraint problem's answer as text, as JSON and as a picture."""

import json
from dataclasses import replace
from itertools import pairwise, product
from operator import lt, ne
from xml.etree import ElementTree

import pytest
from constraint import AllDifferentConstraint, Problem

from models.constraints import Rule
from solvers import details, draw, explain, run, solve
from solvers.display.figures import RED
from tests.support import ROOT

MODELS = ROOT / "docs/examples/models"
SVG = "{http://www.w3.org/2000/svg}"
EASY = "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79"
CLASH = "8......8." + "." * 72


def prose(answer):
    return " ".join(explain(answer).split())


def elements(answer, tag):
    return list(ElementTree.fromstring(draw(answer).svg).iter(SVG + tag))


def drawn(answer):
    return [each.text.replace("\xa0", " ") for each in elements(answer, "text") if each.text]


def chain(variables, values, rule=ne):
    problem = Problem()
    problem.addVariables(variables, values)
    for pair in pairwise(variables):
        problem.addConstraint(rule, pair)
    return problem


def all_different(**domains):
    problem = Problem()
    for variable, values in domains.items():
        problem.addVariable(variable, values)
    problem.addConstraint(AllDifferentConstraint())
    return problem


def test_a_conflict_is_the_users_own_lines():
    answer = run(MODELS / "sudoku.py", CLASH)
    source = (MODELS / "sudoku.py").read_text().splitlines()
    conflict = details(answer)["conflict"]
    assert [each["variables"] for each in conflict[1:]] == [["(1, 1)"], ["(1, 8)"]]
    for each in conflict:
        assert each["text"] == source[each["line"] - 1].strip()
        assert explain(answer).count(each["text"]) == 1
    assert f"sudoku.py:{conflict[1]['line']} (2 constraints)" in explain(answer)
    assert "on (1, 1); on (1, 8)" in explain(answer)


def test_minimal_is_said_only_when_it_was_shown():
    answer = run(MODELS / "timetable.py")
    unsure = replace(answer, conflict=answer.conflict._replace(is_minimal=False))
    assert "minimal" in explain(answer)
    assert "minimal" not in explain(unsure) + draw(unsure).svg
    assert (details(answer)["minimal"], details(unsure)["minimal"]) == (True, False)


def test_the_deductions_in_json_replay_to_an_empty_domain():
    domains = {name: {1, 2, 3, 4} for name in ("maths", "physics", "lab")}
    for each in details(run(MODELS / "timetable.py"))["deductions"]:
        domains[each["variable"]] -= set(each["removed"])
        assert domains[each["variable"]] == set(each["left"])
        assert each["line"] in (15, 16, 17)
    assert set() in domains.values()


def test_a_step_gives_only_the_premises_that_it_needs():
    pair = solve(all_different(a=[1, 2], b=[1, 2], c=[1, 2, 3, 4], d=[5, 6]), explain=True)
    assert "1. Since a and b are each 1 or 2, " in prose(pair)
    assert "rules out 1 and 2 for c, which leaves 3 or 4." in prose(pair)
    others = {name: range(1, 7) for name in "abcdef"}
    hidden = solve(all_different(**others, g=range(1, 8)), explain=True)
    assert "Since one of its variables must be 7, and no other can," in prose(hidden)


def test_explain_says_where_search_begins():
    assert "no search is needed" in prose(run(MODELS / "sudoku.py", EASY, explain=True))
    assert "with 60 of 81 variables undecided" in prose(run(MODELS / "sudoku.py", explain=True))
    free = solve(chain("ab", [1, 2]), explain=True)
    assert "Propagation rules out no value" in prose(free)
    assert "Propagation" not in prose(solve(chain("ab", [1, 2])))


def test_a_spent_budget_claims_nothing_about_propagation():
    pigeons = all_different(**{f"p{n}": range(14) for n in range(15)})
    words = prose(solve(pigeons, explain=True, seconds=0.01))
    assert "The budget ran out before propagation could finish." in words
    assert "search has to begin" not in words


def test_a_long_chain_is_cut_short_but_keeps_its_end():
    problem = chain("xy", range(100), lt)
    problem.addConstraint(lt, "yx")
    answer = solve(problem)
    assert len(explain(answer).splitlines()) < 40
    assert f"all {len(details(answer)['deductions'])} deductions" in prose(answer)
    assert "has no value left" in prose(answer)


def test_many_solutions_are_a_table_that_json_has_whole():
    answer = solve(chain("ab", range(12)), solutions=500)
    rows = [line.split() for line in explain(answer).splitlines()[3:]]
    solutions = details(answer)["solutions"]
    assert len(solutions) == 12 * 11
    assert rows[:101] == [
        ["a", "b"],
        *([str(each["a"]), str(each["b"])] for each in solutions[:100]),
    ]
    assert "32 more" in " ".join(rows[101])


def test_pairs_are_a_grid_in_text_and_in_the_picture():
    cells = list(product(["Mon", "Tue"], [10, 9]))
    answer = solve(chain(cells, "wxyz", lt))
    assert explain(answer).splitlines()[2:] == [
        "      9 10",
        "    +-----",
        "Mon | x  w",
        "Tue | z  y",
    ]
    at = {
        each.text: (float(each.get("x")), float(each.get("y"))) for each in elements(answer, "text")
    }
    assert at["x"][0] == at["9"][0] == at["z"][0] < at["w"][0]
    assert at["x"][1] == at["w"][1] < at["z"][1]


def test_show_is_printed_and_drawn_with_its_spaces():
    answer = solve(chain("ab", [1, 2], lt), show=lambda found: f" {found['a']}  <\n{found['b']}")
    assert explain(answer).endswith("\n 1  <\n2")
    assert drawn(answer)[1:3] == [" 1  <", "2"]


def test_variables_that_look_alike_keep_their_own_keys():
    answer = solve(chain([1, "1", "'1'"], [4, 5, 6], lt))
    assert list(details(answer)["solutions"][0].values()) == [4, 5, 6]
    assert "1 = 4\n'1' = 5\n'1'' = 6" in explain(answer)


@pytest.mark.parametrize("values", [["</svg>\x1b[2J"], ["</svg>\x1b[2J", "\x07\n"]])
@pytest.mark.filterwarnings("ignore:.*no values of")
@pytest.mark.parametrize("as_grid", [False, True])
def test_users_text_stays_text(values, as_grid):
    names = ["<script>alert(1)</script>", "\x1b[31m\n&"]
    variables = [(name, 1) for name in names] if as_grid else names
    answer = solve(chain(variables, values, Rule("<b>\x1b[0m", ne)), explain=True)
    page = answer._repr_html_()
    assert not {"\x1b", "\x07"} & set(page + explain(answer))
    assert "<script" not in page and "<b>" not in page
    assert "<script>" in explain(answer)
    assert "<b>\\x1b[0m" in drawn(answer)
    assert json.loads(json.dumps(details(answer))) == details(answer)


def test_the_conflict_is_heavier_as_well_as_red():
    lines = elements(run(MODELS / "timetable.py"), "path")
    widths = sorted((float(each.get("stroke-width")), each.get("stroke") == RED) for each in lines)
    assert widths == [(1.2, False)] * 2 + [(3, True)] * 3


def test_a_large_problem_is_drawn_in_part_and_says_so():
    answer = solve(chain([f"x{n}" for n in range(200)], [0, 1]))
    assert sum("=" in words for words in drawn(answer)) == 12
    assert "12 of the 200 variables" in " ".join(drawn(answer))
    assert "Only the conflict is drawn." in " ".join(drawn(run(MODELS / "sudoku.py", CLASH)))


@pytest.mark.parametrize("name", ["queens", "sudoku", "timetable", "send_more"])
def test_each_example_fits_a_terminal_and_a_phone(name, monkeypatch):
    monkeypatch.chdir(MODELS)
    answer = run(f"{name}.py", explain=True)
    assert max(map(len, explain(answer).splitlines())) <= 79
    assert float(ElementTree.fromstring(draw(answer).svg).get("width")) <= 400


def test_a_frame_of_a_large_search_is_no_taller_than_a_screen():
    sudoku = run(MODELS / "sudoku.py", EASY, trace=True).trace.at(2)
    row = solve(chain(range(200), [0, 1]), trace=True).trace.at(300)
    for frame in sudoku, row:
        assert float(ElementTree.fromstring(draw(frame).svg).get("height")) < 900
    assert "20 of 200 variables" in drawn(row)
