"""A plan in words, as data and as a picture."""

from collections.abc import Iterator
from typing import NamedTuple

from models.drawing import Figure, caption
from models.lettering import FAINT, paint
from models.maze.board import Game
from models.maze.picture import draw_scenes
from models.maze.scene import Scene
from models.words import counted, wrapped
from solvers.maze import turns
from solvers.maze.solver import Turn


class Plan(NamedTuple):
    game: Game
    turns: list[Turn] | None
    max_turns: int


def headline(plan: Plan) -> str:
    if plan.turns is None:
        return f"No plan within {counted(plan.max_turns, 'turn')}."
    return f"The target can be reached in {counted(len(plan.turns), 'turn')}."


def _steps(plan: Plan) -> Iterator[tuple[str, tuple[Scene, Scene]]]:
    game = plan.game
    for number, turn in enumerate(plan.turns or [], 1):
        before, after = turns.scenes(game, turn)
        words = f"Turn {number}. {turns.push_sentence(turn)} {turns.walk_sentence(turn)}"
        yield words, (before, after)
        game = after.game._replace(piece=turn.path[-1])


def explain(plan: Plan) -> str:
    blocks = [f"\n{wrapped(words)}\n\n{turns.boards(*scenes)}\n" for words, scenes in _steps(plan)]
    return "".join(blocks) + paint(turns.KEY + "walk", FAINT) * bool(blocks)


def details(plan: Plan) -> dict[str, object]:
    moves = list(map(turns.as_data, plan.turns)) if plan.turns else None
    return {"turns": moves, "max_turns": plan.max_turns}


def picture(plan: Plan) -> list[Figure]:
    figures = []
    for words, scenes in _steps(plan):
        boards = draw_scenes(*scenes)
        figures += [caption(words, width=boards.width), boards]
    return figures or [draw_scenes(Scene("The board", plan.game))]
