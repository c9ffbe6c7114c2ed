"""The one place where a Puzzle's questions choose between the engine and the plain model.

    question                shortcut                        plain model
    analyze                 none                            `compose`, `after` and `is_solved`
    order, membership       a stabiliser chain              sympy, on `group`
    positions               a backtrack search              `after`, of every element
    depths, any search      tables of the moves and look    none, so they are refused

The engine reads a puzzle's moves and look, and takes its rules to be the built-in ones. It stands
aside if models/permutations.py has been edited, or if a subclass overrides one of those rules.
"""

from models.permutations import Puzzle
from solvers.core.checksums import note_if_edited, require_unedited
from solvers.display.words import listed


def uses_engine(puzzle: Puzzle) -> bool:
    """Whether the engine may count for this puzzle. After an edit, a note says that it may not."""
    return not note_if_edited("permutations") and not _overridden_rules(puzzle, Puzzle)


def require_searchable(puzzle: Puzzle) -> None:
    """Refuses unless the puzzle's rules are those that the search takes for granted."""
    require_unedited("permutations", "the search cannot follow that. `analyze` does.")
    require_built_in_rules(puzzle, Puzzle)


def require_built_in_rules(value: object, built_in: type) -> None:
    """Refuses a subclass that overrides a rule. One that only adds to its base is welcome."""
    if rules := _overridden_rules(value, built_in):
        raise ValueError(
            f"{type(value).__name__} overrides {listed(rules)}, and the search cannot follow that."
            f" It knows only the rules of {built_in.__name__} itself."
        )


def _overridden_rules(value: object, built_in: type) -> list[str]:
    """Methods and properties. Special methods only make, compare and print a value."""
    return [
        f"`{name}`"
        for name, member in vars(built_in).items()
        if hasattr(member, "__get__") and not name.startswith("__")
        if getattr(type(value), name) is not getattr(built_in, name)
    ]
