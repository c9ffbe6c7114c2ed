"""Moves that bring a position to its goal, or the reason why there are none.

A `SearchProblem` is what to solve, and `SearchOptions` are how hard to try:

    pose(puzzle, position).solve(SearchOptions(shortest=True))
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from sympy.combinatorics import Permutation

from models.notation.permutations import inverse, spell_word
from models.permutations import Puzzle, Word
from solvers.core.answers import Shown
from solvers.core.budget import OutOfBudgetError
from solvers.permutations.engine.invariants import broken_invariant
from solvers.permutations.engine.reachability import puzzle_reachability
from solvers.permutations.engine.results import Interrupted, SearchOptions, SearchResult
from solvers.permutations.engine.schedule import run_schedule
from solvers.permutations.engine.search import AnytimeSearch, puzzle_search
from solvers.permutations.engine.states import IndexWord
from solvers.permutations.engine.words import word_simplifier
from solvers.permutations.questions.trace import PuzzleTrace, record_trace
from solvers.permutations.reader.puzzles import (
    GivenPosition,
    element_of,
    given_position,
    given_words,
    searchable,
)
from solvers.permutations.shortcuts import require_searchable
from solvers.protocol import Watcher, unwatched

MoveT = TypeVar("MoveT")
ResultT = TypeVar("ResultT", bound=SearchResult[Any])

FIRST_SOLUTION = SearchOptions(seconds=0)


class SearchProblem(ABC, Generic[MoveT, ResultT]):
    """A position, a goal and the steps allowed. A subclass states those, and `solve` is shared."""

    empty_result: ResultT  # says what was asked, and has no solution yet

    @property
    @abstractmethod
    def steps(self) -> Sequence[tuple[MoveT, ...]]:
        """Each counts as one move. The search knows them by their indices."""

    @abstractmethod
    def is_solved_by(self, moves: tuple[MoveT, ...]) -> bool:
        """The plain model's verdict."""

    @abstractmethod
    def obstacles(self, watch: Watcher) -> tuple[str, ...]:
        """Why no steps can reach the goal, if the group shows that none can."""

    @abstractmethod
    def search(self, count: int, watch: Watcher) -> AnytimeSearch:
        """A search for so many solutions, not yet begun."""

    @property
    @abstractmethod
    def undos(self) -> list[IndexWord]:
        """The scramble backwards, if it is known and can be written in the steps."""

    def is_undo(self, word: IndexWord) -> bool:
        return word in self.undos

    def moves_of(self, word: IndexWord) -> tuple[MoveT, ...]:
        return tuple(move for index in word for move in self.steps[index])

    def solve(self, options: SearchOptions, watch: Watcher = unwatched) -> ResultT:
        """Ctrl-C raises Interrupted, with the best result so far."""
        result = replace(self.empty_result, asked=options.solutions, wants_proof=options.shortest)
        try:
            if self.is_solved_by(()):
                return replace(result, steps=((),), is_complete=True)
            if obstacles := self.obstacles(watch):
                return replace(result, obstacles=obstacles, is_complete=True)
            search = self.search(options.solutions or 1, watch)
            undos = self.undos
        except KeyboardInterrupt:
            raise Interrupted(self.undone(result)) from None

        def result_so_far() -> ResultT:
            words = search.solutions
            if not all(self.is_solved_by(self.moves_of(word)) for word in words):
                raise AssertionError("the search's answer does not solve the position")
            is_complete = search.is_exhausted and search.needs_more
            known = replace(result, searched=search.searched, is_complete=is_complete)
            return self._with_solutions(known, words)

        return run_schedule(search, undos, options, result_so_far)

    def undone(self, result: ResultT) -> ResultT:
        """What is known before any search: the scramble backwards, if that is a solution."""
        words = [word for word in self.undos if self.is_solved_by(self.moves_of(word))]
        return self._with_solutions(result, sorted(words, key=len)[:1])

    def _with_solutions(self, result: ResultT, words: list[IndexWord]) -> ResultT:
        steps = tuple(tuple(self.steps[index] for index in word) for word in words)
        return replace(result, steps=steps, is_undone=bool(words) and self.is_undo(words[0]))


@dataclass(frozen=True)
class PuzzleResult(SearchResult[Word], Shown):
    """What the search found for a position of a Puzzle."""

    view = "solvers.permutations.views.unscramble:PuzzleResultView"

    puzzle: Puzzle
    element: Permutation
    trace: PuzzleTrace | None = None

    @property
    def solutions(self) -> tuple[str, ...]:
        return tuple(spell_word(sum(steps, ()), self.puzzle) for steps in self.steps)

    @property
    def moves(self) -> str | None:
        return self.solutions[0] if self.steps else None


StepsByElement = Mapping[Permutation, Word]  # the steps of a search, each under its product


class PuzzleProblem(SearchProblem[tuple[str, int], PuzzleResult]):
    """To give a Puzzle its solved look."""

    def __init__(
        self,
        puzzle: Puzzle,
        element: Permutation,
        generators: StepsByElement,
        scramble: Word = (),
        is_known_solvable: bool = False,
        wants_trace: bool = False,
    ) -> None:
        self.empty_result = PuzzleResult(puzzle, element)
        self._puzzle = puzzle
        self._element = element
        self._generators = generators
        self._scramble = scramble
        self._is_known_solvable = is_known_solvable
        self._wants_trace = wants_trace

    def solve(self, options: SearchOptions, watch: Watcher = unwatched) -> PuzzleResult:
        """The trace comes last, so that Ctrl-C during it leaves the whole answer."""
        result = super().solve(options, watch)
        if not self._wants_trace or result.is_impossible or not self._generators:
            return result
        try:
            trace = record_trace(self._puzzle, self._element, self._generators, watch)
        except KeyboardInterrupt:
            raise Interrupted(result) from None
        return replace(result, trace=trace)

    @cached_property
    def steps(self) -> Sequence[Word]:
        return list(self._generators.values())

    def is_solved_by(self, moves: Word) -> bool:
        return self._puzzle.is_solved(self._element * self._puzzle.compose(moves))

    def obstacles(self, watch: Watcher) -> tuple[str, ...]:
        require_searchable(self._puzzle)  # from here on, the engine stands in for the model
        if self._is_known_solvable or self._may_be_solvable(watch):
            return ()
        return (broken_invariant(self._puzzle, tuple(self._generators), self._element, watch),)

    def _may_be_solvable(self, watch: Watcher) -> bool:
        if not self._generators:
            return False
        with suppress(OutOfBudgetError):
            reachability = puzzle_reachability(self._puzzle, self._generators, watch)
            return reachability.find_goal_state((~self._element).array_form) is not None
        return True

    def search(self, count: int, watch: Watcher) -> AnytimeSearch:
        return puzzle_search(self._puzzle, self._generators, self._element, count, watch)

    @cached_property
    def undos(self) -> list[IndexWord]:
        index_of = {element: index for index, element in enumerate(self._generators)}
        backwards = inverse(self._scramble)
        elements = {move: self._puzzle.compose((move,)) for move in set(backwards)}
        moving = [elements[move] for move in backwards if not elements[move].is_Identity]
        if not moving or not index_of.keys() >= set(moving):
            return []
        word = tuple(index_of[element] for element in moving)
        return [word_simplifier(tuple(self._generators)).join((), word)]


def pose(
    puzzle: Puzzle,
    position: GivenPosition,
    moves: Iterable[str] | str | None = None,
    trace: bool = False,
) -> PuzzleProblem:
    """The problem of solving that position with these `moves`, or else with all the puzzle's."""
    given = given_position(position, searchable(puzzle), "position")
    is_scramble = isinstance(given, tuple)
    return PuzzleProblem(
        puzzle,
        element_of(given, puzzle),
        all_powers(puzzle) if moves is None else _given_generators(puzzle, moves),
        scramble=given if isinstance(given, tuple) else (),
        is_known_solvable=is_scramble and moves is None,
        wants_trace=trace,
    )


def all_powers(puzzle: Puzzle) -> StepsByElement:
    """Every power of every move."""
    return {element: (move,) for element, move in searchable(puzzle).powers.items()}


def _given_generators(puzzle: Puzzle, moves: Iterable[str] | str) -> StepsByElement:
    """A single move brings its powers. A longer algorithm is used only as it is written."""
    texts = [moves] if isinstance(moves, str) else moves
    words = [word for text in texts for word in given_words(text, puzzle, "--moves")]
    if isinstance(moves, str) and "," not in moves:  # then spaces part the moves
        words = [(move,) for move in words[0]]
    generators = {puzzle.compose(word): word for word in words}
    singles = {spell_word(word, puzzle): puzzle.compose(word) for word in words if len(word) == 1}
    if singles:
        powers = searchable(Puzzle(singles)).powers
        generators |= {element: (puzzle.powers[element],) for element in powers}
    return {element: word for element, word in generators.items() if not element.is_Identity}
