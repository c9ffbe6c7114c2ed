"""The model's own search, one move at a time, with the frontier that networkx spreads for each."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import networkx as nx

from models.maze.board import Cards, Game, Square
from models.maze.cards import Card
from models.maze.graph import board_graph, stops, winning_turns
from models.maze.pushes import Position, Push, play
from solvers.core.traces import Recorder
from solvers.maze.engine.verdicts import any_wins, promising_pushes


class Step(NamedTuple):
    kind: str  # skip, try, layer, found or exhausted
    push: Push
    card: Card | None = None
    distance: int = 0  # of a layer, from the piece
    squares: tuple[Square, ...] = ()  # a layer, or the walk that was found


@dataclass(frozen=True)
class _OneMove(Position):
    only: tuple[tuple[Push, Card], ...] = ()

    def moves(self) -> list[tuple[Push, Card]]:
        return list(self.only)

    def pushes(self) -> list[Push]:
        return [push for push, _ in self.only]


def recorded(position: Position, relaxed: bool, skip_far: bool) -> Recorder[Step]:
    steps = Recorder[Step]("skipped", "tried", "layers", "squares")
    moves: dict[Push, list[Card]] = {}
    for push, card in position.moves():
        moves.setdefault(push, []).append(card)
    near = promising_pushes(position) if skip_far else list(moves)
    for push in moves:
        if push not in near:
            steps.add(Step("skip", push), skipped=1)
    any_wins({push: moves[push] for push in near}, partial(_reaches, position.game, steps), relaxed)
    return steps


def _reaches(game: Game, steps: Recorder[Step], push: Push, card: Card) -> bool:
    graphs: list[nx.Graph[Square]] = []

    def graph_of(board: Cards) -> nx.Graph[Square]:
        graphs.append(board_graph(board))
        return graphs[-1]

    steps.add(Step("try", push, card), tried=1)
    game = game._replace(spare=card)
    turn = next(winning_turns(_OneMove(game, only=((push, card),)), graph_of), None)
    _, _, piece, target = play(game, push, card)
    if graphs and target is not None:
        within = graphs[-1].subgraph({piece, *stops(graphs[-1], piece)})
        for distance, layer in enumerate(nx.bfs_layers(within, [piece])):
            step = Step("layer", push, card, distance, tuple(sorted(layer)))
            steps.add(step, layers=1, squares=len(layer))
            if turn and target in layer:
                break
    steps.add(Step("found", push, card, 0, turn.path) if turn else Step("exhausted", push, card))
    return turn is not None
