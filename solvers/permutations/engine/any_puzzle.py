"""The search, for a puzzle that is known only by its moves and its look."""

from collections.abc import Mapping

from sympy.combinatorics import Permutation

from models.permutations import Puzzle
from solvers.cube.engine.finders import ByTheChain
from solvers.permutations.engine.aim import solved_aim
from solvers.permutations.engine.reach import Reach
from solvers.permutations.engine.rows import as_row
from solvers.permutations.engine.search import Search
from solvers.protocol import Watcher

_LONGEST = 250  # that a proof is tried for; a table holds no greater distance

Powers = Mapping[Permutation, object]


def reach_in(puzzle: Puzzle, powers: Powers, watch: Watcher, is_free: bool = False) -> Reach:
    """Of the solved look, or if it `is_free` of any."""
    needs = {} if is_free else solved_aim(puzzle).needs[0]
    return Reach(needs, tuple(powers), [piece[0] for piece in puzzle.pieces], watch)


def search_in(
    puzzle: Puzzle, powers: Powers, element: Permutation, count: int, watch: Watcher
) -> Search:
    row, aim, steps = as_row(element), solved_aim(puzzle), tuple(powers)
    return Search(row, aim, steps, ByTheChain(row, aim, steps, watch), count, watch, _LONGEST)
