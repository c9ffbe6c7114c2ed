"""A user's own Puzzle, with or without a position, answered within one limit of time."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate
from operator import mul
from typing import Any

from models.notation.permutations import spell_look
from models.permutations import Puzzle
from solvers.core.answers import view_of
from solvers.core.errors import ModelError, UserError, note
from solvers.core.general import USUAL_SECONDS, ModelAnswer, Request
from solvers.display.words import counted
from solvers.permutations.engine.results import Interrupted, SearchOptions
from solvers.permutations.questions.group import PuzzleGroup, Subgroup
from solvers.permutations.questions.trace import PuzzleTrace
from solvers.permutations.questions.unscramble import PuzzleProblem, PuzzleResult, pose
from solvers.permutations.reader.puzzles import read_puzzle
from solvers.permutations.shortcuts import require_searchable


@dataclass(frozen=True, kw_only=True)
class PermutationAnswer(ModelAnswer):
    """What the search found, if there was a position, and the group, if it was counted."""

    kind = "permutations"
    view = "solvers.permutations.views.solve:PermutationView"

    result: PuzzleResult | None = None
    group: Subgroup | None = None
    states: tuple[str, ...] = ()  # if explained: the colours at the start, and after each move
    shown: tuple[str, ...] = ()  # the same by the user's `show`, if there is one

    @property
    def moves(self) -> str | None:
        return self.result.moves if self.result else None

    @property
    def optimal(self) -> bool:
        return self.result is not None and self.result.optimal

    @property
    def trace(self) -> PuzzleTrace | None:
        return self.result.trace if self.result else None

    @property
    def verdict(self) -> str:
        return view_of(self.result).title(self.result) if self.result else self.counted

    @property
    def counted(self) -> str:
        """The count, as a sentence."""
        if self.count is None:
            return "The number of positions is not known."
        return f"{'' if self.complete else 'At least '}{counted(self.count, 'position')}."


class _Stopped(KeyboardInterrupt):
    """The budget is spent. As for Ctrl-C, the engine drops its work and keeps its best answer."""


class _Limit:
    """The request's budget, which `watch` enforces wherever the engine reports progress."""

    def __init__(self, request: Request) -> None:
        self.budget = request.budget()
        self.is_reached = False

    def watch(self, task: str, share: float | None) -> None:
        self.budget.task = lambda: task
        if self.budget.is_spent:
            self.is_reached = True
            raise _Stopped


def count_positions(puzzle: Puzzle, request: Request) -> PermutationAnswer:
    """How many positions the moves can make."""
    for option in "solutions", "explain", "trace":
        if getattr(request, option):
            note(f"--{option} needs a position: let `model` return (puzzle, position).")
    _note_if_counted_from_one(puzzle)
    try:
        read_puzzle(puzzle, {})
    except ValueError as error:
        raise ModelError(str(error)) from None
    return _count(puzzle, _Limit(request))


def solve_position(puzzle: Puzzle, position: Any, request: Request) -> PermutationAnswer:
    """A shortest word, or the best that was found in time, or an invariant that rules all out."""
    limit = _Limit(request)
    _note_if_counted_from_one(puzzle)
    try:
        # A longer limit than the usual one is there to be used, even where a proof is unlikely.
        shortest = request.seconds > USUAL_SECONDS
        options = SearchOptions(shortest, solutions=request.solutions, has_deadline=True)
        require_searchable(puzzle)
        problem = pose(read_puzzle(puzzle, {}), position, trace=request.trace)
    except UserError:
        raise
    except (TypeError, ValueError) as error:
        raise ModelError(str(error)) from None
    answer = _count(puzzle, limit) if request.count else PermutationAnswer(solved=None)
    result = _search(problem, options, limit)
    if request.trace and not result.trace:
        late = f"{limit.budget.limit} came first"
        note(f"There is no trace: {late if limit.is_reached else 'no search was needed'}.")
    answer = replace(
        answer,
        solved=False if result.is_impossible else result.solved or None,
        reasons=(*result.obstacles, *_why_stopped(result, limit), *answer.reasons),
        result=result,
    )
    return _explained(answer, result, request) if request.explain and result.solved else answer


def _note_if_counted_from_one(puzzle: Puzzle) -> None:
    moved = {point for move in puzzle.moves.values() for point in move.support()}
    if moved == set(range(1, len(puzzle.look))):
        note("note: every point is moved but the first. A Permutation counts its points from 0.")


def _count(puzzle: Puzzle, limit: _Limit) -> PermutationAnswer:
    with suppress(_Stopped):
        group = PuzzleGroup(puzzle).subgroup(watch=limit.watch)
        if group.positions is not None:
            return PermutationAnswer(solved=True, count=group.positions, complete=True, group=group)
        # Where no points look alike, each element that is known is a position.
        least = group.order if len(set(puzzle.look)) == len(puzzle.look) else None
        reason = "The group is too large for its positions to be counted with a proof."
        return PermutationAnswer(
            solved=None, reasons=(reason,), count=least, complete=False, group=group
        )
    reason = f"The count was stopped at {limit.budget.limit}."
    return PermutationAnswer(solved=None, reasons=(reason,), complete=False)


def _search(problem: PuzzleProblem, options: SearchOptions, limit: _Limit) -> PuzzleResult:
    result: PuzzleResult
    try:
        result = problem.solve(options, limit.watch)
    except Interrupted as interrupted:
        if not limit.is_reached:
            raise
        result = interrupted.best
    return replace(result, wants_proof=True)  # or its view would advise --shortest


def _why_stopped(result: PuzzleResult, limit: _Limit) -> tuple[str, ...]:
    """Nothing, if the search got all that was asked for."""
    has_all = len(result.steps) >= (result.asked or 1)
    if result.is_complete or (has_all and len(result.steps[-1]) <= result.searched + 1):
        return ()
    if limit.is_reached:
        return (f"The search was stopped at {limit.budget.limit}.",)
    return (
        "The search stopped where more effort seldom pays."
        f" With --seconds over {USUAL_SECONDS}, it uses all of its time.",
    )


def _explained(
    answer: PermutationAnswer, result: PuzzleResult, request: Request
) -> PermutationAnswer:
    puzzle = result.puzzle
    elements = accumulate(map(puzzle.compose, result.steps[0]), mul, initial=result.element)
    looks = list(map(puzzle.after, elements))
    return replace(
        answer,
        states=tuple(spell_look(look, puzzle) for look in looks),
        shown=tuple(text for look in looks if (text := request.shown(look)) is not None),
    )
