"""Plans and advice from the plain model, which is asked about each position in turn.

They assume nothing about the rules, so they follow an edit or a subclass.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache

import networkx as nx

from models.graphs import StateSpace
from models.maze.board import Game, Square
from models.maze.graph import GraphOf, board_graph, stops, winning_turns
from models.maze.pushes import Move, Position, Turn, play
from solvers.core.budget import Budget, OutOfBudgetError
from solvers.graphs.engine.breadth_first import BreadthFirstSearch
from solvers.maze.engine.minimax import Evaluation
from solvers.maze.engine.planner import MOST_TURNS_COMPARED, Outcome, Turns
from solvers.protocol import Watcher, unwatched

MOST_SQUARES = 60_000_000  # the budget: moves tried, times the board's squares


def walks(game: Game, graph_of: GraphOf = board_graph) -> dict[Square, tuple[Square, ...]]:
    """A shortest walk to each square where the piece may stop, the nearest first."""
    graph = graph_of(game.board)
    allowed = stops(graph, game.piece)
    paths = nx.single_source_shortest_path(graph, game.piece)
    return {stop: tuple(path) for stop, path in paths.items() if stop in allowed}


def _steps(turns: Turns) -> int:
    return sum(len(turn.path) - 1 for turn in turns)


def _entries(turns: Turns) -> list[Square]:
    return [turn.push.entry for turn in turns]


class _PlainSearch:
    """What the two plain searches share: the model's test for a win, under a budget."""

    def __init__(
        self, position: Position, watch: Watcher = unwatched, budget: Budget | None = None
    ) -> None:
        self._position = position
        self._watch = watch
        self._budget = budget or Budget(MOST_SQUARES)
        # Positions that differ only in the piece's square come together, and share their graphs.
        self._graph_of: GraphOf = lru_cache(2 * len(position.moves()))(board_graph)

    def _winning_turns(self, position: Position, task: str) -> Iterator[Turn]:
        self._budget.count((len(position.moves()) + 1) * len(position.game.board))
        self._watch(task, self._budget.share_spent)
        return winning_turns(position, self._graph_of)


@dataclass(frozen=True, slots=True)
class PositionSet:
    """A state of the plain planner: the positions that one sequence of moves can lead to.

    They differ in where the piece has stopped, so the search need not branch on that.
    """

    positions: frozenset[Position]
    turns_to: dict[Position, Turns] = field(compare=False)  # by the fewest steps

    @classmethod
    def of(cls, turns_to: dict[Position, Turns]) -> "PositionSet":
        return cls(frozenset(turns_to), turns_to)


class PlainPlanner(_PlainSearch):
    """Breadth-first search over sets of positions. A goal is a set that has a winning turn."""

    def search(self, max_turns: int) -> Outcome:
        """A goal at depth n gives plans of n + 1 turns, so a depth ruled out is a turn too few."""
        plans_from = lru_cache(1)(self._plans_from)  # a goal's plans are wanted just after its test
        start = PositionSet.of({self._position: ()})
        space = StateSpace(start, self._moves, goal=lambda state: bool(plans_from(state)))
        search = BreadthFirstSearch(space, self._budget, max_depth=max_turns - 1)
        plans: list[Turns] = []
        with suppress(OutOfBudgetError):
            for goal in search.goals():
                plans += plans_from(goal)
                if len(plans[0]) > MOST_TURNS_COMPARED:
                    break
        best = min(plans, key=lambda turns: (_steps(turns), _entries(turns)), default=None)
        return Outcome(best, int(search.depths_ruled_out))

    def _plans_from(self, state: PositionSet) -> list[Turns]:
        """Those that win with one turn more."""
        plans = []
        for position, turns in state.turns_to.items():
            for last in self._winning_turns(position, f"Plans of {len(turns) + 1} turns"):
                plans.append((*turns, last))
        return plans

    def _moves(self, state: PositionSet) -> Iterator[tuple[Move, PositionSet]]:
        allowing: dict[Move, dict[Position, Turns]] = {}
        for position, turns in state.turns_to.items():
            for move in position.moves():
                allowing.setdefault(move, {})[position] = turns
        for move, starts in allowing.items():
            for following in self._after(move, starts):
                yield move, following

    def _after(self, move: Move, starts: dict[Position, Turns]) -> Iterator[PositionSet]:
        """There is just one set, unless the rules let the piece's square change something else."""
        groups: dict[Position, dict[Square, tuple[Position, Turns]]] = {}
        for start, earlier in starts.items():
            game = play(start.game, *move)
            all_but_the_piece = replace(start, game=game._replace(piece=self._position.game.piece))
            best = groups.setdefault(all_but_the_piece, {})
            for stop, path in walks(game, self._graph_of).items():
                turns = (*earlier, Turn(*move, path))
                if stop not in best or _steps(turns) < _steps(best[stop][1]):
                    best[stop] = start, turns
        for best in groups.values():
            yield PositionSet.of({start.after(turns[-1]): turns for start, turns in best.values()})


class PlainMinimax(_PlainSearch):
    """Minimax to a depth of three, as in minimax.py, with one position at a time."""

    def evaluations(self, only: Move | None = None) -> Iterator[Evaluation]:
        """One for each move, until the budget is spent."""
        for move in [only] if only else self._position.moves():
            yield self._evaluate(move)
            if self._budget.is_spent:
                return

    def _evaluate(self, move: Move) -> Evaluation:
        paths = walks(play(self._position.game, *move), self._graph_of)
        after = {stop: self._position.after(Turn(*move, path)) for stop, path in paths.items()}
        # Each reply is tried at all its stops together, while its graphs are in the cache.
        allowing: dict[Move, list[Square]] = {}
        for stop, position in after.items():
            for reply in position.moves():
                allowing.setdefault(reply, []).append(stop)
        replies = dict.fromkeys(after, 0)
        safe = dict.fromkeys(after, 0)
        spoilers: dict[Square, Turn] = {}
        for reply, reply_stops in allowing.items():
            for stop in reply_stops:
                turn = Turn(*reply, (play(after[stop].game, *reply).piece,))
                replies[stop] += 1
                if any(self._winning_turns(after[stop].after(turn), "Trying every reply")):
                    safe[stop] += 1
                else:
                    spoilers.setdefault(stop, turn)
        return Evaluation(*move, replies, safe, spoilers.get)
