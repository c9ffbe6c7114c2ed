"""What to play now, when an opponent pushes next."""

from dataclasses import dataclass, replace
from fractions import Fraction

import networkx as nx

from models.maze.board import Square
from models.maze.cards import turnings
from models.maze.graph import board_view
from models.maze.pushes import Position, Turn, play
from solvers.answers import Shown
from solvers.maze.engine.bitboard import grid_of
from solvers.maze.engine.opponent import Prospect, prospects
from solvers.maze.questions.solve import solve
from solvers.maze.reader.games import Given, given_position
from solvers.protocol import Watcher, unwatched


@dataclass(frozen=True)
class Advice(Shown):
    position: Position
    move: Turn
    solved: bool  # it reaches the target now
    replies: int = 0
    safe: int = 0
    spoiler: Turn | None = None  # a reply that is not safe; its path is where it leaves our piece
    complete: bool = True  # every move was weighed

    @property
    def certain(self) -> bool:
        return self.safe == self.replies

    @property
    def after(self) -> Position:
        return self.position.after(self.move)


def advise(game: Given, watch: Watcher = unwatched) -> Advice:
    """Which move wins now, or else leaves the largest share of an opponent's replies safe?"""
    position = given_position(game)
    for move in solve(position).moves():
        return Advice(position, move, solved=True)
    best: Advice | None = None
    merit, weighed = (Fraction(-1), 0, 0), 0
    for prospect in prospects(position, watch):
        weighed += 1
        if Fraction(max(prospect.safe.values()), len(prospect.replies)) >= merit[0]:
            rival, rival_merit = _best_stop(position, prospect)
            best, merit = (rival, rival_merit) if rival_merit > merit else (best, merit)
    assert best
    moves = len(position.pushes()) * len(turnings(position.game.spare))
    return replace(best, complete=weighed == moves or best.certain)


def _best_stop(position: Position, prospect: Prospect) -> tuple[Advice, tuple[Fraction, int, int]]:
    """By the share of safe replies, then by nearness to the target, then by a short walk."""
    board, _, piece, target = play(position.game, prospect.push, prospect.card)
    paths = nx.single_source_shortest_path(board_view(board), piece)

    def merit(stop: Square) -> tuple[Fraction, int, int]:
        share = Fraction(prospect.safe[stop], len(prospect.replies))
        gap = abs(stop[0] - target[0]) + abs(stop[1] - target[1]) if target else board.size
        return share, 0 if share == 1 else -gap, -len(paths[stop])

    stop = max(paths, key=merit)
    bit = grid_of(board.size).bit[stop]
    spoilers = (
        Turn(push, card, (push.carry_piece(stop),))
        for (push, card), won in prospect.replies.items()
        if not won & bit
    )
    move, counts = (
        Turn(prospect.push, prospect.card, tuple(paths[stop])),
        (len(prospect.replies), prospect.safe[stop]),
    )
    return Advice(position, move, False, *counts, next(spoilers, None)), merit(stop)
