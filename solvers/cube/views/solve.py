"""A cube answer in words, as data and as a picture."""

from collections.abc import Iterator
from itertools import groupby

from models.cube.colours import scheme, stickers_off
from models.cube.pieces import cycles
from models.cube.stickers import FACE_NAME, size_of, sticker_name
from models.notation.cube.contest import FACE_ORDER, contest_moves, in_words, to_input_order
from models.notation.cube.names import spell
from solvers.cube.questions.solve import CubeAnswer
from solvers.cube.views.drawing import before_and_after, draw_titled_net
from solvers.cube.views.net import net_lines
from solvers.cube.views.words import cycle_lines, moves_text
from solvers.display.figures import Figure, caption
from solvers.display.styled import BOLD, Line, paint, side_by_side
from solvers.display.words import counted, entry, wrapped
from solvers.protocol import View

_LABELS = {face: f"{number} {FACE_NAME[face]}" for number, face in enumerate(FACE_ORDER, 1)}


def _spellings(answer: CubeAnswer) -> dict[str, str]:
    """The contest's if it has one, and the cubers'."""
    standard = moves_text(answer.case.moves, size_of(len(answer.after)))
    contest = contest_moves(answer.case.moves)
    return {"Moves": " ".join(contest), "Standard": standard} if contest else {"Moves": standard}


def _off(answer: CubeAnswer) -> list[str]:
    return [sticker_name(n, size_of(len(answer.after))) for n in stickers_off(answer.after)]


class SolveView(View[CubeAnswer]):
    def title(self, answer: CubeAnswer) -> str:
        return answer.verdict

    def text(self, answer: CubeAnswer) -> Iterator[Line]:
        before = [paint("Before", BOLD), *net_lines(answer.case.colouring, (), _LABELS)]
        after = [
            paint("After", BOLD),
            *net_lines(answer.after, stickers_off(answer.after), _LABELS),
        ]
        yield from side_by_side(before, after, 38) if max(map(len, before)) < 38 else before + after
        yield from ["", *(entry(*spelling) for spelling in _spellings(answer).items())]
        yield from [*cycle_lines(answer.element), ""]
        if not _off(answer):
            yield "Every face is of one colour."
            return
        yield f"{counted(len(_off(answer)), 'sticker')} (*) do not match the centre of their face:"
        for face, names in groupby(_off(answer), lambda name: name[0]):
            where = f"face {_LABELS[face]}, {in_words(scheme(answer.after)[face], answer.after)}:"
            yield wrapped(" ".join(names), f"  {where:22}")

    def details(self, answer: CubeAnswer) -> dict[str, object]:
        return {
            "solved": answer.solved,
            "verdict": answer.verdict,
            "stickers": to_input_order(answer.after),
            "moves": spell(answer.case.moves, size_of(len(answer.after))),
            "cycles": list(map(repr, cycles(answer.element))),
            "off": _off(answer),
        }

    def picture(self, answer: CubeAnswer) -> list[Figure]:
        off = stickers_off(answer.after)
        first = draw_titled_net("Before", answer.case.colouring, (), _LABELS)
        nets = before_and_after(first, draw_titled_net("After", answer.after, off, _LABELS))
        labels = {"Moves": "Moves", "Standard": "In standard notation"}
        notes = [f"{labels[label]}: {moves}" for label, moves in _spellings(answer).items()]
        if off:
            notes.append(f"The {len(off)} round stickers do not match the centre of their face.")
        return [nets, *(caption(note, width=nets.width) for note in notes)]
