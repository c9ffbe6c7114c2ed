"""Moves that solve a cube, or the reasons why there are none."""

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from models.cube.algorithms import Algorithm, inverse, simplified
from models.cube.cosets import TURNS
from models.cube.facelets import element_of, identify
from models.cube.moves import Colouring, apply, compose, is_solved
from solvers.cube.diagnosis import faults, suggestions
from solvers.cube.reader import CubeCase
from solvers.terminal import Terminal

if TYPE_CHECKING:
    from solvers.cube.search import Search


class Outcome(NamedTuple):
    colouring: Colouring
    moves: Algorithm | None
    optimal: bool = False
    faults: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()


class Unscrambler:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal

    @cached_property
    def _search(self) -> "Search":
        """A solved or impossible cube needs neither NumPy nor the tables."""
        from solvers.cube.cache import load_tables
        from solvers.cube.search import Search

        return Search(load_tables(self._terminal), self._terminal.watch)

    def unscramble(self, case: CubeCase) -> Outcome:
        # Moves neither make nor mend a fault, so it is told of the cube as it was entered.
        if found := tuple(faults(case.colouring)):
            hints = tuple(suggestions(case.colouring))
            return Outcome(case.colouring, None, faults=found, suggestions=hints)
        colouring = apply(compose(case.moves), case.colouring)
        if is_solved(colouring):
            return Outcome(colouring, (), optimal=True)
        moves = self._search.solve(element_of(identify(colouring)))
        undo = simplified(inverse(case.moves))
        if is_solved(case.colouring) and len(undo) < len(moves) and set(undo) <= set(TURNS):
            moves = undo
        if not is_solved(apply(compose(moves), colouring)):
            raise AssertionError(f"the search's answer does not solve {colouring}")
        return Outcome(colouring, moves, self._search.is_shortest(moves))
