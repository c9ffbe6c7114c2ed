"""A plan in words, as data and as a picture."""

from collections.abc import Iterator

from models.notation.maze import write_position
from solvers.display.figures import Figure, caption
from solvers.display.styled import Line
from solvers.display.words import counted, wrapped
from solvers.maze.questions.plan import Plan
from solvers.maze.views import turns
from solvers.maze.views.drawing import draw_scenes
from solvers.maze.views.scene import Scene
from solvers.protocol import View


def _steps(plan: Plan) -> Iterator[tuple[str, tuple[Scene, Scene]]]:
    for number, (turn, position) in enumerate(zip(plan.turns or (), plan.positions()), 1):  # noqa: B905
        words = f"Turn {number}. {turns.push_sentence(turn)} {turns.walk_sentence(turn)}"
        yield words, turns.scenes(position.game, turn)


class PlanView(View[Plan]):
    def title(self, answer: Plan) -> str:
        if answer.turns is None:
            return f"No plan within {counted(answer.ruled_out, 'turn')}."
        return f"The target can be reached in {counted(len(answer.turns), 'turn')}."

    def text(self, answer: Plan) -> Iterator[Line]:
        for words, scenes in _steps(answer):
            yield from ["", wrapped(words), "", *turns.boards(*scenes)]
        if answer.turns:
            yield from [turns.key(answer.position.game, "walk"), ""]
            if len(answer.turns) > 1:
                yield "This assumes that nobody else pushes. With an opponent, use `maze advise`."
            yield from ["The position after turn 1:", write_position(answer.positions()[1])]
        elif answer.ruled_out < answer.max_turns:
            yield f"The search spent its budget before it had tried all of {answer.ruled_out + 1}."

    def details(self, answer: Plan) -> dict[str, object]:
        moves = answer.turns and list(map(turns.as_data, answer.positions(), answer.turns))
        limits = {"max_turns": answer.max_turns, "ruled_out": answer.ruled_out}
        return {"turns": moves, **limits, "position": write_position(answer.position)}

    def picture(self, answer: Plan) -> list[Figure]:
        figures = []
        for words, scenes in _steps(answer):
            boards = draw_scenes(*scenes)
            figures += [caption(words, width=boards.width), boards]
        return figures or [draw_scenes(Scene("The board", answer.position.game))]
