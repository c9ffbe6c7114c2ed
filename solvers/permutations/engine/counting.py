"""Counting a puzzle's elements and positions, and how many lie at each distance."""

from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from sympy.combinatorics import Permutation

from models.permutations import Puzzle
from solvers.core.budget import OutOfBudgetError
from solvers.permutations.engine.goal_test import painting
from solvers.permutations.engine.reachability import Reachability, allowed_by_look
from solvers.permutations.engine.states import as_row, shuffles
from solvers.permutations.engine.tables import layers
from solvers.protocol import Watcher, unwatched

_MOST_FOR_SYMPY = 54  # points. It takes seconds for a 4x4, and minutes for larger cubes
_MOST_TRIED, _MOST_BYTES = 20_000_000, 600_000_000  # in making one layer


class GroupSize(NamedTuple):
    order: int
    positions: int | None  # None if that could not be worked out
    is_proven: bool  # or else the group may be larger


def _reach(puzzle: Puzzle, watch: Watcher) -> Reachability:
    needs = allowed_by_look(puzzle.look)
    return Reachability(needs, tuple(puzzle.moves.values()), range(len(puzzle.look)), watch)


def group_size(puzzle: Puzzle, watch: Watcher) -> GroupSize:
    """Each position is made by as many elements as leave the solved puzzle looking the same."""
    reach, positions = _reach(puzzle, watch), None
    is_small = len(puzzle.look) <= _MOST_FOR_SYMPY
    order = int(puzzle.group.order()) if is_small else reach.chain.order
    with suppress(OutOfBudgetError):
        positions = order // reach.symmetries(watch) if reach.chain.is_proven else None
    return GroupSize(order, positions, is_small or reach.chain.is_proven)


def contains(puzzle: Puzzle, element: Permutation) -> bool | None:
    """None if that is not known."""
    if len(puzzle.look) <= _MOST_FOR_SYMPY:
        return bool(puzzle.group.contains(element))
    chain = _reach(puzzle, unwatched).chain
    return bool(chain.contains(as_row(element)[None])[0]) or (False if chain.is_proven else None)


def growth(puzzle: Puzzle, most: int, watch: Watcher) -> list[int]:
    """As far as memory allows. A last count of 0 says that there are no more positions."""
    if not puzzle.powers:
        return [1, 0][: most + 1]
    size, counts = len(puzzle.look), list[int]()
    _, home = painting(allowed_by_look(puzzle.look), size)
    tried = min(_MOST_TRIED, _MOST_BYTES // home.nbytes)
    for layer in islice(layers(home[None], shuffles(tuple(puzzle.powers)), tried), most + 1):
        counts.append(len(layer))
        watch(f"{sum(counts):,} positions so far; distance {len(counts)}", None)
    return counts
