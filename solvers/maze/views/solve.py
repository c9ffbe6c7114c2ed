"""A maze answer in words, as data and as a picture."""

from collections.abc import Iterator
from textwrap import wrap
from typing import NamedTuple

from models.maze.board import Game, Square
from models.maze.cards import turnings
from models.maze.pushes import Position, Push, Turn, play, pushes
from models.notation.maze import square_name, write_position
from solvers.display.figures import Figure, caption
from solvers.display.styled import Line
from solvers.display.words import WIDTH, counted, wrapped
from solvers.maze.engine.plain import walks
from solvers.maze.engine.verdicts import quickest_graph
from solvers.maze.questions.solve import MazeAnswer
from solvers.maze.views import turns
from solvers.maze.views.drawing import draw_scenes
from solvers.maze.views.scene import Scene
from solvers.protocol import View


class Try(NamedTuple):
    """How near a move lets the piece get, in rows plus columns."""

    gap: int
    turn: Turn
    region: set[Square]

    def outcome(self) -> str:
        nearest = square_name(self.turn.path[-1])
        if not self.gap:
            return f"gets to the target at {nearest}, but that is not among the winning turns"
        return f"gets no nearer than {nearest}, {counted(self.gap, 'square')} from the target"


def _best_try(game: Game, push: Push) -> Try | None:
    """None if the target falls off."""
    tries = []
    for card in turnings(game.spare):
        after = play(game, push, card)
        if (target := after.target) is None:
            continue
        paths = walks(after, quickest_graph())
        gap, _, end = min(
            (abs(r - target[0]) + abs(c - target[1]), len(paths[r, c]), (r, c)) for r, c in paths
        )
        tries.append(Try(gap, Turn(push, card, paths[end]), set(paths)))
    return min(tries, key=_badness, default=None)


def _badness(attempt: Try) -> tuple[int, int]:
    return attempt.gap, -len(attempt.region)


def _tries(position: Position) -> dict[Push, Try | None]:
    return {push: _best_try(position.game, push) for push in position.pushes()}


def _show_best(game: Game, tries: dict[Push, Try | None]) -> tuple[str, tuple[Scene, Scene]]:
    best = min(filter(None, tries.values()), key=_badness)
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
    for push in answer.position.pushes():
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
    tries = _tries(position)
    yield "At each entry, however the spare is turned:"
    for entry, push in pushes(position.game.board.size).items():
        if push not in tries:
            outcome = "it would undo the last push" if position.last else "it is not allowed"
        elif attempt := tries[push]:
            outcome = f"the piece {attempt.outcome()}"
        else:
            outcome = "the target falls off"
        yield f"  {square_name(entry)}  {outcome}"
    words, scenes = _show_best(position.game, tries)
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
        else:
            words, scenes = _show_best(answer.game, _tries(answer.position))
            words += " Dots mark where it can go."
        boards = draw_scenes(*scenes)
        return [boards, caption(words, width=boards.width)]
