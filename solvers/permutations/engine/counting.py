"""A group's order, members and growth, and how many positions its puzzle has."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from sympy.combinatorics import Permutation

from models.permutations import Puzzle
from solvers.core.budget import Budget, OutOfBudgetError
from solvers.permutations.engine.breadth_first import layers
from solvers.permutations.engine.goal_test import goal_abstraction
from solvers.permutations.engine.reachability import Reachability, allowed_by_look
from solvers.permutations.engine.states import as_moves, as_state
from solvers.protocol import Watcher, unwatched

_MAX_POINTS_FOR_SYMPY = 54  # beyond that it takes seconds, and soon minutes
_LAYER_BUDGET = Budget(steps=20_000_000, memory=600_000_000)  # a step makes one successor


class GroupSize(NamedTuple):
    """How many elements a puzzle's group has, and how many positions they make."""

    order: int
    positions: int | None  # None if that could not be worked out
    is_proven: bool  # or else the group may be larger


def _reachability(puzzle: Puzzle, watch: Watcher) -> Reachability:
    generators = tuple(puzzle.moves.values())
    return Reachability(allowed_by_look(puzzle.look), generators, range(len(puzzle.look)), watch)


def group_size(puzzle: Puzzle, watch: Watcher) -> GroupSize:
    """The order by Schreier-Sims, and the positions by the orbit-stabiliser theorem."""
    reachability = _reachability(puzzle, watch)
    chain = reachability.chain
    is_small = len(puzzle.look) <= _MAX_POINTS_FOR_SYMPY
    order = int(puzzle.group.order()) if is_small else chain.order
    positions = None
    if chain.is_proven:
        with suppress(OutOfBudgetError):
            positions = order // reachability.stabiliser_order(watch)
    return GroupSize(order, positions, is_small or chain.is_proven)


def contains(puzzle: Puzzle, element: Permutation) -> bool | None:
    """Whether the element is in the puzzle's group, by sifting. None if that is not known."""
    if len(puzzle.look) <= _MAX_POINTS_FOR_SYMPY:
        return bool(puzzle.group.contains(element))
    chain = _reachability(puzzle, unwatched).chain
    if chain.contains(as_state(element)[None])[0]:
        return True
    return False if chain.is_proven else None


def lookalike(puzzle: Puzzle, element: Permutation) -> Permutation | None:
    """A member of the group that gives the same look, if any does. May raise OutOfBudgetError."""
    goal = _reachability(puzzle, unwatched).find_goal_state((~element).array_form)
    return None if goal is None else Permutation(list(goal)) * element


def growth(puzzle: Puzzle, max_depth: int, watch: Watcher) -> Iterator[int]:
    """How many positions lie at each distance, by breadth-first search within a budget."""
    if not puzzle.powers:
        yield 1
        return
    _, solved = goal_abstraction(allowed_by_look(puzzle.look), len(puzzle.look))
    moves = as_moves(tuple(puzzle.powers))
    max_successors = min(_LAYER_BUDGET.steps, _LAYER_BUDGET.room_for(solved.nbytes))
    total = 0
    for depth, layer in enumerate(
        islice(layers(solved[None], moves, max_successors), max_depth + 1)
    ):
        if len(layer):
            yield len(layer)
        total += len(layer)
        watch(f"{total:,} positions so far; distance {depth + 1}", None)
