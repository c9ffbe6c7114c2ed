"""Three sums that no face turn of a 3x3 changes.

Real pieces, each used once, can be solved if all are 0. A 2x2 has no edges, and any parity will do.
"""

from collections.abc import Sequence

from models.cube.pieces import Cycle


def twist(cycles: Sequence[Cycle]) -> int:
    """Clockwise thirds of a turn, over all the corners."""
    return sum(cycle.twist for cycle in cycles if cycle.kind == "corner") % 3


def flip(cycles: Sequence[Cycle]) -> int:
    return sum(cycle.twist for cycle in cycles if cycle.kind == "edge") % 2


def parity(cycles: Sequence[Cycle]) -> int:
    """A cycle of n pieces takes n - 1 swaps."""
    return sum(len(cycle.pieces) - 1 for cycle in cycles) % 2
