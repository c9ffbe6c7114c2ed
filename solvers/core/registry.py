"""The puzzles by name. A puzzle's code is imported only when it is asked for."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from solvers.core.errors import UserError
from solvers.protocol import Examiner, Solver


class Entry(NamedTuple):
    """What the command line knows of a puzzle before it imports it."""

    question: str
    opening: str = ""  # a pattern for the start of its files, to spot one given to another puzzle
    inline: str = ""  # and for an argument that is a case itself, and no file's name
    has_shortcuts: bool = False  # then its model has checksums, and `solve` takes --plain
    has_trace: bool = False  # `solve` is a search, and takes --trace
    redirects: tuple[tuple[str, str], ...] = ()  # patterns for other commands' input, and hints


PUZZLES = {
    "mahjong": Entry(
        "Does a hand win?", r"(\d+\n)?(\d+[wbmpsz][ ,]*){3}", has_shortcuts=True, has_trace=True
    ),
    "maze": Entry(
        "Can the piece reach its target after one push?",
        r"(\d[ ,]*){4}\n\.[.|]\.|.*spare ?=",
        r"(?i)(spare|piece) *[=:]|^(?:[NESW,*─-╿ -]{3,}/){2}",
        has_shortcuts=True,
        has_trace=True,
    ),
    "cube": Entry(
        "Is the cube solved after these turns?",
        r"([wrbogy]\s*){6}",
        has_shortcuts=True,
        redirects=(
            (
                r"(?=.*[A-Z'’ ])[\d\s(\[]*(?:[URFDLBMESurfdlbxyz]w?[-\d\s'’′()\[\],:*]*)+",
                "These look like moves, and not a file. `puzzles cube analyze` shows what they do,"
                " `unscramble` finds a solution, and `check` judges yours.",
            ),
        ),
    ),
}


class MissingPartError(UserError):
    """A puzzle needs only a solver, and this one lacks what else was asked for."""


def load_part(puzzle: str, module: str, name: str, protocol: type = object) -> Any:
    """That name from `solvers/PUZZLE/MODULE.py`, checked against the protocol."""
    if puzzle not in PUZZLES:
        raise ValueError(f"no puzzle is called {puzzle!r}; choose from {', '.join(PUZZLES)}")
    path = f"solvers.{puzzle}.{module}"
    try:
        part = getattr(import_module(path), name)
    except ModuleNotFoundError as error:
        if not f"{path}.".startswith(f"{error.name}."):
            raise
        raise MissingPartError(f"{puzzle} cannot do that: it has no {path}") from None
    if not isinstance(part, protocol):
        raise TypeError(f"{path}.{name} is no {protocol.__name__}")
    return part


def questions_on_demand(puzzle: str) -> Callable[[str], Any]:
    """A `__getattr__` for a puzzle's package, which imports each question when it is first used."""

    def question(name: str) -> Any:
        if name not in import_module(f"solvers.{puzzle}").__all__:
            raise AttributeError(f"module 'solvers.{puzzle}' has no attribute {name!r}")
        return load_part(puzzle, f"questions.{name}", name)

    return question


def load_solver(puzzle: str) -> Solver[Any, Any]:
    """The puzzle's Solver. Only its own library is imported."""
    solver: Solver[Any, Any] = load_part(puzzle, "solver", "SOLVER", Solver)
    return solver


def load_examiner(puzzle: str) -> Examiner[Any]:
    """What makes the puzzle's test cases."""
    examiner: Examiner[Any] = load_part(puzzle, "examiner", "EXAMINER", Examiner)
    return examiner
