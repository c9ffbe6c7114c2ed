"""A trace of IDA* on a cube, with one pattern database for each named view."""

from collections.abc import Sequence

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.goals import Goal
from solvers.core.traces import Recorder
from solvers.cube.engine.coordinates import axes, named_coordinate
from solvers.cube.engine.encoding import cube_goal_test, generators_of
from solvers.cube.engine.search import CUBE_LENGTHS
from solvers.permutations.engine.coordinates import Coordinate
from solvers.permutations.engine.pattern_databases import PatternDatabase
from solvers.permutations.engine.states import as_moves, as_state
from solvers.permutations.engine.tracing import Step, record_views
from solvers.protocol import Watcher


def record_search(
    element: Permutation,
    ways: tuple[Goal, ...],
    turns: tuple[Algorithm, ...],
    views: Sequence[str],
    watch: Watcher,
) -> tuple[Recorder[Step], tuple[str, ...]]:
    """The steps of IDA*, and those of the views that are small enough for a pattern database."""
    size = ways[0].size
    goal = cube_goal_test(ways)
    generators = generators_of(turns, size)

    def coordinate(view: str) -> Coordinate:
        return named_coordinate(view, axes(size)[0], goal.goal_states, as_moves(generators), watch)

    blank = coordinate("")  # a database has two coordinates, and this one adds nothing
    coordinates = {view: own for view in views if len(own := coordinate(view))}
    recorder = record_views(
        as_state(element),
        goal,
        generators,
        moves=[move for (move,) in turns],
        views={view: PatternDatabase(own, blank, watch) for view, own in coordinates.items()},
        look_in=lambda database, states: database.first.abstract(states).tobytes().decode(),
        max_bound=CUBE_LENGTHS.max_bound,
        watch=watch,
    )
    return recorder, tuple(coordinates)
