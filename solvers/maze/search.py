"""Reachability without building the edges: networkx asks for a square's neighbours as it goes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Set
from functools import partial
from operator import itemgetter

import networkx as nx

from models.maze.board import SQUARES, Board, Square
from models.maze.graph import neighbours

_OUTSIDE = 0, 0  # an extra node, from which one search can set out on several squares
_NODES: nx.Graph[Square] = nx.empty_graph([*SQUARES, _OUTSIDE])


def steps_from(board: Board, start: Square) -> Iterator[tuple[Square, Square]]:
    """The edges of a breadth-first search of `board_graph(board)`."""
    return nx.generic_bfs_edges(_NODES, start, partial(neighbours, board))


def region(board: Board, start: Square) -> set[Square]:
    """The component of `start`."""
    return {start, *[reached for _, reached in steps_from(board, start)]}


def reaches(board: Board, start: Square, goal: Square | None) -> bool:
    return start == goal or goal in map(itemgetter(1), steps_from(board, start))


def meets(board: Board, start: Square, goals: Set[Square]) -> bool:
    return start in goals or not goals.isdisjoint(map(itemgetter(1), steps_from(board, start)))


def spread(board: Board, starts: Set[Square]) -> set[Square]:
    """The components of all the starts."""

    def onward(square: Square) -> Iterable[Square]:
        return starts if square is _OUTSIDE else neighbours(board, square)

    return set(map(itemgetter(1), nx.generic_bfs_edges(_NODES, _OUTSIDE, onward)))
