"""The board as a graph.

node  a square
edge  two neighbouring squares whose cards both open on the side that they share
"""

from __future__ import annotations

import networkx as nx

from models.maze.board import SQUARES, Board, Square
from models.maze.cards import CARDS, OPPOSITE, STEP, Card


def _exits(square: Square, card: Card) -> list[tuple[Square, str]]:
    """Where the card's paths lead, and the side on which each arrives."""
    row, column = square
    ends = [((row + STEP[side][0], column + STEP[side][1]), OPPOSITE[side]) for side in card]
    return [(beyond, side) for beyond, side in ends if beyond in SQUARES]


EXITS = {square: {card: _exits(square, card) for card in CARDS} for square in SQUARES}


def neighbours(board: Board, square: Square) -> list[Square]:
    """The squares one step away: this card opens towards them, and theirs opens back."""
    return [beyond for beyond, side in EXITS[square][board[square]] if side in board[beyond]]


def board_graph(board: Board) -> nx.Graph[Square]:
    """A piece can walk between two squares exactly when this graph connects them."""
    graph: nx.Graph[Square] = nx.Graph()
    graph.add_nodes_from(SQUARES)
    graph.add_edges_from((here, there) for here in SQUARES for there in neighbours(board, here))
    return graph
