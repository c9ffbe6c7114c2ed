"""Scrambles, as lines that the other commands read."""

from collections.abc import Iterator

from models.cube.moves import CubeCase, apply, compose
from models.cube.notation import spell
from models.cube.stickers import size_of
from solvers.cube.questions.scramble import Scrambles
from solvers.cube.views.drawing import draw_net
from solvers.display.figures import Figure, caption
from solvers.display.words import counted
from solvers.protocol import MOST_DRAWN, View


def _scrambled(case: CubeCase) -> str:
    return apply(compose(case.moves, size_of(len(case.colouring))), case.colouring)


class ScrambleView(View[Scrambles]):
    def title(self, answer: Scrambles) -> str:
        return counted(len(answer), "scramble")

    def text(self, answer: Scrambles) -> list[str]:
        return [spell(moves, size_of(len(colouring))) for colouring, moves in answer]

    def details(self, answer: Scrambles) -> dict[str, object]:
        return {"scrambles": self.text(answer), "facelets": list(map(_scrambled, answer))}

    def picture(self, answer: Scrambles) -> Iterator[Figure]:
        for line, case in zip(self.text(answer), answer.cases[:MOST_DRAWN], strict=False):
            yield from [caption(line), draw_net(_scrambled(case))]


VIEW = ScrambleView()
