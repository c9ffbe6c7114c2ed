"""The one-move verdict. networkx decides it, with three savings on the plain model.

- A push that is far from the piece or from the target is pruned.
- A relaxation, the four-way card, rules out all the turnings of the spare in one search.
- The graph is lazy, so only the edges that the search comes to are worked out.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from math import isqrt
from typing import TYPE_CHECKING, Any

import networkx as nx

from models.maze.board import Cards, Square
from models.maze.cards import FOUR_WAY, Card, turnings
from models.maze.graph import grid, joined
from models.maze.pushes import Position, Push
from solvers.maze.engine.bitboard import geometry_of, near_pushes

Attributes = dict[str, Any]  # of a node or an edge; ours have none
_SquareGraph = nx.Graph[Square] if TYPE_CHECKING else nx.Graph


@cache
def _grid_adjacency(area: int) -> dict[Square, dict[Square, Attributes]]:
    return nx.to_dict_of_dicts(grid(isqrt(area)))


@cache
def _grid_nodes(area: int) -> dict[Square, Attributes]:
    return {square: {} for square in grid(isqrt(area))}


class _LazyAdjacency(Mapping[Square, dict[Square, Attributes]]):
    """Each square's neighbours, asked of the model when they are looked up."""

    def __init__(self, board: Cards) -> None:
        self._board = board
        self._grid = _grid_adjacency(len(board))

    def __getitem__(self, here: Square) -> dict[Square, Attributes]:
        neighbours = {}
        for there, edge in self._grid[here].items():
            if joined(self._board, here, there):
                neighbours[there] = edge
        return neighbours

    def __iter__(self) -> Iterator[Square]:
        return iter(self._grid)

    def __len__(self) -> int:
        return len(self._grid)


class LazyGraph(_SquareGraph):  # type: ignore[valid-type,misc]
    """The board's graph, for reading only, with its edges made on demand.

    `nx.subgraph_view` does the same, but takes longer to set up than most of these searches take.
    """

    def __init__(self, board: Cards) -> None:
        # These factories are how networkx lets a subclass choose where a graph is kept.
        self.node_dict_factory = partial(_grid_nodes, len(board))
        self.adjlist_outer_dict_factory = partial(_LazyAdjacency, board)
        super().__init__()


def unpruned_pushes(position: Position) -> list[Push]:
    """The allowed pushes that come near both the piece and the target."""
    game = position.game
    geometry = geometry_of(game.board.size)
    layout = geometry.layout(game)
    region = geometry.flood_fill(layout.board, geometry.bit[game.piece])
    allowed = [geometry.pushes[push.entry] for push in position.pushes()]
    return [each.push for each in near_pushes(geometry, layout, region, allowed)]


def any_wins(
    moves: Mapping[Push, Iterable[Card]], reaches: Callable[[Push, Card], bool], relaxed: bool
) -> bool:
    """Whether some move `reaches` the target. If `relaxed`, a four-way card is tried first."""
    for push, cards in moves.items():
        # The four-way card has every path that any turning has: where it fails, they all do.
        if relaxed and not reaches(push, FOUR_WAY):
            continue
        if any(reaches(push, card) for card in cards):
            return True
    return False


def wins(position: Position) -> bool:
    """Whether one turn reaches the target, by networkx's bidirectional breadth-first search."""
    board, spare, piece, target = position.game

    def reaches(push: Push, card: Card) -> bool:
        goal = push.carry_target(target)
        if goal is None:
            return False
        return nx.has_path(LazyGraph(push.slide(board, card)), push.carry_piece(piece), goal)

    moves = dict.fromkeys(unpruned_pushes(position), turnings(spare))
    return any_wins(moves, reaches, relaxed=True)
