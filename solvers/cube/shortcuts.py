"""The one place where the cube chooses between its shortcuts and the plain model.

    question            shortcut                        after an edit
    solve               none                            the same
    analyze             rewriting moves by rule         each rewritten form is checked
    group               a Puzzle of the generators      each word is read back; depths get a note
    faults              the sums in invariants.py       the element's coset in the group
    suggestions         the same sums                   membership in the group
    can it be reached?  face turns solve every cube     the stabiliser chain
    the search          tables of the turns             its preconditions are checked
    check               tables of the goals             refused

The search has no plain form. It refuses an edit that it cannot check, and a subclass of Goal that
overrides a rule.
"""

from collections.abc import Iterable
from functools import cache

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.goals import Goal
from models.cube.invariants import flip, parity, twist
from models.cube.moves import compose
from models.cube.pieces import cycles
from models.cube.stickers import size_of
from models.notation.cube.names import parse_moves
from solvers.core.checksums import edited, edits_in_words, note_if_edited, require_unedited
from solvers.core.errors import EditedModelError
from solvers.cube.engine import preconditions
from solvers.cube.engine.preconditions import Invariants
from solvers.permutations.shortcuts import require_built_in_rules

_OTHER_PUZZLES = "models/cube/puzzles.py"
# What these files decide can be listed, and so checked. What "solved" means, for one, cannot.
_CHECKABLE = (
    "models/notation/",
    "models/cube/__init__.py",
    "models/cube/invariants.py",
    "models/cube/stickers.py",
    "models/cube/turns.py",
    _OTHER_PUZZLES,
)


@cache
def require_searchable(moves: tuple[Algorithm, ...], size: int) -> None:
    """Refuses unless the search's preconditions are known to hold for these moves."""
    reason = (
        "the search cannot follow that. `solve` and `group` do."
        " The search follows edits to stickers.py, turns.py and invariants.py."
    )
    require_unedited("cube", reason, but=_CHECKABLE)
    if note_if_edited(
        "cube", "the search works from its turns, and the model checks each solution"
    ):
        _refuse_any(preconditions.broken_by_moves(moves, size))


def require_built_in(goal: Goal) -> None:
    """Refuses a goal with a rule of its own, since the search reads only a goal's fields."""
    require_built_in_rules(goal, Goal)


def face_turns_solve_every_cube() -> bool:
    """Whether a cube with no fault is known to be solvable, without asking the group."""
    return not edited("cube")


def invariants(element: Permutation) -> Invariants:
    """The element's twist, flip and parity. If an edit has left those no meaning, 0s and a note."""
    if not edited("cube"):
        moved = list(cycles(element))
        return Invariants(twist(moved), flip(moved), parity(moved))
    found = preconditions.invariants_by_coset(element)
    if found is None:
        note_if_edited(
            "cube",
            "the turns no longer make the usual group, and a twisted corner, a flipped edge or a"
            " swap cannot be named as the fault",
        )
        return Invariants()
    return found


def is_solvable(element: Permutation) -> bool:
    """Whether face turns can undo this arrangement of the pieces."""
    size = size_of(element.size)
    if edited("cube"):
        return bool(preconditions.face_turn_group(size).contains(element))
    sums = invariants(element)
    return not (sums.twist or sums.flip or (sums.parity and size == 3))


def require_rewritable(moves: Algorithm, size: int) -> None:
    """Refuses unless the other forms that `analyze` gives for these moves are right."""
    if edited("cube"):
        _refuse_any(preconditions.broken_by_rewriting(moves, size))


def require_true_word(word: str, element: Permutation) -> None:
    """Refuses unless the model reads this product of generators as the group does."""
    size = size_of(element.size)
    if edited("cube") and compose(parse_moves(word, size), size) != element:
        _refuse_any(["a product of the generators cannot be written in the usual way"])


def note_metric_of_depths() -> None:
    """`group --depths` asks the model only what its generators do. After an edit, say so."""
    note_if_edited(
        "cube",
        "take care: --depths still counts any power of a generator as one move, and only the"
        " starting look as solved",
    )


def require_checkable() -> None:
    """Refuses after any edit to the cube, since stages and repairs assume the usual rules."""
    require_unedited("cube", "`check` cannot follow that. `solve` does.", but=(_OTHER_PUZZLES,))


def _refuse_any(broken: Iterable[str]) -> None:
    for precondition in broken:
        raise EditedModelError(f"{edits_in_words(edited('cube'))} so that {precondition}")
