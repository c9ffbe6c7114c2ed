"""A maze answer in words, as data and as a picture."""

from typing import NamedTuple

import networkx as nx

from models.drawing import Figure, caption
from models.lettering import FAINT, paint
from models.maze.board import PUSHES, Game, Push, Square, play
from models.maze.cards import turnings
from models.maze.graph import board_graph
from models.maze.notation import square_name
from models.maze.picture import draw_scenes
from models.maze.scene import Scene
from models.words import counted, wrapped
from solvers.maze import turns
from solvers.maze.solver import MazeAnswer, Turn


class Try(NamedTuple):
    """How near a move lets the piece get, in rows plus columns."""

    gap: int
    turn: Turn
    region: set[Square]

    def outcome(self) -> str:
        nearest = square_name(self.turn.path[-1])
        return f"gets no nearer than {nearest}, {counted(self.gap, 'square')} from the target"


def best_try(game: Game, push: Push) -> Try | None:
    """None if the target falls off."""
    tries = []
    for card in turnings(game.spare):
        board, _, piece, target = play(game, push, card)
        if target is None:
            return None
        paths = nx.single_source_shortest_path(board_graph(board), piece)
        gap, _, end = min(
            (abs(r - target[0]) + abs(c - target[1]), len(paths[r, c]), (r, c)) for r, c in paths
        )
        tries.append(Try(gap, Turn(push, card, tuple(paths[end])), set(paths)))
    return min(tries, key=_badness)


def _badness(attempt: Try) -> tuple[int, int]:
    return attempt.gap, -len(attempt.region)


def _tries(game: Game) -> dict[Square, Try | None]:
    return {entry: best_try(game, push) for entry, push in PUSHES.items()}


def _show_best(game: Game, tries: dict[Square, Try | None]) -> tuple[str, tuple[Scene, Scene]]:
    best = min(filter(None, tries.values()), key=_badness)
    before, after = turns.scenes(game, best.turn)
    words = f"The best try: {turns.push_sentence(best.turn)} The piece {best.outcome()}."
    return words, (before, after._replace(walk=(), region=best.region))


def explain(answer: MazeAnswer) -> str:
    return "\n".join(_explain_win(answer) if answer.solved else _explain_loss(answer.game))


def _explain_win(answer: MazeAnswer) -> list[str]:
    best, *others = answer.moves()
    lines = [turns.push_sentence(best), wrapped(turns.walk_sentence(best)), ""]
    lines += [turns.boards(*turns.scenes(answer.game, best)), paint(turns.KEY + "walk", FAINT), ""]
    if not others:
        return [*lines, "No other move wins."]
    lines.append(f"{counted(len(others), 'other winning move')}, by entry and open sides:")
    for entry, push in PUSHES.items():
        steps = {turn.card: len(turn.path) - 1 for turn in others if turn.push is push}
        ways = [f"{card or 'none'} ({counted(n, 'step')})" for card, n in steps.items()]
        lines += [f"  {square_name(entry)}  {', '.join(ways)}"] * bool(ways)
    return lines


def _explain_loss(game: Game) -> list[str]:
    tries = _tries(game)
    lines = ["At each entry, however the spare is turned:"]
    for entry, attempt in tries.items():
        outcome = f"the piece {attempt.outcome()}" if attempt else "the target falls off"
        lines.append(f"  {square_name(entry)}  {outcome}")
    words, scenes = _show_best(game, tries)
    key = paint(turns.KEY + "where the piece can go", FAINT)
    return [*lines, "", wrapped(words), "", turns.boards(*scenes), key]


def details(answer: MazeAnswer) -> dict[str, object]:
    return {"moves": list(map(turns.as_data, answer.moves()))}


def picture(answer: MazeAnswer) -> list[Figure]:
    if answer.solved:
        best = answer.moves()[0]
        words = f"{turns.push_sentence(best)} {turns.walk_sentence(best)}"
        scenes = turns.scenes(answer.game, best)
    else:
        words, scenes = _show_best(answer.game, _tries(answer.game))
        words += " Dots mark where it can go."
    boards = draw_scenes(*scenes)
    return [boards, caption(words, width=boards.width)]
