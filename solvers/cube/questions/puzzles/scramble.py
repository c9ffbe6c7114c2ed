"""Scrambles that give every unsolved position of any puzzle the same chance."""

from collections.abc import Iterator
from random import Random

from sympy.combinatorics import Permutation

from models.notation.permutations import spell_word
from solvers.core.answers import Dealt
from solvers.cube.questions.puzzles.unscramble import Solution, powers_of, searched
from solvers.cube.reader.arguments import given_puzzle
from solvers.permutations.engine.reachability import puzzle_reachability
from solvers.permutations.reader.puzzles import GivenPuzzle
from solvers.protocol import Watcher


class Words(Dealt[str]):
    noun, key = "scramble", "scrambles"


def scrambles_of(given: GivenPuzzle, seed: int | None, watch: Watcher) -> Iterator[str]:
    puzzle, random = given_puzzle(given), Random(seed)
    if all(map(puzzle.is_solved, puzzle.moves.values())):
        raise ValueError("expected a puzzle whose moves change its look")
    powers = powers_of(puzzle)
    reach = puzzle_reachability(puzzle, powers, watch, is_free=True)
    while True:
        element = ~Permutation(reach.find_goal_state(range(len(puzzle.look)), random))
        if not puzzle.is_solved(element):
            if not (steps := searched(Solution(puzzle, element), powers, [], 0, watch).steps):
                raise ValueError("no moves were found that make the position which was drawn")
            undone = (powers[~puzzle.compose(step)] for step in reversed(steps[0]))
            yield spell_word(sum(undone, ()), puzzle)
