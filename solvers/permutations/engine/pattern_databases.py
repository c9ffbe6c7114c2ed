"""Pattern databases: how one is built, and the heuristic with which IDA* prunes.

A solution also solves any abstraction, so an abstract state's distance is a lower bound.

See Culberson and Schaeffer, "Pattern databases" (1998).
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate

import numpy as np

from solvers.permutations.engine import move_masks
from solvers.permutations.engine.breadth_first import UNREACHED
from solvers.permutations.engine.cache import cached
from solvers.permutations.engine.coordinates import Coordinate, MoveTable
from solvers.permutations.engine.ida_star import Children, Heuristic, Nodes
from solvers.permutations.engine.states import INDEX_BYTES, Array, batch_size
from solvers.protocol import Watcher

# The two sizes that a search asks for: the most entries in one database, at a byte each.
SMALL = 5_000_000
LARGE = 90_000_000

_SPARSE = 12  # a set with under one entry in so many is followed entry by entry
_ENTRIES_AT_ONCE = 10_000
_ROWS_AT_ONCE = 256
_TASK = "Building a table of distances"

_DATABASES_PER_STEP = 6  # so many more make a node cost one more step of the budget
# Move masks change no result. Making them costs about what so many nodes do, and 8 bytes an entry.
_NODES_WORTH_MASKS = 700_000
_MAX_MASKED_ENTRIES = 12_000_000


class PatternDatabase:
    """The fewest moves that bring two coordinates to the goal at once, for each pair of values."""

    def __init__(self, first: Coordinate, second: Coordinate, watch: Watcher) -> None:
        self.first = first
        self.second = second
        self._width = len(second)
        [table] = cached(
            "distances",
            first.cache_key + second.cache_key,
            lambda: [build_pattern_database(first.move_table, second.move_table, watch)],
        )
        self.distances = table.ravel()

    def index(self, first_values: Array, second_values: Array) -> Array:
        """Where those pairs of values are in `distances`."""
        return np.asarray(first_values * self._width + second_values)

    def look_up(self, first_values: Array, second_values: Array) -> Array:
        return self.distances.take(self.index(first_values, second_values))

    def look_up_successors(self, first_values: Array, second_values: Array) -> Array:
        """By pair of values and move."""
        indices = self.first.successors.take(first_values, axis=0)
        indices *= self._width  # in place, since these are the search's largest arrays
        indices += self.second.successors.take(second_values, axis=0)
        return self.distances.take(indices)


def build_pattern_database(first: MoveTable, second: MoveTable, watch: Watcher) -> Array:
    """Breadth-first search from the goal states, through all pairs of two coordinates' values.

    The table is its own queue: the frontier is the entries at the current depth. Each move must
    have an inverse among the moves, so that the distance from the goal is the distance to it.
    """
    distances = np.full((len(first.successors), len(second.successors)), UNREACHED, np.uint8)
    distances[first.goals, second.goals] = 0
    unreached_count = distances.size
    for depth in range(UNREACHED - 1):
        frontier = distances == depth
        frontier_count = int(np.count_nonzero(frontier))
        unreached_count -= frontier_count
        if not frontier_count or not unreached_count:
            return distances
        unreached = distances == UNREACHED
        if frontier_count < distances.size / _SPARSE:  # forwards, from the frontier
            for _, neighbours in _neighbours(frontier, first, second):
                distances.put(neighbours[unreached.take(neighbours)], depth + 1)
        elif unreached_count < distances.size / _SPARSE:  # backwards, from what is left
            for entries, neighbours in _neighbours(unreached, first, second):
                distances.put(entries[frontier.take(neighbours).any(axis=1)], depth + 1)
        else:  # both are dense, so sweep the whole table
            for rows, is_neighbour in _sweep(frontier, first, second):
                distances[rows][is_neighbour & unreached[rows]] = depth + 1
                to_do = unreached_count + frontier_count * (1 - rows.start / len(frontier))
                watch(_TASK, 1 - to_do / distances.size)
        watch(_TASK, 1 - unreached_count / distances.size)
    return np.minimum(distances, UNREACHED - 1)  # the rest are at least this far


def _neighbours(
    chosen: Array, first: MoveTable, second: MoveTable
) -> Iterator[tuple[Array, Array]]:
    """Batches of the chosen entries, and for each a row of those that are one move away."""
    width = len(second.successors)
    entries = np.flatnonzero(chosen)
    at_once = min(_ENTRIES_AT_ONCE, batch_size(3 * INDEX_BYTES * first.successors.shape[1]))
    for batch in np.array_split(entries, len(entries) // at_once + 1):
        rows, columns = np.divmod(batch, width)
        yield batch, first.successors.take(rows, 0) * width + second.successors.take(columns, 0)


def _sweep(frontier: Array, first: MoveTable, second: MoveTable) -> Iterator[tuple[slice, Array]]:
    """Batches of rows, and which of their entries are one move from the frontier."""
    for start in range(0, len(frontier), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        is_neighbour = np.zeros_like(frontier[rows])
        by_move = zip(first.successors[rows].T, second.successors.T, strict=True)
        for next_rows, next_columns in by_move:
            is_neighbour |= frontier.take(next_rows, axis=0).take(next_columns, axis=1)
        yield rows, is_neighbour


class PatternDatabaseHeuristic(Heuristic):
    """The greatest distance in any of some pattern databases. A node is its coordinates' values."""

    def __init__(self, databases: Iterable[PatternDatabase]) -> None:
        """The strongest should come first. With none, nothing is pruned."""
        self._databases = list(databases)
        self._column: dict[Coordinate, int] = {}  # where its values are in the nodes
        for database in self._databases:
            self._column.setdefault(database.first, len(self._column))
            self._column.setdefault(database.second, len(self._column))
        self._masks: list[Array] = []  # of the first few databases, once they are worth making
        self._nodes_expanded = 0
        self.steps_per_node = 1 + len(self._databases) // _DATABASES_PER_STEP

    def encode(self, states: Array) -> Nodes:
        return [coordinate.values(states) for coordinate in self._column]

    def estimate(self, nodes: Nodes) -> Array:
        return np.asarray(np.maximum.reduce(self.distances(nodes) or [np.zeros(1)]))

    def distances(self, nodes: Nodes) -> list[Array]:
        """Each database's own estimate."""
        return [each.look_up(*self._values(each, nodes)) for each in self._databases]

    def at_goal(self, nodes: Nodes) -> Array:
        """The indices of the nodes whose estimate is 0, if the goal is a single state."""
        [goal] = self._databases[0].first.move_table.goals
        [indices] = (nodes[0] == goal).nonzero()
        if len(indices):
            indices = indices[self.estimate([values[indices] for values in nodes]) == 0]
        return np.asarray(indices)

    def expand(self, nodes: Nodes, allowed: Array, moves_left: int) -> Children:
        """IDA*'s pruning: a child is dropped if any database puts it over `moves_left` away."""
        if not self._databases:
            parents, moves = np.nonzero(allowed)
            return parents, moves, []
        move_count = allowed.shape[1]
        survives, asked = self._prune_first(nodes, move_count, moves_left)
        parents, moves = _divmod((survives & allowed).ravel().nonzero()[0], move_count)
        children: dict[Coordinate, Array] = {}

        def child_values(coordinate: Coordinate) -> Array:
            if coordinate not in children:
                values = nodes[self._column[coordinate]].take(parents)
                children[coordinate] = coordinate.successors.take(values * move_count + moves)
            return children[coordinate]

        # Most children are pruned by now, so the other coordinates are moved only for the rest.
        for database in self._databases[asked:]:
            distances = database.look_up(
                child_values(database.first), child_values(database.second)
            )
            survives = distances <= moves_left
            if not survives.all():
                [kept] = survives.nonzero()
                parents = parents.take(kept)
                moves = moves.take(kept)
                children = {each: values.take(kept) for each, values in children.items()}
        return parents, moves, list(map(child_values, self._column))

    def _prune_first(self, nodes: Nodes, move_count: int, moves_left: int) -> tuple[Array, int]:
        """Which children survive the first databases, by node and move; and how many those are."""
        before = self._nodes_expanded
        self._nodes_expanded += len(nodes[0])
        if before <= _NODES_WORTH_MASKS < self._nodes_expanded:
            self._masks = self._build_masks() if move_count <= move_masks.MAX_MOVES else []
        if self._masks:
            entries = [
                masks.take(database.index(*self._values(database, nodes)))
                for masks, database in zip(self._masks, self._databases, strict=False)
            ]
            survives = move_masks.surviving_moves(np.array(entries), move_count, moves_left)
            return survives, len(entries)
        database = self._databases[0]
        return database.look_up_successors(*self._values(database, nodes)) <= moves_left, 1

    def _build_masks(self) -> list[Array]:
        totals = accumulate(database.distances.size for database in self._databases)
        return [
            move_masks.build(each.distances, each.first.successors, each.second.successors)
            for each, total in zip(self._databases, totals, strict=True)
            if total <= _MAX_MASKED_ENTRIES
        ]

    def _values(self, database: PatternDatabase, nodes: Nodes) -> tuple[Array, Array]:
        return nodes[self._column[database.first]], nodes[self._column[database.second]]


def _divmod(numbers: Array, divisor: int) -> tuple[Array, Array]:
    """Several times as fast as np.divmod, which makes no use of a divisor that stays the same."""
    quotients = numbers // divisor
    return quotients, numbers - quotients * divisor
