"""The fewest turns that reach the target.

The search branches on pushes alone. Where the piece stops is left open: a position carries the set
of all the squares that it could be on.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import networkx as nx

from models.maze.board import PUSHES, SQUARES, Game, Push, Square, play
from models.maze.cards import FOUR_WAY, Card, turnings
from models.maze.graph import EXITS, board_graph
from solvers.maze.search import meets, spread
from solvers.maze.solver import Turn
from solvers.terminal import Watcher, unwatched


class Position(NamedTuple):
    """A game just after a push, and the squares where the piece may be before it walks."""

    game: Game
    starts: set[Square]

    def is_won(self) -> bool:
        board, _, _, target = self.game
        return target is not None and meets(board, target, self.starts)

    def stops(self) -> set[Square]:
        return spread(self.game.board, self.starts)


def _pushed(game: Game, stops: set[Square], push: Push, card: Card) -> Position:
    return Position(play(game, push, card), set(map(push.carry_piece, stops)))


def _hopeful(
    game: Game, stops: set[Square], turns: int, earlier: tuple[Push, ...], watch: Watcher
) -> Iterator[tuple[Push, ...]]:
    """The sequences of pushes that would win if each spare went in as a four-way card."""
    for push in PUSHES.values():
        if earlier and push.undoes(earlier[-1]):
            continue
        pushes, position = (*earlier, push), _pushed(game, stops, push, FOUR_WAY)
        if len(pushes) < turns:
            watch(f"Plans of {turns} turns", _share_done(pushes))
            yield from _hopeful(position.game, position.stops(), turns, pushes, watch)
        elif position.is_won():
            yield pushes


_RANK = {push: rank for rank, push in enumerate(PUSHES.values())}


def _share_done(pushes: Sequence[Push]) -> float:
    return sum(_RANK[push] * len(PUSHES) ** -depth for depth, push in enumerate(pushes, 1))


def _real_cards(game: Game, stops: set[Square], pushes: Sequence[Push]) -> list[Card] | None:
    """A turning of each spare with which the pushes do win."""
    for card in turnings(game.spare):
        position = _pushed(game, stops, pushes[0], card)
        if len(pushes) == 1:
            if position.is_won():
                return [card]
        elif later := _real_cards(position.game, position.stops(), pushes[1:]):
            return [card, *later]
    return None


def _with_walks(game: Game, pushes: Sequence[Push], cards: Sequence[Card]) -> list[Turn]:
    """Stack the boards into one graph, in which a shortest path says where to stop each turn."""
    layers: nx.DiGraph[tuple[int, Square | None]] = nx.DiGraph()
    start = 0, game.piece
    for turn, (push, card) in enumerate(zip(pushes, cards, strict=True), 1):
        game = play(game, push, card)
        rides = [((turn - 1, square), (turn, push.carry_piece(square))) for square in SQUARES]
        steps = [((turn, a), (turn, b)) for a, b in board_graph(game.board).to_directed().edges]
        layers.add_edges_from(rides + steps)
    route = nx.shortest_path(layers, start, (len(pushes), game.target))[1:]
    walks = (
        tuple(square for _, square in nodes if square)
        for _, nodes in groupby(route, lambda node: node[0])
    )
    return list(map(Turn, pushes, cards, walks))


def _is_walled_in(game: Game) -> bool:
    """A fixed card that opens only outwards keeps the piece in, or out, for ever."""
    sliding = {square for push in PUSHES.values() for square in push.line}
    ends = {game.piece, game.target or game.piece}
    return len(ends) == 2 and any(not EXITS[end][game.board[end]] for end in ends - sliding)


def plan(game: Game, max_turns: int, watch: Watcher = unwatched) -> list[Turn] | None:
    """Try one turn, then two, and so on: depth first, so that memory stays small."""
    if _is_walled_in(game):
        return None
    for turns in range(1, max_turns + 1):
        for pushes in _hopeful(game, {game.piece}, turns, (), watch):
            if cards := _real_cards(game, {game.piece}, pushes):
                return _with_walks(game, pushes, cards)
    return None
