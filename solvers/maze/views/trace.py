"""Breadth-first search after each push: as a log, as data and on the board."""

from itertools import takewhile

import drawsvg as svg

from models.maze.board import Game
from models.maze.cards import FOUR_WAY
from models.maze.pushes import play
from models.notation.maze import square_name
from solvers.core.views import WIDTH, TraceView
from solvers.display.figures import BLUE, GOLD, INK, WHITE, Figure, text
from solvers.display.words import counted
from solvers.maze.engine.tracing import Step
from solvers.maze.questions.trace import MazeTrace
from solvers.maze.views.drawing import centre, draw_board
from solvers.maze.views.scene import Scene
from solvers.maze.views.turns import entry_name, openings


def _after(trace: MazeTrace, step: Step) -> Game:
    if step.card is None:
        return trace.game
    return play(trace.game._replace(spare=step.card), step.push, step.card)


def _is_relaxed(trace: MazeTrace, step: Step) -> bool:
    return step.card == FOUR_WAY and trace.game.spare != FOUR_WAY


class MazeTraceView(TraceView[MazeTrace]):
    def line(self, trace: MazeTrace, step: Step) -> tuple[int, str]:
        entry = square_name(step.push.entry)
        is_relaxed = _is_relaxed(trace, step)
        match step.kind:
            case "skip":
                return 0, f"skip the push at {entry}: it is too far away"
            case "try":
                card = "a four-way card" if is_relaxed else step.card or "the blank"
                return 0, f"push {card} in at {entry}"
            case "layer":
                return 1, f"{step.distance}: {' '.join(map(square_name, step.squares))}"
            case "exhausted" if _after(trace, step).target is None:
                return 1, "the target falls off"
            case "found" if is_relaxed:
                return 1, "found, if the real spare will do"
        return 1, step.kind

    def sentence(self, trace: MazeTrace, index: int) -> str:
        step = trace.steps[index]
        where = entry_name(step.push)
        is_relaxed = _is_relaxed(trace, step)
        match step.kind:
            case "skip":
                return f"Skip the push at {where}: it cannot join the piece to the target."
            case "try" if is_relaxed:
                return f"Push a four-way card in at {where}, in place of the spare."
            case "try":
                return f"Push the spare in at {where}, {openings(step.card or trace.game.spare)}."
            case "layer" if step.distance:
                squares = counted(len(step.squares), "square")
                steps = counted(step.distance, "step")
                return f"The frontier moves on to {squares}, {steps} from the piece."
            case "layer":
                return "The frontier starts at the piece."
            case "found" if is_relaxed:
                return "The four-way card reaches the target. Now for the real spare."
            case "found":
                return f"Found: the target is {counted(len(step.squares) - 1, 'step')} away."
        if _after(trace, step).target is None:
            return "The target fell off the board, so there is nothing to search for."
        failed = "no turning of the spare can win here" if is_relaxed else "this move fails"
        return f"The frontier is empty, so {failed}."

    def verdict(self, trace: MazeTrace) -> str:
        if trace.is_won:
            return "The search ends with a win: the target can be reached in one turn."
        return "The search ends with no win: every move fails."

    def data(self, trace: MazeTrace, step: Step) -> dict[str, object]:
        keys: dict[str, object] = {"entry": list(step.push.entry)}
        if step.card is not None:
            keys |= {"card": str(step.card), "relaxed": _is_relaxed(trace, step)}
        if step.kind == "layer":
            keys |= {"distance": step.distance, "squares": list(map(list, step.squares))}
        if step.kind == "found":
            keys["path"] = list(map(list, step.squares))
        return keys

    def frame(self, trace: MazeTrace, index: int) -> Figure:
        now = trace.steps[index]
        walk = now.squares if now.kind == "found" else ()
        since = takewhile(lambda step: step.kind not in ("try", "skip"), trace.steps[index::-1])
        layers = [step for step in since if step.kind == "layer"]
        region = {square for layer in layers for square in layer.squares}
        scene = Scene("", _after(trace, now), now.push, None, walk, region)
        board = draw_board(scene)
        for layer in layers:
            fill, ink, radius = (GOLD, INK, 14) if layer is now else (BLUE, WHITE, 12)
            for square in layer.squares:
                aside = 17 if square in (scene.game.piece, scene.game.target) else 0
                x, y = (n + aside for n in centre(square))
                board.elements.append(svg.Circle(x, y, radius, fill=fill, stroke=ink))
                board.elements.append(text(str(layer.distance), x, y, radius + 3, fill=ink))
        return board.scaled(max(WIDTH / board.width, 0.6))

    def highlights(self, trace: MazeTrace) -> list[int]:
        ends = [n for n, step in enumerate(trace.steps) if step.kind in ("found", "exhausted")]
        last = [n for n, step in enumerate(trace.steps) if step.kind == "try"][-1:]
        middle = [(start + len(trace.steps)) // 2 for start in last]
        return [*ends[:1], *last, *middle, len(trace.steps) - 1]
