"""Whether one push and one walk reach the target, and which."""

from collections.abc import Iterator
from typing import NamedTuple

import networkx as nx

from models.maze.board import PUSHES, Game, Push, Square, play
from models.maze.cards import FOUR_WAY, Card, turnings
from models.maze.graph import EXITS, board_graph
from solvers.maze.reader import read_games
from solvers.maze.search import reaches, region
from solvers.protocol import Solver
from solvers.source import Source


class Turn(NamedTuple):
    """A push of the spare, turned to be `card`, and the walk after it."""

    push: Push
    card: Card
    path: tuple[Square, ...]


def winning_turns(game: Game) -> Iterator[Turn]:
    """The plain model: a graph for each move, and a shortest path in it."""
    for push in PUSHES.values():
        for card in turnings(game.spare):
            after = play(game, push, card)
            graph = board_graph(after.board)
            if after.target is not None and nx.has_path(graph, after.piece, after.target):
                yield Turn(push, card, tuple(nx.shortest_path(graph, after.piece, after.target)))


def promising_pushes(game: Game) -> list[Push]:
    """A push makes edges only along its line, so to join two components it must meet both."""
    board, _, piece, target = game
    pushes = [push for push in PUSHES.values() if push.exit != target]
    for end, other_end in (piece, target), (target, piece):
        if end is None or other_end in (squares := region(board, end)):
            break
        squares.update([beyond for here in squares for beyond, _ in EXITS[here][board[here]]])
        pushes = [push for push in pushes if not squares.isdisjoint(push.line)]
        if not pushes:
            break
    return pushes


def wins(game: Game) -> bool:
    for push in promising_pushes(game):
        # The four-way card has every path that any turning has: where it fails, they all do.
        board = push.slide(game.board, FOUR_WAY)
        piece, target = push.carry_piece(game.piece), push.carry_target(game.target)
        if reaches(board, piece, target):
            for card in turnings(game.spare):
                if reaches(board | {push.entry: card}, piece, target):
                    return True
    return False


class MazeAnswer(NamedTuple):
    game: Game
    solved: bool

    def moves(self) -> list[Turn]:
        """Every winning move, shortest walk first."""
        turns = winning_turns(self.game) if self.solved else ()
        return sorted(turns, key=lambda turn: len(turn.path))


class MazeSolver(Solver[Game, MazeAnswer]):
    def read(self, source: Source) -> Iterator[Game]:
        return read_games(source)

    def solve(self, case: Game) -> MazeAnswer:
        return MazeAnswer(case, wins(case))

    def verdict(self, answer: MazeAnswer) -> str:
        return "You can win in one move." if answer.solved else "Bad luck!"


SOLVER = MazeSolver()
