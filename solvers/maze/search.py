"""Reachability without building the edges: networkx asks for a square's neighbours as it goes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from operator import itemgetter

import networkx as nx

from models.maze.board import SQUARES, Board, Square
from models.maze.graph import neighbours

_NODES: nx.Graph[Square] = nx.empty_graph(SQUARES)


def steps_from(board: Board, start: Square) -> Iterator[tuple[Square, Square]]:
    """The edges of a breadth-first search of `board_graph(board)`."""
    return nx.generic_bfs_edges(_NODES, start, partial(neighbours, board))


def region(board: Board, start: Square) -> set[Square]:
    """The component of `start`."""
    return {start, *[reached for _, reached in steps_from(board, start)]}


def reaches(board: Board, start: Square, goal: Square | None) -> bool:
    return start == goal or goal in map(itemgetter(1), steps_from(board, start))
