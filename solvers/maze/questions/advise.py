"""What to play now, when an opponent pushes next."""

from dataclasses import dataclass, replace
from fractions import Fraction

from models.maze.board import Square
from models.maze.pushes import Position, Turn, play
from solvers.core.answers import Shown
from solvers.core.checksums import gives_way
from solvers.maze.engine.opponent import Prospect, prospects
from solvers.maze.engine.plain import PlainSearch, walks
from solvers.maze.engine.verdicts import quickest_graph
from solvers.maze.questions.solve import solve
from solvers.maze.reader.games import Given, given_position
from solvers.protocol import Watcher, unwatched


@dataclass(frozen=True)
class Advice(Shown):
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


def advise(game: Given, watch: Watcher = unwatched, *, plain: bool = False) -> Advice:
    """Which move wins now, or else leaves the largest share of an opponent's replies safe?"""
    position, plain = given_position(game), plain or gives_way("maze")
    for move in solve(position, plain=plain).moves():
        return Advice(position, move, solved=True)
    best: Advice | None = None
    merit, weighed = (Fraction(-1), 0, 0), 0
    for each in PlainSearch(position, watch).prospects() if plain else prospects(position, watch):
        weighed += 1
        if Fraction(max(each.safe.values()), each.replies) >= merit[0]:
            rival, rival_merit = _best_stop(position, each)
            best, merit = (rival, rival_merit) if rival_merit > merit else (best, merit)
    if not best:
        raise ValueError("no push is allowed here")
    return replace(best, complete=weighed == len(position.moves()) or best.certain)


def _best_stop(position: Position, prospect: Prospect) -> tuple[Advice, tuple[Fraction, int, int]]:
    """By the share of safe replies, then by nearness to the target, then by a short walk."""
    game = play(position.game, prospect.push, prospect.card)
    paths, target = walks(game, quickest_graph()), game.target

    def merit(stop: Square) -> tuple[Fraction, int, int]:
        share = Fraction(prospect.safe[stop], prospect.replies)
        gap = abs(stop[0] - target[0]) + abs(stop[1] - target[1]) if target else game.board.size
        return share, 0 if share == 1 else -gap, -len(paths[stop])

    stop = max(paths, key=merit)
    move, safe = Turn(prospect.push, prospect.card, paths[stop]), prospect.safe[stop]
    return Advice(position, move, False, prospect.replies, safe, prospect.spoiler(stop)), merit(
        stop
    )
