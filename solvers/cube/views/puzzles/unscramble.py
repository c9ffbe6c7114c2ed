"""The way to solve any puzzle, or why there is none."""

from collections.abc import Iterator

from models.notation.permutations import spell_word
from solvers.cube.questions.puzzles.unscramble import Solution
from solvers.cube.views.found import bounds, with_lengths
from solvers.cube.views.puzzles import draw_pieces
from solvers.cube.views.words import in_brackets
from solvers.display.figures import Figure, caption
from solvers.display.words import counted, wrapped
from solvers.protocol import MOST_DRAWN, View


def _lines(answer: Solution) -> list[str]:
    spelt = ([spell_word(word, answer.puzzle) for word in steps] for steps in answer.steps)
    return with_lengths(answer, list(map(in_brackets, spelt)))


class SolutionView(View[Solution]):
    def title(self, answer: Solution) -> str:
        if answer.obstacles:
            return "No moves can solve this position."
        if not answer.steps:
            return "No solution was found before the search stopped."
        if not answer.steps[0]:
            return "Already solved: 0 moves."
        proof = ", proven shortest" if answer.optimal else ""
        return f"{counted(len(answer.steps[0]), 'move')}{proof}."

    def text(self, answer: Solution) -> Iterator[str]:
        lines = _lines(answer)
        return map(wrapped, [*lines, *answer.obstacles, *bounds(answer)])

    def details(self, answer: Solution) -> dict[str, object]:
        return {
            "moves": answer.moves,
            "optimal": answer.optimal,
            "obstacles": list(answer.obstacles),
            "ruled_out": None if answer.obstacles else answer.ruled_out,
            "undone": answer.is_undone,
        } | ({"solutions": list(answer.solutions)} if answer.asked else {})

    def picture(self, answer: Solution) -> Iterator[Figure]:
        for line in _lines(answer)[:MOST_DRAWN]:
            yield caption(line, 16, font_weight="bold")
        yield caption("The position to solve:")
        yield from draw_pieces(answer.puzzle, answer.element)
        yield from map(caption, [*answer.obstacles, *bounds(answer)])
