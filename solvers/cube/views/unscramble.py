"""An unscrambled cube, or an impossible one, in words, as data and as a picture."""

from collections.abc import Iterator

from models.cube.colours import scheme
from models.cube.contest import in_words
from models.cube.moves import Colouring
from models.cube.notation import spell
from solvers.cube.engine.diagnosis import suspects
from solvers.cube.questions.unscramble import Outcome
from solvers.cube.views.drawing import draw_net
from solvers.cube.views.net import net_lines
from solvers.display.figures import Figure, caption
from solvers.display.styled import Line
from solvers.display.words import counted, wrapped
from solvers.protocol import View


def _grip(colouring: Colouring) -> str:
    up, front = (in_words(scheme(colouring)[face], colouring) for face in "UF")
    return f"Hold it with the {up} centre on top and the {front} centre in front."


class UnscrambleView(View[Outcome]):
    def title(self, answer: Outcome) -> str:
        if answer.moves is None:
            return "No turns can solve this cube."
        if not answer.moves:
            return "Already solved: 0 moves."
        return counted(len(answer.moves), "move") + (
            ", proven shortest." if answer.optimal else "."
        )

    def text(self, answer: Outcome) -> Iterator[Line]:
        net = net_lines(
            answer.colouring, suspects(answer.colouring), legend="is on a piece at fault"
        )
        if answer.moves:
            yield from [wrapped(spell(answer.moves)), "", _grip(answer.colouring), *net]
        if answer.faults:
            yield from [*(wrapped(fault, "- ") for fault in answer.faults), "", *net]
        if answer.suggestions:
            yield from ["", *map(wrapped, answer.suggestions)]

    def details(self, answer: Outcome) -> dict[str, object]:
        return {
            "moves": None if answer.moves is None else spell(answer.moves),
            "optimal": answer.optimal,
            "faults": list(answer.faults),
            "suggestions": list(answer.suggestions),
            "facelets": answer.colouring,
        }

    def picture(self, answer: Outcome) -> list[Figure]:
        marked = suspects(answer.colouring)
        net = draw_net(answer.colouring, marked).scaled(1.35)
        if answer.moves:
            moves = caption(spell(answer.moves), 18, net.width, font_weight="bold")
            return [moves, net, caption(_grip(answer.colouring), width=net.width)]
        legend = ["The pieces at fault have round stickers."] if marked else []
        notes = [*answer.faults, *legend, *answer.suggestions]
        return [net, *(caption(note, width=net.width) for note in notes)]


VIEW = UnscrambleView()
