"""Random-state scrambles, which give every position the same chance.

Random moves would favour some positions. So draw the position from the stabiliser chain, solve it,
and give the solution backwards.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Generic

from sympy.combinatorics import Permutation

from models.notation.permutations import spell_word
from models.permutations import Puzzle, Word
from solvers.core.answers import Dealt, first_cases
from solvers.core.source import T
from solvers.permutations.engine.reachability import Reachability, Stickers, puzzle_reachability
from solvers.permutations.engine.results import SearchResult
from solvers.permutations.questions.unscramble import FIRST_SOLUTION, PuzzleProblem, all_powers
from solvers.permutations.shortcuts import require_searchable
from solvers.protocol import Watcher, unwatched

_MOST_DRAWS = 100


class Scrambler(ABC, Generic[T]):
    """Draws positions and finds scrambles for them. A subclass says how to solve and write one."""

    dealt: type[Dealt[T]]
    reachability: Reachability  # whose goal states are the positions to draw from
    least_distance = 1  # from solved
    noun = "position"
    nothing_to_draw: str  # the refusal, if no position will do

    @abstractmethod
    def will_do(self, state: Stickers) -> bool:
        """A solved position, for one, will not."""

    @abstractmethod
    def solve(self, state: Stickers) -> SearchResult[Any]: ...

    @abstractmethod
    def undone(self, steps: Sequence[Any]) -> T:
        """The scramble that these steps solve."""

    def deal(self, seed: int | None, count: int) -> Dealt[T]:
        return self.dealt(tuple(first_cases(self.scrambles(seed), count)))

    def scrambles(self, seed: int | None) -> Iterator[T]:
        """Without end."""
        # One that is too easy is drawn again from a second stream, so later ones stay the same.
        first = Random(seed)
        again = Random(None if seed is None else f"{seed} again")
        while True:
            yield self._scramble([first] + [again] * _MOST_DRAWS)

    def _scramble(self, streams: list[Random]) -> T:
        for random in streams:
            result = self.solve(self._draw(random))
            if not result.solved:
                raise ValueError(f"no moves were found that make the {self.noun} which was drawn")
            if len(result.steps[0]) >= self.least_distance:
                return self.undone(result.steps[0])
        raise ValueError(self.nothing_to_draw)

    def _draw(self, random: Random) -> Stickers:
        for _ in range(_MOST_DRAWS):
            state = self.reachability.find_goal_state(range(self.reachability.chain.degree), random)
            if state is not None and self.will_do(state):
                return state
        raise ValueError(self.nothing_to_draw)


class PuzzleScrambles(Dealt[str]):
    """Scrambles of a Puzzle, as text."""

    noun = "scramble"
    key = "scrambles"


class PuzzleScrambler(Scrambler[str]):
    """Draws from all the unsolved positions of a Puzzle."""

    dealt = PuzzleScrambles
    nothing_to_draw = "expected a puzzle whose moves change its look"

    def __init__(self, puzzle: Puzzle, watch: Watcher = unwatched) -> None:
        require_searchable(puzzle)
        if all(map(puzzle.is_solved, puzzle.moves.values())):
            raise ValueError(self.nothing_to_draw)
        self._puzzle = puzzle
        self._watch = watch
        self._powers = all_powers(puzzle)
        self.reachability = puzzle_reachability(puzzle, self._powers, watch, is_free=True)

    def will_do(self, state: Stickers) -> bool:
        return not self._puzzle.is_solved(~Permutation(state))

    def solve(self, state: Stickers) -> SearchResult[Word]:
        element = ~Permutation(state)
        problem = PuzzleProblem(self._puzzle, element, self._powers, is_known_solvable=True)
        return problem.solve(FIRST_SOLUTION, self._watch)

    def undone(self, steps: Sequence[Word]) -> str:
        # By its simplest name, so that a move which undoes itself gets no prime.
        inverses = (self._powers[~self._puzzle.compose(step)] for step in reversed(steps))
        return spell_word(sum(inverses, ()), self._puzzle)
