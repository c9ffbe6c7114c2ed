"""The answer for a user's own Puzzle, put together from the views of its search and its group."""

from collections.abc import Iterator

from models.notation.permutations import spell_points, spell_word
from solvers.core.general import ModelView
from solvers.display.figures import Figure, caption
from solvers.display.words import columns, counted, wrapped
from solvers.permutations.questions.group import Subgroup
from solvers.permutations.questions.solve import PermutationAnswer
from solvers.permutations.questions.unscramble import PuzzleResult
from solvers.permutations.views.drawing import draw_rows
from solvers.permutations.views.group import SubgroupView
from solvers.permutations.views.unscramble import PuzzleResultView

_MOST_STATES = 100  # in text


def _remarks(answer: PermutationAnswer) -> list[str]:
    """What the search's own view does not say."""
    if answer.result is None:
        return list(answer.reasons)
    remarks = [reason for reason in answer.reasons if reason not in answer.result.obstacles]
    return remarks if answer.complete is None else [*remarks, answer.counted]


def _states(answer: PermutationAnswer, result: PuzzleResult) -> Iterator[str]:
    moves = [spell_word(step, result.puzzle) for step in result.steps[0]]
    labels = ["Start", *(f"{number}. {move}" for number, move in enumerate(moves, 1))]
    rows = list(zip(labels, answer.shown or answer.states, strict=True))
    if any("\n" in state for state in answer.shown):
        for label, state in rows[:_MOST_STATES]:
            yield from (label, *(f"  {line}" for line in state.splitlines()))
    else:
        yield from columns(rows[:_MOST_STATES])
    if len(rows) > _MOST_STATES:
        yield f"... and {counted(len(rows) - _MOST_STATES, 'more move')}, which --json has."


class PermutationView(ModelView[PermutationAnswer]):
    def text(self, answer: PermutationAnswer) -> Iterator[str]:
        if answer.result:
            yield from PuzzleResultView().text(answer.result)
        elif answer.group:
            yield from SubgroupView[Subgroup]().text(answer.group)
        yield from map(wrapped, _remarks(answer))
        if answer.result and answer.states:
            yield ""
            moves = answer.result.puzzle.named
            yield from columns([(f"Move {name}", spell_points(move)) for name, move in moves])
            yield ""
            yield from _states(answer, answer.result)

    def details(self, answer: PermutationAnswer) -> dict[str, object]:
        keys = super().details(answer)
        if answer.complete is not None:
            keys |= {"count": answer.count, "complete": answer.complete}
        if answer.group:
            keys["order"] = answer.group.order if answer.group.is_proven else None
        if answer.result:
            # Both a list and a count can be `complete`. With both, the key is the count's.
            keys = keys | PuzzleResultView().details(answer.result) | keys
        if answer.states:
            keys["states"] = list(answer.states)
        return keys

    def picture(self, answer: PermutationAnswer) -> Iterator[Figure]:
        if answer.result:
            yield from PuzzleResultView().picture(answer.result)
        elif answer.group:
            puzzle = answer.group.puzzle
            yield from draw_rows(puzzle, puzzle.compose(()))
            yield from SubgroupView[Subgroup]().picture(answer.group)
        yield from map(caption, _remarks(answer))
