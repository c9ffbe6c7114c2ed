"""What some moves do to any puzzle."""

from collections.abc import Iterator
from textwrap import shorten

from models.notation.permutations import inverse, spell_look, spell_points, spell_word
from solvers.display.figures import Figure, caption
from solvers.display.words import WIDTH, counted, entry
from solvers.permutations.questions.analyze import PuzzleAnalysis
from solvers.permutations.views.drawing import draw_pieces
from solvers.protocol import View


def _cycles(answer: PuzzleAnalysis) -> list[str]:
    return spell_points(answer.element).replace("()", "").replace(")", ") ").split()


def _ending(answer: PuzzleAnalysis) -> str:
    if answer.solved:
        return "solved"
    look = answer.puzzle.look
    wrong = sum(here != home for here, home in zip(answer.after, look, strict=True))
    return f"with {wrong} of {counted(len(look), 'point')} wrong" if wrong else "unsolved"


def _facts(answer: PuzzleAnalysis) -> Iterator[tuple[str, str]]:
    puzzle = answer.puzzle
    yield "Ends", _ending(answer)
    yield "Cycles", " ".join(_cycles(answer)) or "none"
    if len(set(puzzle.look)) < len(puzzle.look):
        yield "Colours", spell_look(answer.after, puzzle)
    yield "Order", f"{answer.order:,}"
    yield "Inverse", shorten(spell_word(inverse(answer.moves), puzzle), 400) or "none"


class AnalysisView(View[PuzzleAnalysis]):
    def title(self, answer: PuzzleAnalysis) -> str:
        moves = spell_word(answer.moves, answer.puzzle)
        return moves if 0 < len(moves) <= WIDTH else counted(len(answer.moves), "move")

    def text(self, answer: PuzzleAnalysis) -> list[str]:
        return [entry(label, fact) for label, fact in _facts(answer)]

    def details(self, answer: PuzzleAnalysis) -> dict[str, object]:
        return {
            "moves": spell_word(answer.moves, answer.puzzle),
            "order": answer.order,
            "cycles": _cycles(answer),
            "inverse": spell_word(inverse(answer.moves), answer.puzzle),
            "solved": answer.solved,
            "colours": spell_look(answer.after, answer.puzzle),
            "points": [point + 1 for point in (~answer.element).array_form],
        }

    def picture(self, answer: PuzzleAnalysis) -> Iterator[Figure]:
        yield from draw_pieces(answer.puzzle, answer.element)
        yield from (caption(f"{label}: {fact}") for label, fact in _facts(answer))
