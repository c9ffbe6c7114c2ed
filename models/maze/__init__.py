"""The maze: can the piece reach its target after one push and one walk?

A board is a graph whose nodes are the squares. A push moves cards, and so changes the edges.

Read these first. They are all that the contest's question needs.

1. cards.py   the cards, and how they rotate
2. board.py   the squares, which of them slide, and what makes a game
3. pushes.py  what a push does, and which moves are allowed
4. graph.py   which squares are joined, and which turns win

boxed.py has the boxed game's cards, and models/notation/maze.py writes positions as text.
"""

from typing import TYPE_CHECKING

from models.exports import on_demand
from models.maze.board import Board, Game, Square
from models.maze.boxed import LOOSE_IN_THE_BOX
from models.maze.cards import CARDS, FOUR_WAY, Card, turnings
from models.maze.graph import board_graph, board_view, winning_turns
from models.maze.pushes import PUSHES, Move, Position, Push, Turn, play, pushes

if TYPE_CHECKING:
    from models.notation.maze import write_position
else:  # the notation imports these rules, so it cannot be imported with them
    __getattr__ = on_demand(__name__, "models.notation.maze")

__all__ = [
    "CARDS",
    "FOUR_WAY",
    "LOOSE_IN_THE_BOX",
    "PUSHES",
    "Board",
    "Card",
    "Game",
    "Move",
    "Position",
    "Push",
    "Square",
    "Turn",
    "board_graph",
    "board_view",
    "play",
    "pushes",
    "turnings",
    "winning_turns",
    "write_position",
]
