"""A solution's verdict, stages and repairs, in words, as data and as a picture."""

from collections.abc import Iterator

from models.cube.moves import is_solved
from models.notation.cube.contest import in_colours, in_words
from models.notation.cube.names import spell
from solvers.cube.engine.milestones import Milestone
from solvers.cube.questions.check import Check
from solvers.cube.views.drawing import before_and_after, draw_titled_net
from solvers.cube.views.mending import describe_repair
from solvers.cube.views.net import net_lines
from solvers.cube.views.words import describe_goal
from solvers.display.figures import Figure, caption
from solvers.display.styled import Line
from solvers.display.words import entry
from solvers.protocol import View


def _colour(answer: Check, letter: str) -> str | None:
    shown = in_colours(answer.colouring)
    return in_words(shown[answer.colouring.index(letter)], shown) if letter else None


def _stage(answer: Check, stage: Milestone) -> str:
    last = spell(answer.moves[stage.after - 1 : stage.after], answer.size)
    when = f"after move {stage.after}, {last}" if stage.after else "from the start"
    if stage.name == "solved" and not is_solved(answer.after):
        return f"the whole cube {when}, but the moves go on"
    on = f" on {_colour(answer, stage.bottom)}"
    facing = f" with {_colour(answer, stage.front)} in front"
    held = {"solved": "", "eo": facing, "block": on + facing}.get(stage.name, on)
    return f"{stage.name}{held} {when}"


def _stage_keys(answer: Check, stage: Milestone) -> dict[str, object]:
    return {
        "name": stage.name,
        "after": stage.after,
        "colour": _colour(answer, stage.bottom),
        "front": _colour(answer, stage.front) if answer.size % 2 else None,
    }


def _facts(answer: Check) -> Iterator[tuple[str, list[str]]]:
    yield "Length", [", ".join(f"{n:,} {metric}" for metric, n in answer.lengths.items())]
    if answer.stages:
        yield "Stages", [_stage(answer, stage) for stage in answer.stages]
    if not answer.solved:
        if answer.left:
            yield "Left", [" ".join(map(repr, answer.left))]
        mends = [describe_repair(repair, answer.size) for repair in answer.repairs]
        yield "To mend", mends or ["no change of one move will do"]


class CheckView(View[Check]):
    def title(self, answer: Check) -> str:
        if goal := describe_goal(answer.goal):
            verdict = f"{'reaches' if answer.solved else 'does not reach'} {goal}"
        else:
            verdict = f"{'solves' if answer.solved else 'does not solve'} the cube"
        if answer.goal.auf:
            verdict += f", {'if' if answer.solved else 'even if'} the top layer may end turned"
        return f"This {verdict}."

    def text(self, answer: Check) -> Iterator[Line]:
        for label, lines in _facts(answer):
            yield from (entry("" if n else label, line) for n, line in enumerate(lines))
        if not answer.solved:
            yield from ["", *net_lines(answer.after, answer.wrong, legend="is wrong")]

    def details(self, answer: Check) -> dict[str, object]:
        keys = {
            "solved": answer.solved,
            "goal": answer.goal.name,
            "lengths": answer.lengths,
            "stages": [_stage_keys(answer, stage) for stage in answer.stages],
            "moves": spell(answer.moves, answer.size),
            "facelets": answer.after,
        }
        if not answer.solved:
            keys["left"] = list(map(repr, answer.left))
            keys["repairs"] = [spell(repair.moves, answer.size) for repair in answer.repairs]
        return keys

    def picture(self, answer: Check) -> Iterator[Figure]:
        wrong = answer.wrong
        after = draw_titled_net(
            "After: the round stickers are wrong" if wrong else "After", answer.after, wrong
        )
        yield before_and_after(draw_titled_net("Before", answer.colouring), after)
        yield from (caption(f"{label}: {'; '.join(lines)}") for label, lines in _facts(answer))
