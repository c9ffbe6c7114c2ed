"""Minimax to a depth of three, on bitboards: our move, the opponent's reply, and our next move.

It counts the replies that are safe, where pure minimax would stop at the first that is not, so that
moves can still be ranked when none is certain.

Where the piece stops does not change the cards. So each reply is tried once for all the stops: the
squares from which it can be answered are found by a flood fill from the target.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from models.maze.board import Square
from models.maze.cards import Card, turnings
from models.maze.pushes import Move, Position, Push, Turn
from solvers.core.budget import Budget
from solvers.maze.engine.bitboard import (
    Bitboard,
    BitPush,
    Geometry,
    Layout,
    geometry_of,
    near_pushes,
    relaxed_card,
)
from solvers.protocol import Watcher

MOST_PUSHES = 1_000_000  # the budget; no board up to size 21 can spend it all

SafeStops = dict[tuple[Push, Card], Bitboard]  # for each reply, the stops that survive it


class Evaluation(NamedTuple):
    """How one move fares against the opponent's replies, for each stop that the piece has."""

    push: Push
    card: Card
    replies: dict[Square, int]
    safe: dict[Square, int]  # how many of those leave a winning turn
    spoiler: Callable[[Square], Turn | None]  # the first that does not


def evaluations(
    position: Position, watch: Watcher, budget: Budget | None = None, only: Move | None = None
) -> Iterator[Evaluation]:
    """Each move's count of safe replies, until the budget is spent. Its step is a push tried."""
    budget = budget or Budget(MOST_PUSHES)
    game = position.game
    geometry = geometry_of(game.board.size)
    layout = geometry.layout(game)
    moves = [only] if only else position.moves()
    for number, (push, card) in enumerate(moves):
        watch("Trying every reply", number / len(moves))
        ours = geometry.pushes[push.entry]
        moved = ours.play(layout, card)
        stops = geometry.flood_fill(moved.board, ours.carry(geometry.bit[game.piece]))
        safe_stops = _safe_stops(geometry, moved, stops, ours, budget)
        safe = _count_safe(geometry, stops, safe_stops)
        replies = dict.fromkeys(safe, len(safe_stops))
        yield Evaluation(push, card, replies, safe, partial(_spoiler, geometry, safe_stops))
        if budget.is_spent:
            return


def _safe_stops(
    geometry: Geometry, layout: Layout, stops: Bitboard, last: BitPush, budget: Budget
) -> SafeStops:
    safe_stops = {}
    for reply in geometry.pushes_after[last]:
        starts = reply.carry(stops)
        for card in turnings(layout.spare):
            won = _winning_starts(geometry, reply.play(layout, card), starts, reply, budget)
            safe_stops[reply.push, card] = reply.carry_back(won)
    return safe_stops


def _winning_starts(
    geometry: Geometry, layout: Layout, starts: Bitboard, last: BitPush, budget: Budget
) -> Bitboard:
    """Those starts from which one turn reaches the target."""

    def winning_with(push: BitPush, card: Card) -> Bitboard:
        board, _, target = push.play(layout, card)
        return push.carry_back(geometry.flood_fill(board, target)) & starts

    region = geometry.flood_fill(layout.board, starts)
    won = 0
    for push in near_pushes(geometry, layout, region, geometry.pushes_after[last]):
        budget.count()
        if winning_with(push, relaxed_card(layout.spare)) & ~won:
            for card in turnings(layout.spare):
                won |= winning_with(push, card)
            if won == starts:
                break
    return won


def _count_safe(geometry: Geometry, stops: Bitboard, safe_stops: SafeStops) -> dict[Square, int]:
    alike = Counter(safe_stops.values())  # many replies leave the same stops safe
    safe = {}
    for stop in geometry.squares(stops):
        bit = geometry.bit[stop]
        safe[stop] = sum(count for survivors, count in alike.items() if survivors & bit)
    return safe


def _spoiler(geometry: Geometry, safe_stops: SafeStops, stop: Square) -> Turn | None:
    for (push, card), survivors in safe_stops.items():
        if not survivors & geometry.bit[stop]:
            return Turn(push, card, (push.carry_piece(stop),))
    return None
