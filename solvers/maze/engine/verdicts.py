"""The one-move verdict. networkx decides it, and two arguments spare it most of the moves."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from math import isqrt

import networkx as nx

from models.maze.board import Cards, Game, Square
from models.maze.cards import FOUR_WAY, Card, turnings
from models.maze.graph import GraphOf, board_graph, grid, joined
from models.maze.pushes import Position, Push, as_position
from solvers.core.checksums import edited
from solvers.maze.engine.bitboard import grid_of, promising


def lazy_graph(board: Cards) -> nx.Graph[Square]:
    """The board's graph, in which an edge is worked out only when an algorithm comes to it."""
    return nx.subgraph_view(grid(isqrt(len(board))), filter_edge=partial(joined, board))


def quickest_graph() -> GraphOf:
    """For explanations, which come out the same either way while the model is unedited."""
    return board_graph if edited("maze") else lazy_graph


def promising_pushes(position: Position) -> list[Push]:
    """Those that come near both the piece and the target."""
    game, bits = position.game, grid_of(position.game.board.size)
    table, slides = bits.table(game), [bits.slides[push.entry] for push in position.pushes()]
    region = bits.spread(table.board, bits.bit[game.piece])
    return [slide.push for slide in promising(bits, table, region, slides)]


def any_wins(
    moves: Mapping[Push, Iterable[Card]], reaches: Callable[[Push, Card], bool], relaxed: bool
) -> bool:
    """The four-way card has every path that any turning has: where it fails, they all do."""
    hopeful = (push for push in moves if not relaxed or reaches(push, FOUR_WAY))
    return any(reaches(push, card) for push in hopeful for card in moves[push])


def wins(case: Game | Position) -> bool:
    position = as_position(case)
    board, spare, piece, target = position.game

    def reaches(push: Push, card: Card) -> bool:
        start, goal = push.carry_piece(piece), push.carry_target(target)
        return goal is not None and nx.has_path(lazy_graph(push.slide(board, card)), start, goal)

    return any_wins(dict.fromkeys(promising_pushes(position), turnings(spare)), reaches, True)
