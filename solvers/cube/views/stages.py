"""A method's solution, as cubers write one: a line for each stage."""

import re
from collections.abc import Iterator, Sequence

from models.cube.algorithms import Algorithm
from models.cube.colours import scheme
from models.cube.moves import Colouring, apply, compose
from models.notation.cube.contest import in_colours, in_words
from models.notation.cube.names import spell
from solvers.core.errors import printable
from solvers.cube.questions._problem import CubeResult
from solvers.cube.views.drawing import draw_look, masked
from solvers.display.figures import Figure, caption, column, row
from solvers.display.words import WIDTH
from solvers.permutations.views import in_brackets

_ABREAST = 3
_PIECE = re.compile(r"\b[URFDLB]{2,3}\b")


def bracketed(steps: Sequence[Algorithm], size: int) -> str:
    """The steps on one line, with brackets round each algorithm."""
    return in_brackets(spell(moves, size) for moves in steps)


def stage_names(answer: CubeResult) -> list[str]:
    """With each piece called by its colours, as in "cross edge white-green"."""
    start = cube = apply(compose(answer.grip, answer.size), in_colours(answer.colouring))
    names = []
    for stage in answer.stages:
        cube = apply(compose(stage.moves, answer.size), cube)
        pieces = _by_colour(stage.part, cube if stage.goal.any_colours else start)
        names.append(stage.name.removesuffix(stage.part) + pieces)
    return names


def _by_colour(goal: str, cube: Colouring) -> str:
    colours = str.maketrans(scheme(cube))
    return _PIECE.sub(lambda piece: in_words(piece[0].translate(colours), cube), goal)


def stage_lines(answer: CubeResult) -> Iterator[str]:
    """A long one is folded so that it can still be pasted."""
    if answer.grip:
        yield f"{spell(answer.grip, answer.size)} // inspection"
    for stage, name in zip(answer.stages, stage_names(answer), strict=True):
        line = ""
        comment = f"// {printable(name)}{'' if stage.steps else ': done already'}"
        for part in [*(bracketed([moves], answer.size) for moves in stage.steps), comment]:
            if line and len(line) + len(part) >= WIDTH:
                yield line
                line = ""
            line += f" {part}" if line else part
        yield line


def stage_keys(answer: CubeResult) -> Iterator[dict[str, object]]:
    for number, stage in enumerate(answer.stages):
        inspection = answer.grip if number == 0 else ()
        moves = spell(inspection + stage.moves, answer.size)
        steps = [spell(each, answer.size) for each in stage.steps]
        yield {"name": stage.name, "moves": moves, "optimal": stage.optimal, "steps": steps}


def stage_pictures(answer: CubeResult) -> Iterator[Figure]:
    """The cube after each stage, with only what has been built in colour."""
    cube: Colouring = apply(compose(answer.grip, answer.size), answer.colouring)
    start = f"Start, and turn it by {spell(answer.grip, answer.size)}"
    figures = [_panel(start if answer.grip else "Start", answer.colouring, "")]
    names = stage_names(answer)
    for number, (stage, name) in enumerate(zip(answer.stages, names, strict=True), 1):
        cube = apply(compose(stage.moves, answer.size), cube)
        look = masked(cube, stage.goal.wanted)
        moves = bracketed(stage.steps, answer.size) or "done already"
        figures.append(_panel(f"{number}. {name}", look, moves))
    for first in range(0, len(figures), _ABREAST):
        yield row(figures[first : first + _ABREAST], 24)


def _panel(title: str, look: Colouring, moves: str) -> Figure:
    net = draw_look(look).scaled(0.7)
    parts = caption(title, 15, net.width, font_weight="bold"), net, caption(moves, 13, net.width)
    return column(parts, 4)._replace(width=net.width)
