"""What to play now, when an opponent pushes next."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from models.maze.board import Square, distance
from models.maze.pushes import Move, Position, Turn, play
from solvers.core.answers import Shown
from solvers.maze import shortcuts
from solvers.maze.engine.minimax import Evaluation
from solvers.maze.engine.plain import walks
from solvers.maze.questions.solve import solve
from solvers.maze.reader.games import Given, given_position
from solvers.protocol import Watcher, unwatched


@dataclass(frozen=True)
class Advice(Shown):
    """The move to play, and how it fares against the opponent's replies."""

    view = "solvers.maze.views.advise:AdviseView"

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


class _Merit(NamedTuple):
    """More is better, and each field breaks the ties of the one before."""

    safe_share: Fraction
    nearness: int  # minus the distance to the target
    brevity: int  # minus the length of the walk


def advise(
    game: Given, watch: Watcher = unwatched, *, plain: bool = False, move: Move | None = None
) -> Advice:
    """Which move wins now, or else leaves the largest share of an opponent's replies safe?

    Given the `move`, it chooses only the walk.
    """
    position = given_position(game)
    if move and move not in position.moves():
        raise ValueError("expected one of the position's moves()")
    turns = solve(position, plain=plain).moves()
    if winning := [turn for turn in turns if move in (None, (turn.push, turn.card))]:
        return Advice(position, winning[0], solved=True)
    best: Advice | None = None
    best_merit = _Merit(Fraction(-1), 0, 0)
    weighed = 0
    for evaluation in shortcuts.evaluations(position, watch, plain, only=move):
        weighed += 1
        if _best_share(evaluation) >= best_merit.safe_share:  # or else it needs no graph
            advice, merit = _best_stop(position, evaluation)
            if merit > best_merit:
                best, best_merit = advice, merit
    if not best:
        raise ValueError("no push is allowed here")
    wanted = 1 if move else len(position.moves())
    return replace(best, complete=weighed == wanted or best.certain)


def _share(safe: int, replies: int) -> Fraction:
    return Fraction(safe, replies) if replies else Fraction(1)


def _best_share(evaluation: Evaluation) -> Fraction:
    counts = {(safe, evaluation.replies[stop]) for stop, safe in evaluation.safe.items()}
    return max(_share(safe, replies) for safe, replies in counts)


def _best_stop(position: Position, evaluation: Evaluation) -> tuple[Advice, _Merit]:
    push, card, replies, safe, spoiler = evaluation
    game = play(position.game, push, card)
    paths = walks(game, shortcuts.graph_builder(position))

    def merit(stop: Square) -> _Merit:
        share = _share(safe[stop], replies[stop])
        gap = distance(stop, game.target) if game.target else game.board.size
        nearness = 0 if share == 1 else -gap  # a certain win need not be near
        return _Merit(share, nearness, -len(paths[stop]))

    stop = max(paths, key=merit)
    move = Turn(push, card, paths[stop])
    return Advice(position, move, False, replies[stop], safe[stop], spoiler(stop)), merit(stop)
