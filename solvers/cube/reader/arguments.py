"""A function's arguments, which may be text or the model's values."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.moves import CubeCase
from models.cube.pieces import cycles
from models.cube.puzzles import NAMED
from models.cube.stickers import size_of
from models.cube.turns import Move, permutation
from models.permutations import Puzzle
from solvers.core.answers import Dealt, one_case
from solvers.core.source import Source, only_case
from solvers.cube.reader import free_form
from solvers.cube.reader.contest import read_cubes
from solvers.permutations.reader.puzzles import GivenPuzzle, read_puzzle

MovesOrPermutation: TypeAlias = Algorithm | Permutation

# Rows of colours, and then a count on a line of its own.
_CONTEST = re.compile(r"(?im)^[WRBOGY\s,]{3,}(?:#.*)?\n(?:\s*#.*\n)*\s*\d+\s*(?:#.*)?$")


def given_puzzle(puzzle: GivenPuzzle) -> Puzzle:
    """What stands in for the cube: floppy, pancakes, rings, or a puzzle of your own."""
    return read_puzzle(puzzle, NAMED)


def given_moves(
    moves: Iterable[Move] | str, size: int, name: str = "algorithm", niss: bool = False
) -> Algorithm:
    """`name` is what an error calls the argument. Moves that turn nothing are left out."""
    if isinstance(moves, str):
        return free_form.one_algorithm(Source.argument(moves, name), size, niss)
    if isinstance(moves, Dealt):
        moves = one_case(moves).moves
    if isinstance(moves, Permutation):
        raise TypeError("expected moves, found a Permutation; apply() makes a cube of one")
    moves = (moves,) if isinstance(moves, Move) else tuple(moves)
    for move in set(moves):
        permutation(move, size)  # refuses what is no move of this cube
    return tuple(move._replace(quarters=move.quarters % 4) for move in moves if move.quarters % 4)


def given_generators(
    given: MovesOrPermutation | str, size: int, name: str
) -> Sequence[MovesOrPermutation]:
    """Text may list several, as <R, U> does."""
    if isinstance(given, str):
        return free_form.generators(Source.argument(given, name), size)
    return [given_element(given, size, name)]


def given_element(given: MovesOrPermutation | str, size: int, name: str) -> MovesOrPermutation:
    """An element of the cube's group. Text is moves, or cycles of pieces."""
    if isinstance(given, str):
        return free_form.one_element(Source.argument(given, name), size)
    if not isinstance(given, Permutation):
        return given_moves(given, size)
    if given.size != 6 * size**2:
        raise ValueError(f"expected a Permutation with size={6 * size**2}, found {given.size}")
    list(cycles(given))  # refuses one that takes pieces apart
    return given


def given_case(
    cube: CubeCase | str | Dealt[CubeCase],
    size: int | None,
    name: str = "cube",
    blank: str = "",
    niss: bool = False,
) -> CubeCase:
    """Text is a scramble, facelets, or a cube in the contest's format."""
    cube = one_case(cube)
    if isinstance(cube, str):
        if not _CONTEST.search(cube):
            return free_form.one_cube(Source.argument(cube, name), size, blank, niss)
        cube = only_case(read_cubes, cube, name)
    if not isinstance(cube, tuple) or len(cube) != 2 or not isinstance(cube[0], str):
        raise TypeError(f"expected text or a CubeCase, found {cube!r:.40}")
    colouring, moves = cube
    actual_size = size_of(len(colouring))
    if size and size != actual_size:
        raise ValueError(f"expected a cube of size {size}, found {len(colouring)} stickers")
    return CubeCase(colouring, given_moves(moves, actual_size) if moves else ())
