"""The maze playground.

table.py    the position and how far its turn has got, and their picture
edits.py    what a tap does
answers.py  what to do next
"""

from docs.live.maze.answers import answer
from docs.live.maze.edits import edit
from docs.live.maze.table import board, fixtures
from models.maze import write_position
from solvers.maze import deal

EXAMPLE = {
    "position": write_position(deal(seed=3)[0], glyphs=True),
    "question": "plan",
    "turn": "",
    "earlier": "",
}

__all__ = ["EXAMPLE", "answer", "board", "edit", "fixtures"]
