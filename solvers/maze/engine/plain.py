"""Plans and replies from the model alone: each position in turn, with nothing assumed about it."""

from collections.abc import Iterator
from functools import lru_cache

import networkx as nx

from models.maze.board import Game, Square
from models.maze.cards import Card
from models.maze.graph import GraphOf, board_graph, stops, winning_turns
from models.maze.pushes import Position, Push, Turn, play
from solvers.maze.engine.opponent import Prospect
from solvers.protocol import Watcher

BUDGET = 60_000_000  # moves tried, times the board's squares

Turns = tuple[Turn, ...]


def walks(game: Game, graph_of: GraphOf = board_graph) -> dict[Square, tuple[Square, ...]]:
    """A shortest walk to each square where the piece may stop, the nearest first."""
    graph = graph_of(game.board)
    allowed, paths = stops(graph, game.piece), nx.single_source_shortest_path(graph, game.piece)
    return {stop: tuple(path) for stop, path in paths.items() if stop in allowed}


def _steps(turns: Turns) -> int:
    return sum(len(turn.path) - 1 for turn in turns)


class PlainSearch:
    def __init__(self, position: Position, watch: Watcher, budget: int = BUDGET) -> None:
        self._position, self._watch, self._left = position, watch, budget
        # Positions that differ only in the piece's square come together, and share their graphs.
        self._graph_of: GraphOf = lru_cache(2 * len(position.moves()))(board_graph)

    def _winning(self, position: Position, task: str) -> Iterator[Turn]:
        self._left -= (len(position.moves()) + 1) * len(position.game.board)
        self._watch(task, 1 - self._left / BUDGET)
        return winning_turns(position, self._graph_of)

    def search(self, max_turns: int) -> tuple[Turns | None, int]:
        """A plan if one is found, and the number of turns that is known to be too few."""
        for length in range(1, max_turns + 1):
            found: list[Turns] = []
            for ways in self._after({self._position: ()}, length - 1):
                for position, turns in ways.items():
                    wins = self._winning(position, f"Plans of {length} turns")
                    found += [(*turns, last) for last in wins]
                if self._left < 0 or (found and length > 2):
                    break
            if found or self._left < 0:
                found.sort(key=lambda turns: [turn.push.entry for turn in turns])
                return min(found, key=_steps, default=None), length - 1
        return None, max_turns

    def _after(self, ways: dict[Position, Turns], more: int) -> Iterator[dict[Position, Turns]]:
        """For each sequence of moves, the positions that it leads to, each by its fewest steps."""
        if not more:
            yield ways
            return
        by_move: dict[tuple[Push, Card], list[Position]] = {}
        for position in ways:
            for move in position.moves():
                by_move.setdefault(move, []).append(position)
        for move, starts in by_move.items():
            pushed: dict[tuple[object, ...], dict[Square, tuple[Position, Turns]]] = {}
            for start in starts:
                game = play(start.game, *move)
                best = pushed.setdefault((game.board, game.spare, game.target), {})
                for stop, path in walks(game, self._graph_of).items():
                    turns = (*ways[start], Turn(*move, path))
                    if stop not in best or _steps(turns) < _steps(best[stop][1]):
                        best[stop] = start, turns
            for best in pushed.values():
                later = {start.after(turns[-1]): turns for start, turns in best.values()}
                yield from self._after(later, more - 1)

    def prospects(self) -> Iterator[Prospect]:
        """One for each move, until the budget is spent."""
        for move in self._position.moves():
            paths = walks(play(self._position.game, *move), self._graph_of)
            after = {stop: self._position.after(Turn(*move, path)) for stop, path in paths.items()}
            replies = list(dict.fromkeys(r for each in after.values() for r in each.moves()))
            spoilers: dict[Square, list[Turn]] = {stop: [] for stop in after}
            for reply in replies:
                for stop, position in after.items():
                    turn = Turn(*reply, (play(position.game, *reply).piece,))
                    if not any(self._winning(position.after(turn), "Trying every reply")):
                        spoilers[stop].append(turn)
            safe = {stop: len(replies) - len(found) for stop, found in spoilers.items()}
            firsts = {stop: found[0] for stop, found in spoilers.items() if found}
            yield Prospect(*move, len(replies), safe, firsts.get)
            if self._left < 0:
                return
