"""An unscrambled cube, or an impossible one, in words, as data and as a picture."""

from models.cube.facelets import in_words
from models.cube.moves import Colouring, centres
from models.cube.net import net_lines
from models.cube.notation import spell
from models.cube.picture import draw_net
from models.drawing import Figure, caption
from models.words import counted, wrapped
from solvers.cube.diagnosis import suspects
from solvers.cube.unscrambler import Outcome


def headline(outcome: Outcome) -> str:
    if outcome.moves is None:
        return "No turns can solve this cube."
    if not outcome.moves:
        return "Already solved: 0 moves."
    return counted(len(outcome.moves), "move") + (", proven shortest." if outcome.optimal else ".")


def _grip(colouring: Colouring) -> str:
    up, front = (in_words(centres(colouring)[face], colouring) for face in "UF")
    return f"Hold it with the {up} centre on top and the {front} centre in front."


def explain(outcome: Outcome) -> str:
    marked = suspects(outcome.colouring)
    net = net_lines(outcome.colouring, marked)
    net[-1] += "   * is on a piece at fault" * bool(marked)
    if outcome.moves is not None:
        lines = [wrapped(spell(outcome.moves)), "", _grip(outcome.colouring), *net]
        return "\n".join(lines if outcome.moves else [])
    lines = [*(wrapped(fault, "- ") for fault in outcome.faults), "", *net]
    if outcome.suggestions:
        lines += ["", *map(wrapped, outcome.suggestions)]
    return "\n".join(lines)


def details(outcome: Outcome) -> dict[str, object]:
    return {
        "moves": None if outcome.moves is None else spell(outcome.moves),
        "optimal": outcome.optimal,
        "faults": outcome.faults,
        "suggestions": outcome.suggestions,
        "facelets": outcome.colouring,
    }


def picture(outcome: Outcome) -> list[Figure]:
    marked = suspects(outcome.colouring)
    net = draw_net(outcome.colouring, marked).scaled(1.35)
    if outcome.moves:
        moves = caption(spell(outcome.moves), 18, net.width, font_weight="bold")
        return [moves, net, caption(_grip(outcome.colouring), width=net.width)]
    notes = [
        *outcome.faults,
        *["The pieces at fault have round stickers."] * bool(marked),
        *outcome.suggestions,
    ]
    return [net, *(caption(note, width=net.width) for note in notes)]
