"""The fewest turns that reach the target, and among those plans a short walk.

The search branches on pushes alone. Where the piece stops is left open: it carries the set of all
the squares that the piece could be on. So is the turning, until a sequence of pushes looks hopeful.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby

import networkx as nx

from models.maze.board import Game, Square, slides
from models.maze.cards import STEP, Card, turnings
from models.maze.graph import board_graph
from models.maze.pushes import Position, Push, Turn, play
from solvers.maze.engine.bitboard import Slide, Squares, Table, any_turning, grid_of, promising
from solvers.protocol import Watcher, unwatched

# Effort is counted in pushes tried, and not in seconds, so that no answer depends on the clock.
BUDGET = 2_000_000
_FOR_A_SHORTER_WALK = 400  # once there is a plan; plans of up to two turns are all compared
_MOST_REMEMBERED = 100_000

Slides = tuple[Slide, ...]


class _OutOfEffortError(Exception):
    pass


def is_hopeless(game: Game) -> bool:
    """A fixed card is left or entered only by a side that faces a loose card with a path."""
    board, spare, piece, target = game
    loose_paths = spare or any(card for square, card in board.items() if slides(square))

    def is_sealed(end: Square) -> bool:
        inward = any((end[0] + STEP[way][0], end[1] + STEP[way][1]) in board for way in board[end])
        return not slides(end) and not (inward and loose_paths)

    return piece != target and any(is_sealed(end) for end in (piece, target) if end)


class Planner:
    def __init__(
        self, position: Position, watch: Watcher = unwatched, budget: int = BUDGET
    ) -> None:
        self._game, self._watch, self._left = position.game, watch, budget
        self._grid = grid_of(position.game.board.size)
        self._first = [self._grid.slides[push.entry] for push in position.pushes()]
        self._table, self._piece = self._grid.table(self._game), self._grid.bit[self._game.piece]
        self._hopeless: dict[object, int] = {}  # positions met before, and for how many turns
        self._best: tuple[Slides, tuple[Card, ...]] | None = None
        self._steps = 20 * len(self._game.board)  # in the best plan's walks

    def search(self, max_turns: int) -> tuple[tuple[Turn, ...] | None, int]:
        """A plan if one is found, and the number of turns that is known to be too few."""
        if is_hopeless(self._game):
            return None, max_turns
        for turns in range(1, max_turns + 1):
            with suppress(_OutOfEffortError):
                for pushes in self._hopeful(self._table, self._piece, turns, ()):
                    self._try_turnings(self._table, [self._piece], pushes, ())
            if self._best:
                pushes, cards = self._best
                return with_walks(self._game, [each.push for each in pushes], cards), turns - 1
            if self._left < 0:
                return None, turns - 1
        return None, max_turns

    def _spend(self, pushes: int) -> None:
        self._left -= pushes
        if self._left < 0:
            raise _OutOfEffortError

    def _hopeful(self, table: Table, stops: Squares, turns: int, made: Slides) -> Iterator[Slides]:
        """The sequences of pushes that would win if each spare lay every way at once."""
        grid, card = self._grid, any_turning(table.spare)
        options = grid.after[made[-1].push.entry] if made else self._first
        if turns == 1:
            options = promising(grid, table, stops, options) if made else options
            self._spend(len(options) + 1)
            for slide in options:
                board, _, target = slide.play(table, card)
                if grid.spread(board, target) & slide.carry(stops):
                    yield (*made, slide)
            return
        seen, found = (table, stops, made[-1:]), False
        if self._hopeless.get(seen, 0) >= turns:
            return
        self._spend(len(options))
        self._watch(f"Plans of {len(made) + turns} turns", 1 - self._left / BUDGET)
        for slide in options:
            after = slide.play(table, card)
            reached = grid.spread(after.board, slide.carry(stops))
            for pushes in self._hopeful(after, reached, turns - 1, (*made, slide)):
                found = True
                yield pushes
        if not found and len(self._hopeless) < _MOST_REMEMBERED:
            self._hopeless[seen] = turns

    def _try_turnings(
        self, table: Table, within: list[Squares], pushes: Slides, cards: tuple[Card, ...]
    ) -> None:
        """`within[n]` is where the piece can be after at most n steps in all."""
        slide, is_last = pushes[len(cards)], len(cards) + 1 == len(pushes)
        carried = list(map(slide.carry, within[: self._steps]))
        for card in turnings(table.spare) if carried else ():
            self._spend(1)
            after = slide.play(table, card)
            if not self._may_win(after, carried[-1], pushes[len(cards) + 1 :]):
                continue
            walked = self._walked(after.board, carried)
            if not is_last:
                self._try_turnings(after, walked, pushes, (*cards, card))
            elif walked and walked[-1] & after.target:
                self._steps = next(n for n, squares in enumerate(walked) if squares & after.target)
                self._best = pushes, (*cards, card)
                if len(pushes) > 2:
                    self._left = min(self._left, _FOR_A_SHORTER_WALK)

    def _may_win(self, table: Table, starts: Squares, pushes: Slides) -> bool:
        for slide in pushes:
            starts = slide.carry(self._grid.spread(table.board, starts))
            table = slide.play(table, any_turning(table.spare))
        return bool(self._grid.spread(table.board, table.target) & starts)

    def _walked(self, board: int, within: list[Squares]) -> list[Squares]:
        """The same once this turn's walk is added, short of the best plan's steps."""
        links, walked = self._grid.links(board), within[:1]
        for steps in range(1, self._steps):
            walked.append(self._grid.step(links, walked[-1]) | within[min(steps, len(within) - 1)])
            if steps >= len(within) and walked[-1] == walked[-2]:
                break
        return walked[: self._steps]


def with_walks(game: Game, pushes: Sequence[Push], cards: Sequence[Card]) -> tuple[Turn, ...]:
    """Stack the boards into one graph, in which a shortest path says where to stop each turn."""
    layers: nx.DiGraph[tuple[int, Square | None]] = nx.DiGraph()
    start = 0, game.piece
    for turn, (push, card) in enumerate(zip(pushes, cards, strict=True), 1):
        game = play(game, push, card)
        rides = [((turn - 1, square), (turn, push.carry_piece(square))) for square in game.board]
        steps = [((turn, a), (turn, b)) for a, b in board_graph(game.board).edges]
        layers.add_edges_from([*rides, *steps, *((b, a) for a, b in steps)])
    route = nx.shortest_path(layers, start, (len(pushes), game.target))[1:]
    walks = (
        tuple(square for _, square in nodes if square)
        for _, nodes in groupby(route, lambda node: node[0])
    )
    return tuple(map(Turn, pushes, cards, walks))
