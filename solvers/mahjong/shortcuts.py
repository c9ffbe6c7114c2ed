"""The one place that chooses between Mahjong's suit tables and its plain model.

The plain model is `hand_problem`, solved for each hand. The shortcut solves `suit_problem` once
for each suit, and looks hands up (engine/tables.py). It gives a verdict or a score only where
`uses_tables` says so. Shanten and advice have only the tables, so `require_measurable` guards them.
"""

from collections.abc import Callable
from functools import lru_cache

from models.mahjong import problem
from models.mahjong.problem import Split
from models.mahjong.rules import Rules, Shape
from models.mahjong.tiles import Hand, tally
from solvers.constraints.engine.solutions import spending
from solvers.core.budget import Budget, OutOfBudgetError
from solvers.core.checksums import edited, note_if_edited, require_unedited
from solvers.core.errors import EditedModelError
from solvers.mahjong.engine.splits import tabled_shape_test, tabled_splits
from solvers.mahjong.engine.tables import suits_apart

HandTest = Callable[[Hand], bool]

# An edit that drops a constraint can leave a search with no end in sight.
MOST_STEPS = 50_000

# The tables are made from whatever these files say, and assume nothing about it.
_READ_AS_DATA = (
    "models/notation/",
    "models/mahjong/__init__.py",
    "models/mahjong/counts.py",
    "models/mahjong/riichi/",
    "models/mahjong/rules.py",
    "models/mahjong/scoring",
)


def uses_tables(shape: Shape, rules: Rules, plain: bool = False) -> bool:
    """Whether the tables are known to equal the model for this shape, and are wanted."""
    if plain or note_if_edited("mahjong"):
        return False
    return type(shape) is Shape and type(rules) is Rules and suits_apart(shape)


def splits(hand: Hand, shape: Shape, rules: Rules, plain: bool = False) -> list[Split]:
    """Every way to split the hand into the shape's groups."""
    if len(hand) not in shape.sizes:
        return []
    if not uses_tables(shape, rules, plain):
        return plain_splits(hand, shape)
    return tabled_splits(hand, shape) if tabled_shape_test(shape)(hand) else []


def shape_test(shape: Shape, rules: Rules, plain: bool = False) -> HandTest:
    """A test of whether a hand has the shape. The hand must be of one of the shape's sizes."""
    if uses_tables(shape, rules, plain):
        return tabled_shape_test(shape)
    return lambda hand: bool(plain_splits(hand, shape))


@lru_cache(maxsize=64)
def winning_test(rules: Rules, size: int, plain: bool = False) -> HandTest:
    """A test of whether a hand of that size wins, with nothing called."""
    tests = [shape_test(shape, rules, plain) for shape in rules.shapes_for(size)]
    if len(tests) == 1 and rules.copies is None:
        return tests[0]
    most_copies = rules.copies or size
    return lambda hand: max(tally(hand)) <= most_copies and any(test(hand) for test in tests)


def plain_splits(hand: Hand, shape: Shape) -> list[Split]:
    """The splits from the model alone. If it is edited, its search has a budget."""
    if not is_edited():
        return problem.splits(hand, shape)
    try:
        return problem.splits(hand, shape, spending(Budget(MOST_STEPS)))
    except OutOfBudgetError:
        message = f"the edited model takes over {MOST_STEPS:,} steps on this hand"
        raise EditedModelError(message) from None


def is_edited() -> bool:
    """Whether the code of any file of the model has changed."""
    return bool(edited("mahjong"))


def constraints_are_edited() -> bool:
    """Whether an edit goes beyond the groups, shapes and scoring, which the tables can follow."""
    return bool(edited("mahjong", but=_READ_AS_DATA))


def counts_are_edited() -> bool:
    """Whether the rival model may differ from the hand's own, and so cannot explain a loss."""
    return "models/mahjong/counts.py" in edited("mahjong")


def require_measurable() -> None:
    """Refuses if the constraints are edited, since shanten has no plain model to fall back on."""
    reason = (
        "shanten cannot be measured under new constraints. `solve` and `score` follow your edit."
        " Shanten follows a change to the groups and shapes in rules.py."
    )
    require_unedited("mahjong", reason, but=_READ_AS_DATA)
