"""Top-Spin: numbered beads on a loop, four of which lie on a turntable."""

from sympy.combinatorics import Permutation

from models import Puzzle


def model(beads=8, position="(1,2)"):
    slide = Permutation([list(range(beads))])  # every bead moves on by one place
    spin = Permutation(0, 3)(1, 2)  # the turntable reverses its four
    return Puzzle({"S": slide, "W": spin}, name="Top-Spin"), position
