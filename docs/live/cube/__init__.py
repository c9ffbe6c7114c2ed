"""The cube playground.

state.py     what the boxes and menus hold
controls.py  what can be clicked
answers.py   what is said of the cube
steps.py     an answer's moves, one at a time
"""

from docs.live.cube.answers import answer
from docs.live.cube.controls import board, edit, fixtures
from docs.live.cube.state import EXAMPLE

__all__ = ["EXAMPLE", "answer", "board", "edit", "fixtures"]
