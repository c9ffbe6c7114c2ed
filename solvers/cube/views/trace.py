"""IDA*, as a log, as data and as pictures of the view that cuts each branch."""

import drawsvg as svg

from models.cube.goals import BLANK
from models.cube.moves import apply, compose
from models.cube.stickers import size_of
from models.notation.cube.names import spell
from solvers.core.views import WIDTH, TraceView
from solvers.cube.engine.tracing import Step
from solvers.cube.questions.trace import CubeTrace
from solvers.cube.views.drawing import draw_look, draw_net, masked
from solvers.display.figures import BLUE, INK, MUTED, RED, Figure, column, stroke, text
from solvers.display.words import counted

_ROW = 20  # its height
_LEFT = 66  # room for the rows' labels
_MADE = "#a5d2f7"


def _spelt(trace: CubeTrace, step: Step) -> str:
    return spell(step.moves, size_of(len(trace.colouring)))


def _bars(trace: CubeTrace, step: Step) -> Figure:
    """A block for each turn made, and then for each that a view still needs, against the bound."""
    longest = max(8, trace.steps[-1].bound + 2)
    pitch = (WIDTH - _LEFT - 4) / longest
    height = _ROW * (len(trace.views) + 2)
    made = step.moves
    elements = [text("made", 0, 1.5 * _ROW, 12, text_anchor="start")]

    def block(across: int, down: int, colour: str) -> None:
        x, y = _LEFT + across * pitch + 1, down * _ROW + 2
        elements.append(svg.Rectangle(x, y, pitch - 2, _ROW - 4, rx=3, fill=colour))

    for n, move in enumerate(made):
        block(n, 1, _MADE)
        name = spell([move], size_of(len(trace.colouring)))
        elements.append(text(name, _LEFT + (n + 0.5) * pitch, 1.5 * _ROW, 12))
    for down, (view, distance) in enumerate(zip(trace.views, step.distances, strict=True), 2):
        ink = RED if view == step.view else INK
        elements.append(
            text(f"{view} {distance}", 0, (down + 0.5) * _ROW, 12, text_anchor="start", fill=ink)
        )
        for n in range(len(made), min(len(made) + distance, longest)):
            block(n, down, RED if n >= step.bound else MUTED)
    x = _LEFT + step.bound * pitch
    elements.append(stroke(f"M{x:g} {_ROW}V{height}", BLUE, 2))
    elements.append(text(f"bound {step.bound}", x, 10, 12, fill=BLUE, font_weight="bold"))
    return Figure(WIDTH, height, elements)


class CubeTraceView(TraceView[CubeTrace]):
    def line(self, trace: CubeTrace, step: Step) -> tuple[int, str]:
        if step.kind == "bound":
            return 0, f"Bound {step.bound}"
        _, _, last = _spelt(trace, step).rpartition(" ")
        left = step.bound - len(step.moves)
        outcome = {
            "cut": f"cut: {step.view} needs {max(step.distances, default=0)}, with {left} left",
            "dead end": "not at the goal",
            "solution": f"solution: {_spelt(trace, step) or 'no moves'}",
        }
        return len(step.moves), f"{last:3} {outcome.get(step.kind, '')}".rstrip()

    def sentence(self, trace: CubeTrace, index: int) -> str:
        step = trace.steps[index]
        moves = _spelt(trace, step)
        left = step.bound - len(step.moves)
        match step.kind:
            case "bound" if index:
                return f"No solution has {counted(step.bound - 1, 'turn')}, so raise the bound."
            case "bound":
                return f"The bound starts at {step.bound}, the most that any view needs."
            case "try":
                return f"Go on from {moves}: no view needs more than the {left} left."
            case "cut":
                needs = counted(max(step.distances), "more turn")
                return f"Cut {moves}: the {step.view} view needs {needs}, with {left} left."
            case "dead end":
                return f"{moves or 'Doing nothing'} reaches the bound, but not the goal."
        return f"{moves or 'Doing nothing'} is a solution, and none is shorter."

    def data(self, trace: CubeTrace, step: Step) -> dict[str, object]:
        distances = dict(zip(trace.views, step.distances, strict=True))
        keys = {"bound": step.bound, "moves": _spelt(trace, step), "distances": distances}
        return keys | ({"view": step.view} if step.view else {})

    def frame(self, trace: CubeTrace, index: int) -> Figure:
        step = trace.steps[index]
        cube = apply(compose(step.moves, size_of(len(trace.colouring))), trace.colouring)
        if not step.view:
            net = draw_net(cube)
        elif len(set(step.look) - {BLANK}) == 1:  # this view cannot tell the colours apart
            net = draw_look(masked("Y" * len(cube), step.look))
        else:
            net = draw_look(masked(cube, step.look))
        title = text(
            f"the {step.view} view" if step.view else "the cube",
            WIDTH - 85,
            228,
            14,
            font_weight="bold",
        )
        net = net.scaled(WIDTH / net.width)
        return column([_bars(trace, step), net._replace(elements=[*net.elements, title])], 4)

    def highlights(self, trace: CubeTrace) -> list[int]:
        marks = [step.view or step.kind for step in trace.steps]
        cuts = sorted(marks.index(view) for view in trace.views if view in marks)[:2]
        return [0, *cuts, marks.index("solution") if "solution" in marks else len(marks) - 1]
