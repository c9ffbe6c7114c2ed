"""A maze answer in words, as data and as a picture."""

from collections.abc import Iterable, Iterator
from textwrap import wrap
from typing import NamedTuple

from models.maze.board import Game, Square, distance
from models.maze.graph import GraphOf
from models.maze.pushes import Move, Position, Push, Turn, play, pushes
from models.notation.maze import square_name, write_position
from solvers.display.figures import Figure, caption
from solvers.display.styled import Line
from solvers.display.words import WIDTH, counted, wrapped
from solvers.maze import shortcuts
from solvers.maze.engine.plain import walks
from solvers.maze.questions.solve import MazeAnswer
from solvers.maze.views import turns
from solvers.maze.views.drawing import draw_scenes
from solvers.maze.views.scene import Scene
from solvers.protocol import View


class Attempt(NamedTuple):
    """How near a move lets the piece get, in rows plus columns."""

    gap: int
    turn: Turn
    region: set[Square]

    def outcome(self) -> str:
        nearest = square_name(self.turn.path[-1])
        if not self.gap:
            return f"gets to the target at {nearest}, but that is not among the winning turns"
        return f"gets no nearer than {nearest}, {counted(self.gap, 'square')} from the target"


def _attempt(game: Game, move: Move, graph_of: GraphOf) -> Attempt | None:
    """None if the target falls off."""
    after = play(game, *move)
    if (target := after.target) is None:
        return None
    paths = walks(after, graph_of)
    end = min(paths, key=lambda stop: (distance(stop, target), len(paths[stop]), stop))
    return Attempt(distance(end, target), Turn(*move, paths[end]), set(paths))


def _best(attempts: Iterable[Attempt | None]) -> Attempt | None:
    """The nearest, and of those the one that reaches most squares."""
    return min(filter(None, attempts), key=lambda each: (each.gap, -len(each.region)), default=None)


def _best_attempts(position: Position) -> dict[Push, Attempt | None]:
    """For each push that is allowed."""
    graph_of = shortcuts.graph_builder(position)
    attempts: dict[Push, list[Attempt | None]] = {}
    for push, card in position.moves():
        attempts.setdefault(push, []).append(_attempt(position.game, (push, card), graph_of))
    return {push: _best(some) for push, some in attempts.items()}


def _show_attempt(game: Game, best: Attempt) -> tuple[str, tuple[Scene, Scene]]:
    before, after = turns.scenes(game, best.turn)
    words = f"The best try: {turns.push_sentence(best.turn)} The piece {best.outcome()}."
    return words, (before, after._replace(walk=(), region=best.region))


def _win(answer: MazeAnswer) -> Iterator[Line]:
    best, *others = answer.moves()
    yield from [wrapped(turns.push_sentence(best)), wrapped(turns.walk_sentence(best)), ""]
    yield from turns.boards(*turns.scenes(answer.game, best))
    yield from [turns.key(answer.game, "walk"), ""]
    heading = f"{counted(len(others), 'other winning move')}, by entry and open sides:"
    yield heading if others else "No other move wins."
    for push in turns.allowed_pushes(answer.position):
        steps = {turn.card: len(turn.path) - 1 for turn in others if turn.push == push}
        if ways := [f"{card or 'none'} ({counted(n, 'step')})" for card, n in steps.items()]:
            yield wrapped(", ".join(ways), f"  {square_name(push.entry)}  ")
    yield from ["", "The position after that move:", *_folded(answer.position.after(best))]


def _folded(position: Position) -> list[str]:
    """A line end splits rows as a slash does, so this fits the page and can still be pasted."""
    board, settings = write_position(position).split(" ", 1)
    rows = wrap(board.replace("/", " "), WIDTH, break_long_words=False, break_on_hyphens=False)
    return [*(line.replace(" ", "/") for line in rows), settings]


def _loss(position: Position) -> Iterator[Line]:
    attempts = _best_attempts(position)
    every = pushes(position.game.board.size)
    yield "At each entry, however the spare is turned:"
    for entry, push in every.items():
        if attempt := attempts.get(push):
            outcome = f"the piece {attempt.outcome()}"
        elif push in attempts:
            outcome = "the target falls off"
        elif position.last and push.undoes(every[position.last]):
            outcome = "it would undo the last push"
        else:
            outcome = "it is not allowed"
        yield f"  {square_name(entry)}  {outcome}"
    if best := _best(attempts.values()):
        words, scenes = _show_attempt(position.game, best)
        yield from ["", wrapped(words), "", *turns.boards(*scenes)]
        yield turns.key(position.game, "where the piece can go")


class SolveView(View[MazeAnswer]):
    def title(self, answer: MazeAnswer) -> str:
        return answer.verdict

    def text(self, answer: MazeAnswer) -> Iterator[Line]:
        return _win(answer) if answer.solved else _loss(answer.position)

    def details(self, answer: MazeAnswer) -> dict[str, object]:
        moves = [turns.as_data(answer.position, turn) for turn in answer.moves()]
        return {"solved": answer.solved, "verdict": answer.verdict, "moves": moves}

    def picture(self, answer: MazeAnswer) -> list[Figure]:
        if answer.solved:
            best = answer.moves()[0]
            words = f"{turns.push_sentence(best)} {turns.walk_sentence(best)}"
            scenes = turns.scenes(answer.game, best)
        elif attempt := _best(_best_attempts(answer.position).values()):
            words, scenes = _show_attempt(answer.game, attempt)
            words += " Dots mark where it can go."
        else:  # a subclass may allow no move that keeps the target on the board
            return [draw_scenes(Scene("The board", answer.game))]
        boards = draw_scenes(*scenes)
        return [boards, caption(words, width=boards.width)]
