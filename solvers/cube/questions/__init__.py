"""One file for each question, and the one place that decides which puzzle it is asked of.

solvers/permutations answers `analyze`, `group`, `scramble` and `unscramble` for any Puzzle. Each
file of the same name here adds what only a cube needs.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from solvers.cube.reader.arguments import given_puzzle

ForCube = TypeVar("ForCube")
ForPuzzle = TypeVar("ForPuzzle")

USUAL_SIZE = 3


def cube_or_puzzle(
    puzzle: Any,
    for_cube: Callable[..., ForCube],
    for_puzzle: Callable[..., ForPuzzle],
    *arguments: Any,
    **cube_options: Any,
) -> ForCube | ForPuzzle:
    """Calls `for_puzzle` if a `puzzle` is named, and otherwise `for_cube`.

    Both get the arguments. The cube's options go to `for_cube` if they are set, and are refused
    beside a puzzle.
    """
    if puzzle is None:
        return for_cube(*arguments, **_set_options(cube_options))
    refuse_beside("puzzle", **cube_options)
    return for_puzzle(given_puzzle(puzzle), *arguments)


def refuse_beside(option: str, **others: object) -> None:
    """Refuses any of the other options that is set."""
    for name in _set_options(others):
        raise ValueError(f"--{name} does not go with --{option}")


def unless_usual(size: int) -> int | None:
    """For a question whose size has a default, which then counts as not set."""
    return None if size == USUAL_SIZE else size


def _set_options(options: dict[str, Any]) -> dict[str, Any]:
    return {
        name: value for name, value in options.items() if value is not None and value is not False
    }
