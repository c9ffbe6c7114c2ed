"""Advice in words, as data and as a picture."""

from collections.abc import Iterator

from models.notation.maze import write_position
from solvers.display.figures import Figure, caption
from solvers.display.styled import Line
from solvers.display.words import wrapped
from solvers.maze.engine.plain import walks
from solvers.maze.questions.advise import Advice
from solvers.maze.views import turns
from solvers.maze.views.drawing import draw_scenes
from solvers.maze.views.scene import Scene
from solvers.protocol import View


def _move(answer: Advice) -> str:
    return f"{turns.push_sentence(answer.move)} {turns.walk_sentence(answer.move)}"


def _next_turn(answer: Advice) -> str:
    if answer.certain:
        return (
            "Whatever the opponent pushes, your next turn can reach the target. That holds against"
            " one opponent only: with more players, the pushes after theirs may spoil it."
        )
    spent = ""
    if not answer.complete:
        spent = "The search spent its budget before it had weighed every move. "
    if not answer.safe:
        return f"{spent}No move gives you a chance of the target next turn. This one gets nearest."
    assert answer.spoiler
    reply = f"{turns.entry_name(answer.spoiler.push)}, {turns.openings(answer.spoiler.card)}"
    return (
        f"{spent}After a safe reply, your next turn can reach the target, if nobody else pushes."
        f" One that spoils it is a push at {reply}."
    )


def _spoiled(answer: Advice) -> list[Scene]:
    if not answer.safe or not answer.spoiler:
        return []
    before, after = turns.scenes(answer.after.game, answer.spoiler)
    region = set(walks(after.game))
    return [
        before._replace(title="The spoiling reply"),
        after._replace(title="After it", region=region),
    ]


class AdviseView(View[Advice]):
    def title(self, answer: Advice) -> str:
        if answer.solved:
            return "You can win now."
        if answer.certain:
            return f"Certain against one opponent: all {answer.replies} replies are safe."
        verb = "are" if answer.safe > 1 else "is"
        return f"{answer.safe or 'None'} of {answer.replies} replies {verb} safe."

    def text(self, answer: Advice) -> Iterator[Line]:
        game = answer.position.game
        yield from [wrapped(_move(answer)), "", *turns.boards(*turns.scenes(game, answer.move))]
        yield turns.key(game, "walk")
        if not answer.solved:
            yield from ["", wrapped(_next_turn(answer))]
        yield from ["", "The position after your move:", write_position(answer.after)]

    def details(self, answer: Advice) -> dict[str, object]:
        keys = {
            "position": write_position(answer.position),
            "solved": answer.solved,
            "move": turns.as_data(answer.position, answer.move),
        }
        if answer.solved:
            return keys
        spoiler = answer.spoiler and turns.as_data(answer.after, answer.spoiler)
        counts = {"replies": answer.replies, "safe": answer.safe, "certain": answer.certain}
        return keys | counts | {"spoiler": spoiler, "complete": answer.complete}

    def picture(self, answer: Advice) -> Iterator[Figure]:
        boards = draw_scenes(*turns.scenes(answer.position.game, answer.move))
        yield from [caption(_move(answer), width=boards.width), boards]
        if not answer.solved:
            yield caption(_next_turn(answer), width=boards.width)
        if scenes := _spoiled(answer):
            yield draw_scenes(*scenes)
