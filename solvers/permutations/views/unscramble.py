"""What a search has found and ruled out, in words, as data and as a picture."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Any, TypeVar

from models.notation.permutations import spell_word
from solvers.display.figures import Figure, caption
from solvers.display.words import counted, wrapped
from solvers.permutations.engine.results import SearchResult
from solvers.permutations.questions.unscramble import PuzzleResult
from solvers.permutations.views import in_brackets
from solvers.permutations.views.drawing import draw_pieces
from solvers.protocol import MOST_DRAWN, View

ResultT = TypeVar("ResultT", bound=SearchResult[Any], contravariant=True)


class SearchResultView(View[ResultT]):
    """The title and the keys that every search's result has. A subclass fills in the phrases."""

    @abstractmethod
    def spelt(self, answer: ResultT) -> list[str]:
        """Each solution, in the puzzle's notation."""

    def refusal(self, answer: ResultT) -> str:
        return "No moves can solve this position."

    def goal(self, answer: ResultT) -> str:
        """Its name, unless it is the solved puzzle."""
        return ""

    def setup(self, answer: ResultT) -> str:
        """What comes before the moves that count, such as " after x"."""
        return ""

    def conditions(self, answer: ResultT) -> str:
        """What the length depends on, such as " in <R, U>"."""
        return ""

    def title(self, answer: ResultT) -> str:
        if answer.is_impossible:
            return self.refusal(answer)
        if not answer.solved:
            return f"No solution{self.conditions(answer)} was found before the search stopped."
        goal = self.goal(answer)
        if not answer.steps[0]:
            state = f"at {goal}" if goal else "solved"
            return f"Already {state}{self.setup(answer)}: 0 moves."
        length = counted(len(answer.steps[0]), "move")
        destination = f" to {goal}" if goal else ""
        proof = ", proven shortest" if answer.optimal else ""
        return f"{length}{self.conditions(answer)}{destination}{proof}."

    def details(self, answer: ResultT) -> dict[str, object]:
        solutions = self.spelt(answer)
        keys: dict[str, object] = {
            "moves": solutions[0] if solutions else None,
            "optimal": answer.optimal,
            "obstacles": list(answer.obstacles),
            "ruled_out": None if answer.is_impossible else answer.ruled_out,
            "undone": answer.is_undone,
        }
        if answer.asked:
            keys["solutions"] = solutions
            keys["complete"] = answer.is_complete
        return keys


def bounds(answer: SearchResult[Any]) -> Iterator[str]:
    """What the search has and has not proven."""
    if answer.is_undone:
        yield f"{'The first' if len(answer.steps) > 1 else 'This'} is just the scramble undone."
    if answer.is_impossible or answer.steps == ((),):
        return
    if not answer.optimal:
        doubt = "It may not be the shortest. " if answer.solved else ""
        advice = "" if answer.wants_proof else "; --shortest searches until it has a proof"
        yield f"{doubt}No solution has {counted(answer.ruled_out, 'move')} or fewer{advice}."
    if answer.is_complete:
        yield "There are no more solutions without moves to spare."
    elif answer.solved and len(answer.steps) < (answer.asked or 0):
        yield f"There are no others of up to {counted(answer.searched, 'move')}."
    elif answer.optimal and len(answer.steps[-1]) > answer.searched + 1:
        yield f"Solutions of over {counted(answer.searched, 'move')} may be missing from this list."


def with_lengths(answer: SearchResult[Any], lines: list[str]) -> list[str]:
    """A line for each solution. If there are several, each ends with its length."""
    if len(lines) == 1:
        return [line for line in lines if line]
    return [f"{line}  ({len(steps)})" for line, steps in zip(lines, answer.steps, strict=True)]


def _solution_lines(answer: PuzzleResult) -> list[str]:
    lines = [
        in_brackets(spell_word(step, answer.puzzle) for step in steps) for steps in answer.steps
    ]
    return with_lengths(answer, lines)


class PuzzleResultView(SearchResultView[PuzzleResult]):
    def spelt(self, answer: PuzzleResult) -> list[str]:
        return list(answer.solutions)

    def text(self, answer: PuzzleResult) -> Iterator[str]:
        return map(wrapped, [*_solution_lines(answer), *answer.obstacles, *bounds(answer)])

    def picture(self, answer: PuzzleResult) -> Iterator[Figure]:
        for line in _solution_lines(answer)[:MOST_DRAWN]:
            yield caption(line, 16, font_weight="bold")
        yield caption("The position to solve:")
        yield from draw_pieces(answer.puzzle, answer.element)
        yield from map(caption, [*answer.obstacles, *bounds(answer)])
