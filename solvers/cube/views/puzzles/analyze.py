"""What some moves do to any puzzle."""

from collections.abc import Iterator
from textwrap import shorten

from models.notation.permutations import inverse, spell_points, spell_word
from solvers.cube.questions.puzzles.analyze import Effect
from solvers.cube.views.puzzles import draw_pieces
from solvers.display.figures import Figure, caption
from solvers.display.words import WIDTH, counted, entry
from solvers.protocol import View


def _cycles(answer: Effect) -> list[str]:
    return spell_points(answer.element).replace("()", "").replace(")", ") ").split()


def _facts(answer: Effect) -> Iterator[tuple[str, str]]:
    puzzle = answer.puzzle
    wrong = sum(here != home for here, home in zip(answer.after, puzzle.look, strict=True))
    yield (
        "Ends",
        f"with {wrong} of {counted(len(puzzle.look), 'point')} wrong" if wrong else "solved",
    )
    yield "Cycles", " ".join(_cycles(answer)) or "none"
    yield "Order", f"{answer.order:,}"
    yield "Inverse", shorten(spell_word(inverse(answer.moves), puzzle), 400) or "none"


class EffectView(View[Effect]):
    def title(self, answer: Effect) -> str:
        moves = spell_word(answer.moves, answer.puzzle)
        return moves if 0 < len(moves) <= WIDTH else counted(len(answer.moves), "move")

    def text(self, answer: Effect) -> list[str]:
        return [entry(label, fact) for label, fact in _facts(answer)]

    def details(self, answer: Effect) -> dict[str, object]:
        return {
            "moves": spell_word(answer.moves, answer.puzzle),
            "order": answer.order,
            "cycles": _cycles(answer),
            "inverse": spell_word(inverse(answer.moves), answer.puzzle),
            "solved": answer.solved,
            "points": [point + 1 for point in (~answer.element).array_form],
        }

    def picture(self, answer: Effect) -> Iterator[Figure]:
        yield from draw_pieces(answer.puzzle, answer.element)
        yield from (caption(f"{label}: {fact}") for label, fact in _facts(answer))
