"""The board as a graph.

node  a square
edge  two neighbouring squares whose cards both open on the side that they share
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Set
from functools import cache

import networkx as nx

from models.maze.board import Cards, Game, Square, as_board, squares
from models.maze.cards import OPPOSITE, SIDE
from models.maze.pushes import Position, Turn, as_position, play

GraphOf = Callable[[Cards], "nx.Graph[Square]"]


@cache
def grid(size: int) -> nx.Graph[Square]:
    """Every edge that a board of this size could have."""
    graph: nx.Graph[Square] = nx.empty_graph(squares(size))
    for row, column in squares(size):
        beside = (row, column + 1), (row + 1, column)
        graph.add_edges_from(((row, column), there) for there in beside if there in graph)
    return graph


def joined(board: Cards, here: Square, there: Square) -> bool:
    """This card opens towards its neighbour, and the neighbour opens back."""
    side = SIDE[there[0] - here[0], there[1] - here[1]]
    return side in board[here] and OPPOSITE[side] in board[there]


def board_graph(board: Cards) -> nx.Graph[Square]:
    """A piece can walk between two squares exactly when this graph connects them."""
    every = grid(as_board(board).size)
    graph: nx.Graph[Square] = nx.empty_graph(every)
    graph.add_edges_from(edge for edge in every.edges if joined(board, *edge))
    return graph


def board_view(board: Cards) -> nx.Graph[Square]:
    """The same graph, read-only."""
    return board_graph(board).copy(as_view=True)


def stops(graph: nx.Graph[Square], piece: Square) -> Set[Square]:
    """The piece may stop anywhere in its component."""
    return nx.node_connected_component(graph, piece)


def winning_turns(case: Game | Position, graph_of: GraphOf = board_graph) -> Iterator[Turn]:
    """The plain model: a graph for each move, and a shortest path in it."""
    position = as_position(case)
    for push, card in position.moves():
        board, _, piece, target = play(position.game, push, card)
        graph = graph_of(board)
        if target is not None and target in stops(graph, piece):
            yield Turn(push, card, tuple(nx.shortest_path(graph, piece, target)))
