"""The cube's tables, which a browser would be slow to build."""

import os
from pathlib import Path

from docs.site.folders import WORK
from models.cube import Goal, goals, showing
from solvers.cube import scramble, trace, unscramble


def built() -> list[Path]:
    """Those that the menus and the chapter need. Any others are built on the spot."""
    os.environ["PUZZLES_CACHE"] = str(folder := WORK / "tables")
    for size in 2, 3:
        for cube in scramble(seed=1, count=8, size=size):
            for goal in goals(size):
                unscramble(cube, goal=goal, seconds=0)
    unscramble("(R U R2 U')7 R U2", moves="R,U")
    unscramble("F R U' R' U' R U R' F' R U R' U' R' F R F'")  # a last-layer case
    unscramble("D", goal=Goal("line", showing("DF DB")))
    trace("R")
    return sorted(folder.glob("*.bin"))
