"""The general questions, asked with a Puzzle and with no cube."""

import subprocess
import sys

from tests.support import ROOT

PROGRAM = """
import sys
from sympy.combinatorics import Permutation
from models.permutations import Puzzle
from solvers import details, draw, explain
from solvers.permutations.engine.results import SearchOptions
from solvers.permutations.questions.analyze import analyze
from solvers.permutations.questions.group import PuzzleGroup
from solvers.permutations.questions.scramble import PuzzleScrambler
from solvers.permutations.questions.unscramble import pose

puzzle = Puzzle({"A": Permutation(0, 1), "B": Permutation(1, 2)})
answers = [
    analyze(puzzle, "A B"),
    PuzzleGroup(puzzle).subgroup(depths=5),
    pose(puzzle, Permutation(0, 2)).solve(SearchOptions(shortest=True)),
    PuzzleScrambler(puzzle).deal(seed=1, count=2),
]
assert all(explain(each) and details(each) and draw(each).svg for each in answers)
analysis, group, result, dealt = answers
assert (analysis.order, group.depths, len(dealt)) == (3, (1, 2, 2, 1), 2)
assert result.moves in ("A B A", "B A B") and result.optimal
print([name for name in sys.modules if "cube" in name.split(".")])
"""


def test_each_question_is_answered_and_shown_without_the_cube():
    assert subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=ROOT).strip() == b"[]"
