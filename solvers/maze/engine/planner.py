"""The fewest turns that reach the target, by iterative deepening on bitboards.

The search branches on pushes alone, and leaves two choices open:

- Where the piece stops. It carries the set of all the squares that the piece could be on.
- How each spare is turned. It first solves a relaxation, in which a spare lies every way at once.
  Only a sequence of pushes that wins there is tried with real turnings, by branch and bound on the
  number of steps walked.

See Russell and Norvig, "Artificial Intelligence: A Modern Approach", chapter 3.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import networkx as nx

from models.maze.board import Game, Square, slides
from models.maze.cards import STEP, Card, turnings
from models.maze.graph import board_graph
from models.maze.pushes import Position, Push, Turn, play
from solvers.core.budget import Budget, OutOfBudgetError
from solvers.maze.engine.bitboard import (
    Bitboard,
    BitPush,
    Layout,
    geometry_of,
    near_pushes,
    relaxed_card,
)
from solvers.protocol import Watcher, unwatched

MOST_TURNS = 20
MOST_PUSHES = 2_000_000  # the budget
MOST_TURNS_COMPARED = 2  # among plans this short, the one with the fewest steps is found
_PUSHES_FOR_A_SHORTER_WALK = 400  # the budget that is left once a longer plan is found
_MOST_TRANSPOSITIONS = 100_000

Pushes = tuple[BitPush, ...]
Turns = tuple[Turn, ...]


class Outcome(NamedTuple):
    """What a planner's search came to."""

    turns: Turns | None
    ruled_out: int  # no plan has this many turns, or fewer


class Planner:
    """Iterative deepening with a transposition table. A step of its budget is a push tried."""

    def __init__(
        self, position: Position, watch: Watcher = unwatched, budget: Budget | None = None
    ) -> None:
        self._game = position.game
        self._watch = watch
        self._budget = budget or Budget(MOST_PUSHES)
        self._geometry = geometry_of(self._game.board.size)
        self._first_pushes = [self._geometry.pushes[push.entry] for push in position.pushes()]
        # The transposition table: for a node met before, how many turns failed to win from it.
        self._transpositions: dict[tuple[Layout, Bitboard, Pushes], int] = {}
        self._best: tuple[Pushes, tuple[Card, ...]] | None = None
        self._step_bound = MOST_TURNS * len(self._game.board)  # a better plan has fewer steps

    def search(self, max_turns: int) -> Outcome:
        """Tries plans of one turn, then of two, and so on."""
        if _is_walled_in(self._game):
            return Outcome(None, max_turns)
        layout = self._geometry.layout(self._game)
        piece = self._geometry.bit[self._game.piece]
        for turns in range(1, max_turns + 1):
            try:
                for pushes in self._relaxed_plans(layout, piece, turns, ()):
                    self._try_turnings(layout, [piece], pushes, ())
            except OutOfBudgetError:
                # This depth is unfinished, so only those before it are ruled out.
                return Outcome(self._best_turns(), turns - 1)
            if self._best:
                return Outcome(self._best_turns(), turns - 1)
        return Outcome(None, max_turns)

    def _best_turns(self) -> Turns | None:
        if not self._best:
            return None
        pushes, cards = self._best
        return _with_walks(self._game, [each.push for each in pushes], cards)

    def _relaxed_plans(
        self, layout: Layout, region: Bitboard, turns: int, made: Pushes
    ) -> Iterator[Pushes]:
        """Depth-limited search: each way to go on from `made` and win the relaxation in `turns`."""
        geometry = self._geometry
        card = relaxed_card(layout.spare)
        options = geometry.pushes_after[made[-1]] if made else self._first_pushes
        if turns == 1:
            if made:  # before the first walk, the region is not yet a whole component
                options = near_pushes(geometry, layout, region, options)
            self._budget.spend(len(options) + 1)
            for push in options:
                board, _, target = push.play(layout, card)
                if geometry.flood_fill(board, target) & push.carry(region):
                    yield (*made, push)
            return
        node = layout, region, made[-1:]
        # A piece on its target can stay there, so what fails in more turns fails in fewer.
        if self._transpositions.get(node, 0) >= turns:
            return
        self._budget.spend(len(options))
        self._watch(f"Plans of {len(made) + turns} turns", self._budget.share_spent)
        is_found = False
        for push in options:
            after = push.play(layout, card)
            reached = geometry.flood_fill(after.board, push.carry(region))
            for pushes in self._relaxed_plans(after, reached, turns - 1, (*made, push)):
                is_found = True
                yield pushes
        if not is_found and len(self._transpositions) < _MOST_TRANSPOSITIONS:
            self._transpositions[node] = turns

    def _try_turnings(
        self, layout: Layout, within: list[Bitboard], pushes: Pushes, cards: tuple[Card, ...]
    ) -> None:
        """Branch and bound over the turnings that follow `cards`, which keeps the best plan.

        `within[n]` is where the piece can be after at most n steps in all.
        """
        push = pushes[len(cards)]
        later = pushes[len(cards) + 1 :]
        carried = list(map(push.carry, within[: self._step_bound]))
        if not carried:  # the best plan has no steps
            return
        for card in turnings(layout.spare):
            self._budget.spend()
            after = push.play(layout, card)
            if not self._wins_relaxed(after, carried[-1], later):
                continue
            walked = self._walk(after.board, carried)
            if later:
                self._try_turnings(after, walked, pushes, (*cards, card))
            elif walked and walked[-1] & after.target:
                steps = next(n for n, region in enumerate(walked) if region & after.target)
                self._keep(pushes, (*cards, card), steps)

    def _keep(self, pushes: Pushes, cards: tuple[Card, ...], steps: int) -> None:
        if not self._best and len(pushes) > MOST_TURNS_COMPARED:
            left = self._budget.steps - self._budget.spent
            self._budget = Budget(min(left, _PUSHES_FOR_A_SHORTER_WALK))
        self._best = pushes, cards
        self._step_bound = steps

    def _wins_relaxed(self, layout: Layout, region: Bitboard, pushes: Pushes) -> bool:
        for push in pushes:
            region = push.carry(self._geometry.flood_fill(layout.board, region))
            layout = push.play(layout, relaxed_card(layout.spare))
        return bool(self._geometry.flood_fill(layout.board, layout.target) & region)

    def _walk(self, board: int, within: list[Bitboard]) -> list[Bitboard]:
        """`within` once this turn's walk is added, short of the bound on steps."""
        edges = self._geometry.edges(board)
        walked = within[:1]
        for steps in range(1, self._step_bound):
            without_walking = within[min(steps, len(within) - 1)]
            walked.append(self._geometry.step(edges, walked[-1]) | without_walking)
            if steps >= len(within) and walked[-1] == walked[-2]:
                break
        return walked[: self._step_bound]


def _is_walled_in(game: Game) -> bool:
    """Whether the piece or the target is on a fixed card that no push can join to another."""
    board, spare, piece, target = game
    if piece == target:
        return False
    has_loose_path = spare or any(card for square, card in board.items() if slides(square))
    for end in piece, target:
        if end and not slides(end):
            faced = [(end[0] + STEP[side][0], end[1] + STEP[side][1]) for side in board[end]]
            if not has_loose_path or not any(square in board for square in faced):
                return True
    return False


def _with_walks(game: Game, pushes: Sequence[Push], cards: Sequence[Card]) -> Turns:
    """Where to stop each turn: a shortest path in the time-expanded graph of (turn, square)."""
    graph: nx.DiGraph[tuple[int, Square | None]] = nx.DiGraph()
    start = 0, game.piece
    for turn, (push, card) in enumerate(zip(pushes, cards, strict=True), 1):
        game = play(game, push, card)
        rides = [((turn - 1, square), (turn, push.carry_piece(square))) for square in game.board]
        steps = [((turn, a), (turn, b)) for a, b in board_graph(game.board).edges]
        steps_back = [(b, a) for a, b in steps]
        graph.add_edges_from([*rides, *steps, *steps_back])
    route = nx.shortest_path(graph, start, (len(pushes), game.target))[1:]
    walks = []
    for _, nodes in groupby(route, itemgetter(0)):
        walks.append(tuple(square for _, square in nodes if square))
    return tuple(map(Turn, pushes, cards, walks))
