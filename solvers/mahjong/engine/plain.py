"""A hand's splits, from the model alone."""

from typing import Any

from constraint import Constraint

from models.mahjong import problem
from models.mahjong.problem import Split
from models.mahjong.rules import Shape
from models.mahjong.tiles import Hand
from solvers.core.checksums import edited
from solvers.core.errors import EditedModelError

MOST_STEPS = 50_000


class _Budget(Constraint):  # type: ignore[misc]
    """Forbids nothing. An edit that drops a constraint can leave a search with no end in sight."""

    steps = 0

    def __call__(self, *_: Any) -> bool:
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise EditedModelError(f"the edited model takes over {MOST_STEPS:,} steps on this hand")
        return True


def plain_splits(hand: Hand, shape: Shape) -> list[Split]:
    if edited("mahjong"):
        return problem.splits(hand, shape, _Budget())
    return problem.splits(hand, shape)
