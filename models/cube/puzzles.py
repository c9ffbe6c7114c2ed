"""The cube as a Puzzle, and three small ones to try."""

from typing import NamedTuple

from sympy.combinatorics import Permutation

from models.cube.moves import face_turns, solved
from models.permutations import Puzzle


def cube(size: int = 3) -> Puzzle:
    """With the six face turns as its moves."""
    return Puzzle(face_turns(size), solved(size), f"{size}x{size}")


def floppy() -> Puzzle:
    """The 3x3x1. Its four sides can only make half turns, and it is a cube that does the same."""
    return Puzzle({face: face_turns()[face] ** 2 for face in "RLFB"}, solved(), "floppy")


def pancakes(count: int = 8) -> Puzzle:
    """Sort a stack by size. Move Pn turns the top n pancakes over."""
    flips = {f"P{n}": Permutation([*reversed(range(n))]) for n in range(2, count + 1)}
    return Puzzle(flips, name="pancakes")


class Bead(NamedTuple):
    """Its colour tells which rings it belongs in. That is written a, b, or x for both."""

    is_left: bool
    is_right: bool

    def __str__(self) -> str:
        if self.is_left and self.is_right:
            return "x"
        return "a" if self.is_left else "b"


def rings(length: int = 8) -> Puzzle:
    """Two rings of beads cross at two points. Each has a colour, and the crossings have a third."""
    left = [*range(length)]
    right = [2, length, 0, *range(length + 1, 2 * length - 2)]  # they cross at 0 and 2
    look = [Bead(n in left, n in right) for n in range(2 * length - 2)]
    return Puzzle({"L": Permutation([left]), "R": Permutation([right])}, look, "rings")


NAMED = {"floppy": floppy, "pancakes": pancakes, "rings": rings}
