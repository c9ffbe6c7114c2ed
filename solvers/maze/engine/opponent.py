"""Every move, against every reply, followed by every move.

Where the piece stops does not change the cards. So each reply is tried once for all the stops: the
squares from which it can be answered are found by spreading out from the target.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from models.maze.board import Square
from models.maze.cards import Card, turnings
from models.maze.pushes import Position, Push, Turn
from solvers.maze.engine.bitboard import (
    Grid,
    Slide,
    Squares,
    Table,
    any_turning,
    grid_of,
    promising,
)
from solvers.protocol import Watcher

BUDGET = 1_000_000  # in pushes tried; no board up to size 21 can spend it all


class Prospect(NamedTuple):
    push: Push
    card: Card
    replies: int
    safe: dict[Square, int]  # for each stop, how many replies are
    spoiler: Callable[[Square], Turn | None]  # for a stop, the first reply that is not safe


def prospects(position: Position, watch: Watcher, budget: int = BUDGET) -> Iterator[Prospect]:
    """One for each move, until the budget is spent."""
    game, grid = position.game, grid_of(position.game.board.size)
    table, options = grid.table(game), position.pushes()
    for number, push in enumerate(options):
        watch("Trying every reply", number / len(options))
        slide = grid.slides[push.entry]
        for card in turnings(game.spare):
            moved, replies = slide.play(table, card), {}
            stops = grid.spread(moved.board, slide.carry(grid.bit[game.piece]))
            for reply in grid.after[push.entry]:
                for laid in turnings(moved.spare):
                    won, tried = _winning(grid, reply.play(moved, laid), reply.carry(stops), reply)
                    replies[reply.push, laid], budget = reply.carry_back(won), budget - tried
            alike = Counter(replies.values()).items()
            safe = {s: sum(n for won, n in alike if won & grid.bit[s]) for s in grid.squares(stops)}
            yield Prospect(push, card, len(replies), safe, partial(_spoiler, grid, replies))
            if budget < 0:
                return


def _spoiler(grid: Grid, replies: dict[tuple[Push, Card], Squares], stop: Square) -> Turn | None:
    for (push, card), won in replies.items():
        if not won & grid.bit[stop]:
            return Turn(push, card, (push.carry_piece(stop),))
    return None


def _winning(grid: Grid, table: Table, starts: Squares, last: Slide) -> tuple[Squares, int]:
    """Those starts from which one turn reaches the target, and how many pushes were tried."""

    def reaching(slide: Slide, card: Card) -> Squares:
        board, _, target = slide.play(table, card)
        return slide.carry_back(grid.spread(board, target)) & starts

    won, tried = 0, 0
    for slide in promising(
        grid, table, grid.spread(table.board, starts), grid.after[last.push.entry]
    ):
        tried += 1
        if reaching(slide, any_turning(table.spare)) & ~won:
            for card in turnings(table.spare):
                won |= reaching(slide, card)
            if won == starts:
                break
    return won, tried
