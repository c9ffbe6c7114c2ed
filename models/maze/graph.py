"""The board as a graph.

node  a square
edge  two neighbouring squares whose cards both open on the side that they share
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, partial
from math import isqrt

import networkx as nx

from models.maze.board import Cards, Game, Square, as_board, squares
from models.maze.cards import OPPOSITE, SIDE, turnings
from models.maze.pushes import Position, Turn, as_position, play


@cache
def _grid(size: int) -> nx.Graph[Square]:
    """Every edge that a board of this size could have."""
    grid: nx.Graph[Square] = nx.empty_graph(squares(size))
    for row, column in squares(size):
        beside = (row, column + 1), (row + 1, column)
        grid.add_edges_from(((row, column), there) for there in beside if there in grid)
    return grid


def joined(board: Cards, here: Square, there: Square) -> bool:
    """This card opens towards its neighbour, and the neighbour opens back."""
    side = SIDE[there[0] - here[0], there[1] - here[1]]
    return side in board[here] and OPPOSITE[side] in board[there]


def board_graph(board: Cards) -> nx.Graph[Square]:
    """A piece can walk between two squares exactly when this graph connects them."""
    grid = _grid(as_board(board).size)
    graph: nx.Graph[Square] = nx.empty_graph(grid)
    graph.add_edges_from(edge for edge in grid.edges if joined(board, *edge))
    return graph


def board_view(board: Cards) -> nx.Graph[Square]:
    """The same graph, read-only. An edge is worked out only when an algorithm comes to it."""
    return nx.subgraph_view(_grid(isqrt(len(board))), filter_edge=partial(joined, board))


def winning_turns(case: Game | Position) -> Iterator[Turn]:
    """The plain model: a graph for each move, and a shortest path in it."""
    position = as_position(case)
    for push in position.pushes():
        for card in turnings(position.game.spare):
            board, _, piece, target = play(position.game, push, card)
            graph = board_view(board)
            if target is not None and nx.has_path(graph, piece, target):
                yield Turn(push, card, tuple(nx.shortest_path(graph, piece, target)))
