"""The maze: a board is a graph, and a push relabels its nodes."""

from models.maze.board import Board, Game
from models.maze.cards import CARDS, FOUR_WAY, Card, turnings
from models.maze.graph import board_graph, board_view, winning_turns
from models.maze.notation import write_position
from models.maze.pushes import PUSHES, Position, Push, Turn, play, pushes

__all__ = [
    "CARDS",
    "FOUR_WAY",
    "PUSHES",
    "Board",
    "Card",
    "Game",
    "Position",
    "Push",
    "Turn",
    "board_graph",
    "board_view",
    "play",
    "pushes",
    "turnings",
    "winning_turns",
    "write_position",
]
