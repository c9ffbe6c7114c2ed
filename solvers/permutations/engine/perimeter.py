"""The abstract states near a goal, with their distances, so that IDA* can stop short of it.

See Dillenburg and Nelson, "Perimeter search" (1994).
"""

import numpy as np

from solvers.permutations.engine.breadth_first import UNREACHED, layers
from solvers.permutations.engine.cache import cached
from solvers.permutations.engine.ida_star import Children, Heuristic, Nodes
from solvers.permutations.engine.states import (
    Array,
    apply_words,
    fingerprints,
    inverses,
    successor_fingerprints,
)
from solvers.protocol import Watcher

_MAX_SUCCESSORS = 2_500_000  # of the last layer that is expanded


class Perimeter(Heuristic):
    """A heuristic that is exact within `radius` moves of the goal. A node is an abstract state."""

    steps_per_node = 12

    def __init__(
        self, goal_states: Array, moves: Array, watch: Watcher, max_successors: int | None = None
    ) -> None:
        """`max_successors` makes it smaller than usual."""
        self._moves = moves
        self._fingerprints, self._distances, radius = cached(
            f"near{max_successors or ''}",
            [goal_states, moves],
            lambda: _build(goal_states, moves, max_successors or _MAX_SUCCESSORS, watch),
        )
        self.radius = int(radius)  # UNREACHED if it holds every state that can reach the goal
        self._outside = min(self.radius + 1, UNREACHED)

    def encode(self, states: Array) -> Nodes:
        return [states]

    def estimate(self, nodes: Nodes) -> Array:
        [states] = nodes
        return self._look_up(fingerprints(states))

    def expand(self, nodes: Nodes, allowed: Array, moves_left: int) -> Children:
        [states] = nodes
        distances = self._look_up(successor_fingerprints(states, self._moves))
        parents, moves = np.nonzero(allowed & (distances <= moves_left))  # the rest are pruned
        return parents, moves, [apply_words(states[parents], moves[:, None], self._moves)]

    def _look_up(self, wanted: Array) -> Array:
        at = np.searchsorted(self._fingerprints, wanted) % len(self._fingerprints)
        return np.where(self._fingerprints[at] == wanted, self._distances[at], self._outside)


def _build(goal_states: Array, moves: Array, max_successors: int, watch: Watcher) -> list[Array]:
    """Sorted fingerprints, their distances and the radius, by searching backwards from the goal."""
    by_distance: list[Array] = []
    for layer in layers(goal_states, inverses(moves), max_successors):
        by_distance.append(layer.fingerprints)
        share = min(1, len(layer) * len(moves) / max_successors)
        watch("Building a table of what is near the goal", share)
        if len(by_distance) == UNREACHED or sum(map(len, by_distance)) > 2 * max_successors:
            break
    sizes = list(map(len, by_distance))
    radius = len(sizes) - 1 if sizes[-1] else UNREACHED
    distances = np.repeat(np.arange(len(sizes), dtype=np.uint8), sizes)
    found = np.concatenate(by_distance)
    order = np.argsort(found)
    return [found[order], distances[order], np.array(radius, np.uint8)]
