"""The plain model's search, recorded: each move in turn, and the frontier that spreads after it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import networkx as nx

from models.graphs import StateSpace
from models.maze.board import Cards, Game, Square
from models.maze.cards import Card
from models.maze.graph import board_graph, stops, winning_turns
from models.maze.pushes import Move, Position, Push, play
from solvers.core.traces import Recorder
from solvers.graphs.engine.breadth_first import record_layers
from solvers.maze.engine.verdicts import any_wins, unpruned_pushes


class Step(NamedTuple):
    """One line of a maze's trace."""

    kind: str  # skip, try, layer, found or exhausted
    push: Push
    card: Card | None = None
    distance: int = 0  # of a layer, from the piece
    squares: tuple[Square, ...] = ()  # a layer, or the walk that was found


@dataclass(frozen=True)
class _OneMove(Position):
    """A position that allows just one move, so that `winning_turns` itself can judge that move."""

    only: tuple[Move, ...] = ()

    def moves(self) -> list[Move]:
        return list(self.only)

    def pushes(self) -> list[Push]:
        return [push for push, _ in self.only]


def record_search(position: Position, relaxed: bool, skip_far: bool) -> tuple[Recorder[Step], bool]:
    """A breadth-first search after each move until one wins, and whether one does.

    The switches are verdicts.py's.
    """
    recorder = Recorder[Step]("skipped", "tried", "layers", "squares")
    moves: dict[Push, list[Card]] = {}
    for push, card in position.moves():
        moves.setdefault(push, []).append(card)
    if skip_far:
        near = unpruned_pushes(position)
        for push in moves:
            if push not in near:
                recorder.add(Step("skip", push), skipped=1)
        moves = {push: moves[push] for push in near}
    return recorder, any_wins(moves, partial(_record_move, position.game, recorder), relaxed)


def _record_move(game: Game, recorder: Recorder[Step], push: Push, card: Card) -> bool:
    """Says whether it wins."""
    graphs: list[nx.Graph[Square]] = []

    def kept_graph(board: Cards) -> nx.Graph[Square]:
        graphs.append(board_graph(board))
        return graphs[-1]

    def layer_step(distance: int, layer: list[Square]) -> Step:
        return Step("layer", push, card, distance, tuple(sorted(layer)))

    recorder.add(Step("try", push, card), tried=1)
    game = game._replace(spare=card)  # the four-way card is no turning of the real spare
    turn = next(winning_turns(_OneMove(game, only=((push, card),)), kept_graph), None)
    _, _, piece, target = play(game, push, card)
    if graphs and target is not None:
        # An edited model may refuse the win although the piece gets to the target.
        space = _walk_space(graphs[-1], piece, target if turn else None)
        record_layers(space, recorder, layer_step, noun="squares")
    if turn:
        recorder.add(Step("found", push, card, squares=turn.path))
    else:
        recorder.add(Step("exhausted", push, card))
    return turn is not None


def _walk_space(graph: nx.Graph[Square], piece: Square, goal: Square | None) -> StateSpace[Square]:
    """The piece's walk, kept to the squares where the model lets it stop."""
    allowed = stops(graph, piece)

    def steps(here: Square) -> list[tuple[str, Square]]:
        return [("step", there) for there in graph.neighbors(here) if there in allowed]

    return StateSpace(piece, steps, lambda square: square == goal)
