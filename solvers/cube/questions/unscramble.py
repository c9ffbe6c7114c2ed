"""Moves that solve a cube, or the reasons why there are none."""

from dataclasses import dataclass

from models.cube.algorithms import Algorithm, inverse, simplified
from models.cube.colours import element_of, identify
from models.cube.cosets import TURNS
from models.cube.moves import Colouring, CubeCase, apply, compose, is_solved
from solvers.answers import Shown
from solvers.cube.engine.diagnosis import faults, suggestions
from solvers.cube.reader.given import given_case
from solvers.protocol import Watcher, unwatched


@dataclass(frozen=True)
class Outcome(Shown):
    colouring: Colouring
    moves: Algorithm | None
    optimal: bool = False
    faults: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()

    @property
    def solved(self) -> bool:
        return self.moves is not None


def unscramble(cube: CubeCase | str, watch: Watcher = unwatched) -> Outcome:
    """Which face turns solve this cube?"""
    case = given_case(cube, 3)
    # Moves neither make nor mend a fault, so it is told of the cube as it was entered.
    if found := tuple(faults(case.colouring)):
        return Outcome(case.colouring, None, False, found, tuple(suggestions(case.colouring)))
    colouring = apply(compose(case.moves), case.colouring)
    if is_solved(colouring):
        return Outcome(colouring, (), optimal=True)
    # A solved or impossible cube needs neither NumPy nor the tables.
    from solvers.cube.engine.cache import load_tables
    from solvers.cube.engine.search import Search

    search = Search(load_tables(watch), watch)
    moves = search.solve(element_of(identify(colouring)))
    undo = simplified(inverse(case.moves))
    if is_solved(case.colouring) and len(undo) < len(moves) and set(undo) <= set(TURNS):
        moves = undo
    if not is_solved(apply(compose(moves), colouring)):
        raise AssertionError(f"the search's answer does not solve {colouring}")
    return Outcome(colouring, moves, search.is_shortest(moves))
