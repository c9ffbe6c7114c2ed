"""A cube answer in words, as data and as a picture."""

from itertools import groupby

from models.cube.contest import COLOUR_NAME, FACE_ORDER, MOVE_NAME, to_input_order
from models.cube.moves import centres, stickers_off
from models.cube.net import net_lines
from models.cube.notation import spell
from models.cube.picture import draw_titled_net
from models.cube.pieces import cycles
from models.cube.stickers import FACE_NAME, FACES, sticker_name
from models.drawing import Figure, arrow, caption, row
from models.lettering import BOLD, paint, side_by_side
from models.words import counted, entry
from solvers.cube.effects import cycle_lines
from solvers.cube.solver import CubeAnswer

_LABELS = {face: f"{number} {FACE_NAME[face]}" for number, face in enumerate(FACE_ORDER, 1)}


def _contest_moves(answer: CubeAnswer) -> str:
    return " ".join(MOVE_NAME[move] for move in answer.case.moves) or "none"


def explain(answer: CubeAnswer) -> str:
    before, moves = answer.case
    off = stickers_off(answer.after)
    nets = side_by_side(
        [paint("Before", BOLD), *net_lines(before, (), _LABELS)],
        [paint("After", BOLD), *net_lines(answer.after, off, _LABELS)],
        38,
    )
    lines = [nets, "", entry("Moves", _contest_moves(answer))]
    lines += [entry("Standard", spell(moves))] * bool(moves)
    lines += [*cycle_lines(answer.element), ""]
    if not off:
        return "\n".join([*lines, "Every face is of one colour."])
    lines.append(f"{counted(len(off), 'sticker')} (*) do not match the centre of their face:")
    for face, numbers in groupby(off, lambda number: FACES[number // 9]):
        where = f"face {_LABELS[face]}, {COLOUR_NAME[centres(answer.after)[face]]}:"
        lines.append(f"  {where:22}{' '.join(map(sticker_name, numbers))}")
    return "\n".join(lines)


def details(answer: CubeAnswer) -> dict[str, object]:
    return {
        "stickers": to_input_order(answer.after),
        "moves": spell(answer.case.moves),
        "cycles": list(map(repr, cycles(answer.element))),
        "off": list(map(sticker_name, stickers_off(answer.after))),
    }


def picture(answer: CubeAnswer) -> list[Figure]:
    before, moves = answer.case
    off = stickers_off(answer.after)
    first = draw_titled_net("Before", before, (), _LABELS)
    nets = row([first, arrow(), draw_titled_net("After", answer.after, off, _LABELS)], 14, 0.54)
    notes = [f"Moves: {_contest_moves(answer)}"]
    notes += [f"In standard notation: {spell(moves)}"] * bool(moves)
    notes += [f"The {len(off)} round stickers do not match the centre of their face."] * bool(off)
    return [nets, *(caption(note, width=nets.width) for note in notes)]
