"""The maze: a board is a graph, and a push relabels its nodes."""

from models.maze.board import PUSHES, Game, Push, play
from models.maze.cards import Card
from models.maze.graph import board_graph

__all__ = ["PUSHES", "Card", "Game", "Push", "board_graph", "play"]
