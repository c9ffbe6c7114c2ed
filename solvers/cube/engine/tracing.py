"""A trace of IDA* on a cube, with one pattern database for each named view."""

from collections.abc import Sequence
from typing import NamedTuple

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.goals import Goal
from solvers.core.traces import Recorder
from solvers.cube.engine.coordinates import axes, named_coordinate
from solvers.cube.engine.encoding import cube_goal_test, generators_of
from solvers.cube.engine.search import CUBE_LENGTHS
from solvers.permutations.engine.coordinates import Coordinate
from solvers.permutations.engine.pattern_databases import PatternDatabase, PatternDatabaseHeuristic
from solvers.permutations.engine.states import as_moves, as_state
from solvers.permutations.engine.tracing import Visit, record_ida_star
from solvers.protocol import Watcher


class Step(NamedTuple):
    """One node of IDA*, in a cube's turns and views."""

    kind: str  # bound, try, cut, dead end or solution
    bound: int
    moves: Algorithm = ()
    distances: tuple[int, ...] = ()  # in each view's pattern database
    view: str = ""  # the one that cut the branch
    look: str = ""  # and how the cube looks in it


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
    used = tuple(coordinates)
    heuristic = PatternDatabaseHeuristic(
        PatternDatabase(own, blank, watch) for own in coordinates.values()
    )

    def describe(visit: Visit) -> Step:
        states = visit.state[None]
        distances = tuple(int(each[0]) for each in heuristic.distances(heuristic.encode(states)))
        moves = tuple(turns[index][0] for index in visit.word)
        if visit.kind != "cut":
            return Step(visit.kind, visit.bound, moves, distances)
        view = used[distances.index(max(distances))]
        look = coordinates[view].abstract(states).tobytes().decode()
        return Step(visit.kind, visit.bound, moves, distances, view, look)

    start = as_state(element)
    steps = record_ida_star(start, goal, generators, heuristic, describe, CUBE_LENGTHS.max_bound)
    return steps, used
