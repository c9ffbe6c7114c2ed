"""IDA* in a cube's turns, with each view drawn on its net."""

from models.cube.algorithms import Algorithm
from models.cube.goals import BLANK
from models.cube.moves import apply, compose
from models.cube.stickers import size_of
from models.notation.cube.names import spell
from solvers.core.views import WIDTH
from solvers.cube.questions.trace import CubeTrace
from solvers.cube.views.drawing import draw_look, draw_net, masked
from solvers.display.figures import Figure, text
from solvers.permutations.engine.tracing import Step
from solvers.permutations.views.trace import SearchTraceView


class CubeTraceView(SearchTraceView[CubeTrace]):
    noun = "turn"

    def spelt(self, trace: CubeTrace, moves: Algorithm) -> str:
        return spell(moves, size_of(len(trace.colouring)))

    def named(self, view: str) -> str:
        return f"the {view} view"

    def position(self, trace: CubeTrace, step: Step) -> Figure:
        cube = apply(compose(step.moves, size_of(len(trace.colouring))), trace.colouring)
        if not step.view:
            net = draw_net(cube)
        elif len(set(step.look) - {BLANK}) == 1:  # this view cannot tell the colours apart
            net = draw_look(masked("Y" * len(cube), step.look))
        else:
            net = draw_look(masked(cube, step.look))
        name = self.named(step.view) if step.view else "the cube"
        title = text(name, WIDTH - 85, 228, 14, font_weight="bold")
        net = net.scaled(WIDTH / net.width)
        return net._replace(elements=[*net.elements, title])
