"""What the searches and explanations take for granted about turns, checked on an edited model."""

from functools import cache

from models.cube.algorithms import Algorithm, inverse, simplified
from models.cube.grips import rotations, without_rotations
from models.cube.moves import apply, compose, is_solved, solved
from models.cube.pieces import names
from models.cube.turns import Turns, permutation
from models.notation.cube.names import spell
from solvers.core.checksums import edited, edits_in_words, gives_way, require_unedited
from solvers.core.errors import EditedModelError

# What these files decide can be listed, and so checked. What "solved" means, for one, cannot.
_LISTABLE = (
    "models/notation/",
    *(f"models/cube/{n}.py" for n in ("stickers", "turns", "invariants", "puzzles", "__init__")),
)


@cache
def check_premises(moves: tuple[Algorithm, ...], size: int) -> None:
    reason = (
        "the search cannot follow that. `solve` and `group` do."
        " The search follows edits to stickers.py, turns.py and invariants.py."
    )
    require_unedited("cube", reason, but=_LISTABLE)
    if gives_way("cube", "the search works from its turns, and the model checks each solution"):
        _refuse(_faults(tuple(each[0] for each in moves if len(each) == 1), size))


def check_puzzle_premises() -> None:
    if edited("permutations"):
        raise EditedModelError(
            "models/permutations.py has been edited, and the search cannot follow"
        )


def check_rewriting(moves: Algorithm, size: int) -> None:
    """That the forms which `analyze` gives for an algorithm still do what they are said to."""
    if edited("cube"):
        element, (kept, left) = compose(moves, size), without_rotations(moves, size)
        effects = {
            "inverse": ~compose(inverse(moves), size),
            "simpler form": compose(simplified(moves), size),
            "form without rotations": compose(kept, size) * left,
        }
        _refuse(
            [
                f"the usual {form} of these moves is wrong"
                for form, does in effects.items()
                if does != element
            ]
        )


def _refuse(faults: list[str]) -> None:
    if faults:
        raise EditedModelError(f"{edits_in_words(edited('cube'))} so that {faults[0]}")


def _faults(turns: Turns, size: int) -> list[str]:
    found = []
    for turn in turns:
        element, name = permutation(turn, size), spell([turn], size)
        if any(tuple(map(element, piece)) not in names(size) for piece in names(size)):
            found.append(f"{name} takes pieces apart, and the search needs them whole")
        if turn.inverse() not in turns or permutation(turn.inverse(), size) != ~element:
            found.append(f"no single turn undoes {name}, and the search needs one")
    looks = {apply(grip, solved(size)) for grip in rotations(size)}
    if len(looks) != 24 or not all(map(is_solved, looks)):
        found.append("x, y and z no longer give the 24 ways to hold a solved cube")
    return found
