"""What an element does to the pieces, in words."""

from sympy.combinatorics import Permutation

from models.cube.pieces import cycles
from models.words import wrapped

LABEL = 10  # columns for the word that starts a line


def entry(label: str, text: str) -> str:
    return wrapped(text, f"{label:{LABEL}}")


def cycle_lines(element: Permutation) -> list[str]:
    found = list(cycles(element))
    lines = [
        entry(f"{kind.title()}s", " ".join(repr(cycle) for cycle in found if cycle.kind == kind))
        for kind in dict.fromkeys(cycle.kind for cycle in found)
    ]
    if any(cycle.twist for cycle in found):
        key = "A lap twists a corner clockwise (+) or back (-), or flips an edge (+)"
        lines.append(entry("", key))
    return lines or [entry("Effect", "none: every sticker ends where it began")]
