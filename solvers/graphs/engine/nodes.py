"""What a path is made of."""

from dataclasses import dataclass
from typing import Any


@dataclass(slots=True, eq=False)
class Node:
    """A node of the search tree: one way to reach a state. It equals only itself."""

    state: Any
    move: object  # the name of the last one
    cost: float  # of all the moves from the start
    estimate: float = 0  # of the cost that is left
