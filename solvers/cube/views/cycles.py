"""What an element does to the pieces, in words."""

from itertools import groupby

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.pieces import cycles
from models.notation.cube.names import spell
from solvers.display.words import entry

_MOST_SHOWN = 120


def moves_text(moves: Algorithm, size: int, empty: str = "none") -> str:
    """Cut short if repeats have made it too long to read."""
    more = f" ... ({len(moves):,} moves)" if len(moves) > _MOST_SHOWN else ""
    return spell(moves[:_MOST_SHOWN], size) + more or empty


def cycles_by_kind(element: Permutation) -> dict[str, str]:
    kinds = groupby(cycles(element), lambda cycle: cycle.kind)
    return {f"{kind.title()}s": " ".join(map(repr, found)) for kind, found in kinds}


def cycle_lines(element: Permutation) -> list[str]:
    lines = [entry(kind, found) for kind, found in cycles_by_kind(element).items()]
    if any(cycle.twist for cycle in cycles(element)):
        key = "A lap twists a corner clockwise (+) or back (-), or flips an edge (+)"
        lines.append(entry("", key))
    return lines or [entry("Effect", "none: every sticker ends where it began")]
