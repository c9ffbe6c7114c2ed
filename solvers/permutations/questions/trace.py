"""How IDA* finds every shortest solution of a position."""

from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_uppercase

from sympy.combinatorics import Permutation

from models.permutations import Puzzle, Word
from solvers.core.traces import Trace
from solvers.permutations.engine.goal_test import puzzle_goal_test
from solvers.permutations.engine.pattern_databases import SMALL, PatternDatabase
from solvers.permutations.engine.search import DEFAULT_LENGTHS
from solvers.permutations.engine.states import Array, as_moves, as_state, is_closed_under_inverses
from solvers.permutations.engine.tracing import Step, record_views
from solvers.permutations.shortcuts import require_searchable
from solvers.protocol import Watcher


@dataclass(frozen=True)
class SearchTrace(Trace[Step]):
    """The steps of IDA*, with a pattern database for each of the views."""

    views: tuple[str, ...]


@dataclass(frozen=True)
class PuzzleTrace(SearchTrace):
    """From a position of a Puzzle. A step's `look` is the points that hold what its view sees."""

    view = "solvers.permutations.views.trace:PuzzleTraceView"

    puzzle: Puzzle
    element: Permutation
    seen: tuple[tuple[int, ...], ...]  # for each view, the points that it sees when solved


def record_trace(
    puzzle: Puzzle, element: Permutation, steps: Mapping[Permutation, Word], watch: Watcher
) -> PuzzleTrace:
    """With the small pattern databases that the search itself would choose."""
    require_searchable(puzzle)
    goal = puzzle_goal_test(puzzle)
    generators = tuple(steps)
    moves = as_moves(generators)
    has_inverses = is_closed_under_inverses(moves)
    databases = goal.pattern_databases(moves, SMALL, watch) if has_inverses else []
    views = {f"view {name}": each for name, each in zip(ascii_uppercase, databases, strict=False)}
    recorder = record_views(
        as_state(element),
        goal,
        generators,
        moves=list(steps.values()),
        views=views,
        look_in=_seen_points,
        max_bound=DEFAULT_LENGTHS.max_bound,
        watch=watch,
    )
    seen = tuple(_seen_points(each, goal.goal_states) for each in databases)
    return PuzzleTrace(*recorder.result(), tuple(views), puzzle, element, seen)


def _seen_points(database: PatternDatabase, states: Array) -> tuple[int, ...]:
    [labels] = database.first.abstract(states) | database.second.abstract(states)
    return tuple(labels.nonzero()[0].tolist())
