"""Moves that solve a position of any puzzle."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from sympy.combinatorics import Permutation

from models.notation.permutations import inverse, spell_word
from models.permutations import Puzzle, Word
from solvers.core.answers import Shown
from solvers.core.budget import OutOfBudgetError
from solvers.cube.reader.arguments import given_puzzle
from solvers.permutations.engine.found import Found
from solvers.permutations.engine.reachability import puzzle_reachability
from solvers.permutations.engine.schedule import run_schedule
from solvers.permutations.engine.search import puzzle_search
from solvers.permutations.reader.puzzles import (
    GivenPuzzle,
    element_of,
    given_position,
    given_words,
    searchable,
)
from solvers.permutations.shortcuts import require_searchable
from solvers.protocol import Watcher

Powers = Mapping[Permutation, Word]  # each counts as one move


@dataclass(frozen=True)
class Solution(Found[Word], Shown):
    view = "solvers.cube.views.puzzles.unscramble:SolutionView"

    puzzle: Puzzle
    element: Permutation

    @property
    def solutions(self) -> tuple[str, ...]:
        return tuple(spell_word(sum(steps, ()), self.puzzle) for steps in self.steps)

    @property
    def moves(self) -> str | None:
        return self.solutions[0] if self.steps else None


def powers_of(puzzle: Puzzle) -> Powers:
    return {element: (move,) for element, move in searchable(puzzle).powers.items()}


def _allowed(puzzle: Puzzle, moves: Any) -> Powers:
    """A single move brings its powers. A longer algorithm is used only as it is written."""
    texts = [moves] if isinstance(moves, str) else moves
    words = [word for text in texts for word in given_words(text, puzzle, "--moves")]
    if isinstance(moves, str) and "," not in moves:
        words = [(move,) for move in words[0]]
    singles = {spell_word(word, puzzle): word for word in words if len(word) == 1}
    allowed = {puzzle.compose(word): word for word in words}
    if singles:
        generated = Puzzle({name: puzzle.compose(word) for name, word in singles.items()})
        allowed |= {each: (puzzle.powers[each],) for each in searchable(generated).powers}
    return {element: word for element, word in allowed.items() if not element.is_Identity}


def solved_in(
    given: GivenPuzzle,
    position: Any,
    moves: Any,
    shortest: bool,
    seconds: float | None,
    solutions: int | None,
    watch: Watcher,
) -> Solution:
    puzzle = searchable(given_puzzle(given))
    scramble = given_position(position, puzzle, "position")
    element = element_of(scramble, puzzle)
    blank = Solution(puzzle, element, asked=solutions, wants_proof=shortest)
    powers = powers_of(puzzle) if moves is None else _allowed(puzzle, moves)
    if puzzle.is_solved(element):
        return replace(blank, steps=((),))
    if moves is not None or isinstance(scramble, Permutation):
        with suppress(OutOfBudgetError):
            if not powers or not puzzle_reachability(puzzle, powers, watch).find_goal_state(
                (~element).array_form
            ):
                reason = "No product of these moves gives this position the solved look."
                return replace(blank, obstacles=(reason,))
    undo = (
        [puzzle.compose((move,)) for move in inverse(scramble)]
        if isinstance(scramble, tuple)
        else []
    )
    return searched(blank, powers, undo, seconds, watch)


def searched(
    blank: Solution, powers: Powers, undo: list[Permutation], seconds: float | None, watch: Watcher
) -> Solution:
    """`undo` is the scramble backwards, if that is known."""
    require_searchable(blank.puzzle)
    puzzle, words = blank.puzzle, list(powers.values())
    search = puzzle_search(puzzle, powers, blank.element, blank.asked or 1, watch)
    number = {element: n for n, element in enumerate(powers)}
    known = [tuple(map(number.__getitem__, undo))] if set(undo) <= set(number) else []

    def replayed() -> Solution:
        steps = tuple(tuple(words[n] for n in walk) for walk in search.solutions)
        if not all(puzzle.is_solved(blank.element * puzzle.compose(sum(s, ()))) for s in steps):
            raise AssertionError("the search's answer does not solve the puzzle")
        is_undone = bool(steps) and search.solutions[0] in known
        return replace(blank, steps=steps, searched=search.searched, is_undone=is_undone)

    return run_schedule(search, known, seconds, blank.wants_proof, replayed)
