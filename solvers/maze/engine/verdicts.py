"""The one-move verdict. networkx decides it, and two arguments spare it most of the moves."""

import networkx as nx

from models.maze.board import Game
from models.maze.cards import FOUR_WAY, turnings
from models.maze.graph import board_view
from models.maze.pushes import Position, Push, as_position
from solvers.maze.engine.bitboard import grid_of, promising


def promising_pushes(position: Position) -> list[Push]:
    """Those that come near both the piece and the target, and leave the target on the board."""
    game, grid = position.game, grid_of(position.game.board.size)
    table = grid.table(game)
    slides = [grid.slides[push.entry] for push in position.pushes() if push.exit != game.target]
    region = grid.spread(table.board, grid.bit[game.piece])
    return [slide.push for slide in promising(grid, table, region, slides)]


def wins(case: Game | Position) -> bool:
    position = as_position(case)
    board, spare, piece, target = position.game
    for push in promising_pushes(position):
        start, goal = push.carry_piece(piece), push.carry_target(target)
        # The four-way card has every path that any turning has: where it fails, they all do.
        if goal and nx.has_path(board_view(push.slide(board, FOUR_WAY)), start, goal):
            for card in turnings(spare):
                if nx.has_path(board_view(push.slide(board, card)), start, goal):
                    return True
    return False
