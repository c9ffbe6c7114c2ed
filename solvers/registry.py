"""The puzzles by name. A puzzle's code is imported only when it is asked for."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any, NamedTuple, cast

from solvers.errors import UserError
from solvers.protocol import Examiner, Presenter, Solver


class Puzzle(NamedTuple):
    question: str
    opening: str  # a pattern for the start of its files, to spot one given to the wrong command


PUZZLES = {
    "mahjong": Puzzle("Does a hand win?", r"(\d+\n)?(\d+[wbmpsz][ ,]*){3}"),
    "maze": Puzzle("Can the piece reach its target after one push?", r"(\d[ ,]*){4}\n\.[.|]\."),
    "cube": Puzzle("Is the cube solved after these turns?", r"([wrbogy]\s*){6}"),
}


def _load(puzzle: str, module: str) -> ModuleType:
    if puzzle not in PUZZLES:
        raise ValueError(f"no puzzle is called {puzzle!r}; choose from {', '.join(PUZZLES)}")
    name = f"solvers.{puzzle}.{module}"
    if not find_spec(name):
        raise UserError(f"{puzzle} cannot do that: it has no {name}")
    return import_module(name)


def load_solver(puzzle: str) -> Solver[Any, Any]:
    return cast("Solver[Any, Any]", _load(puzzle, "solver").SOLVER)


def load_presenter(puzzle: str) -> Presenter[Any]:
    return cast("Presenter[Any]", _load(puzzle, "presenter"))


def load_examiner(puzzle: str) -> Examiner[Any]:
    return cast("Examiner[Any]", _load(puzzle, "examiner"))
