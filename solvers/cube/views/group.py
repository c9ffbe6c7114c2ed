"""The group that some algorithms generate, in words, as data and as a picture."""

from collections import Counter
from collections.abc import Callable, Iterator

from sympy import factorint

from models.cube.algorithms import Algorithm
from models.cube.moves import solved
from models.cube.notation import spell
from models.cube.pieces import KIND, cycles, pieces
from solvers.cube.questions.group import Subgroup
from solvers.cube.reader.given import Element
from solvers.cube.views.cycles import moves_text
from solvers.cube.views.drawing import draw_net
from solvers.display.figures import Figure, caption
from solvers.display.words import counted, entry, listed, wrapped
from solvers.protocol import View


def _text(
    element: Element, size: int, written: Callable[[Algorithm, int], str] = moves_text
) -> str:
    if isinstance(element, tuple):
        return written(element, size)
    return " ".join(map(repr, cycles(element))) or "none"


def _moving(answer: Subgroup) -> set[int]:
    return {sticker for element in answer.group.generators for sticker in element.support()}


def _facts(answer: Subgroup) -> Iterator[tuple[str, str]]:
    powers = [f"{p}^{n}" if n > 1 else f"{p}" for p, n in sorted(factorint(answer.order).items())]
    factors = "" if powers in ([], [str(answer.order)]) else f" = {' * '.join(powers)}"
    yield "Cube", f"{answer.size}x{answer.size}"
    yield "Order", f"{answer.order:,}{factors}"
    moving = _moving(answer)
    kinds = Counter(KIND[len(piece)] for piece in pieces(answer.size) if piece[0] in moving)
    yield (
        "Pieces",
        f"{listed([counted(n, kind) for kind, n in kinds.items()] or ['none'])} can move",
    )
    for moves in answer.asked:
        yield (
            "Contains",
            f"{_text(moves, answer.size)}: {'yes' if answer.contains(moves) else 'no'}",
        )


class GroupView(View[Subgroup]):
    def title(self, answer: Subgroup) -> str:
        return wrapped(f"<{', '.join(_text(moves, answer.size) for moves in answer.generators)}>")

    def text(self, answer: Subgroup) -> list[str]:
        return [entry(label, fact) for label, fact in _facts(answer)]

    def details(self, answer: Subgroup) -> dict[str, object]:
        keys: dict[str, object] = {"order": answer.order, "size": answer.size}
        if answer.asked:
            keys["contains"] = answer.contains(answer.asked[-1])
        if len(answer.asked) > 1:
            keys["asked"] = [
                {"moves": _text(moves, answer.size, spell), "contains": answer.contains(moves)}
                for moves in answer.asked
            ]
        return keys

    def picture(self, answer: Subgroup) -> list[Figure]:
        net = draw_net(solved(answer.size), _moving(answer)).scaled(1.35)
        notes = [
            "Round stickers can move.",
            *(f"{label}: {fact}" for label, fact in _facts(answer)),
        ]
        return [net, *(caption(note, width=net.width) for note in notes)]


VIEW = GroupView()
