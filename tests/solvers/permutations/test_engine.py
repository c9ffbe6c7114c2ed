"""The permutation engine's algorithms, against sympy and plain searches."""

from itertools import product
from math import prod
from random import Random

import numpy as np
import pytest
from sympy.combinatorics import Permutation, PermutationGroup

from models.permutations import Puzzle
from solvers.permutations.engine import schreier_sims
from solvers.permutations.engine.goal_test import puzzle_goal_test
from solvers.permutations.engine.ida_star import iterative_deepening
from solvers.permutations.engine.perimeter import Perimeter
from solvers.permutations.engine.schreier_sims import StabiliserChain, stabiliser_chain
from solvers.permutations.engine.states import as_moves, as_state, compact
from solvers.permutations.engine.tracing import record_ida_star
from solvers.protocol import unwatched


def random_group(seed):
    """Its generators, and the cycles that they are made of."""
    random = Random(seed)
    size = random.randint(4, 24)
    cycles = (random.sample(range(size), random.randint(2, 4)) for _ in range(12))
    parts = [Permutation([cycle], size=size) for cycle in cycles]
    return tuple(prod(random.sample(parts, 2)) for _ in range(random.randint(1, 4))), parts


@pytest.mark.parametrize("seed", range(25))
def test_the_chain_equals_sympys(seed):
    generators, parts = random_group(seed)
    ours, theirs = stabiliser_chain(generators), PermutationGroup(list(generators))
    assert ours.is_proven and ours.order == theirs.order()
    for element in *parts, prod(generators):
        assert ours.contains(as_state(element)[None])[0] == theirs.contains(element)


@pytest.mark.parametrize("sample_sizes", [(1,), (1, 48)])
def test_a_chain_is_called_proven_only_if_it_is_complete(monkeypatch, sample_sizes):
    """A sample of one often guesses too small a group, and here only the proof can notice."""
    monkeypatch.setattr(schreier_sims, "_SAMPLE_SIZES", sample_sizes)
    monkeypatch.setattr(schreier_sims, "_TEST_ELEMENTS", 0)
    verdicts = set()
    for seed in range(25):
        generators, _ = random_group(seed)
        chain = StabiliserChain(compact(as_moves(generators)), ())
        assert chain.is_proven == (chain.order == PermutationGroup(list(generators)).order())
        verdicts.add(chain.is_proven)
    assert verdicts == ({True, False} if sample_sizes == (1,) else {True})


@pytest.mark.parametrize(("slack", "last"), [(0, 4), (1, 5), (9, 7)])
def test_iterative_deepening_ends_so_many_bounds_after_a_solution(slack, last):
    def search_to(bound):
        return [[bound], [-bound]] if bound >= 4 else [[]]

    found = [each for batch in iterative_deepening(search_to, 2, 7, slack) for each in batch]
    assert found == [sign * bound for bound in range(4, last + 1) for sign in (1, -1)]


def test_a_trace_under_another_heuristic_finds_every_shortest_word():
    """No two of these commute, so move pruning drops no shortest word."""
    flips = [Permutation([*reversed(range(n)), *range(n, 6)]) for n in range(2, 7)]
    puzzle = Puzzle({f"P{n}": flip for n, flip in enumerate(flips, 2)})
    element = Permutation([3, 5, 0, 2, 4, 1])
    goal, generators = puzzle_goal_test(puzzle), tuple(flips)
    perimeter = Perimeter(goal.goal_states, as_moves(generators), unwatched, max_successors=20)
    recorder = record_ida_star(as_state(element), goal, generators, perimeter, lambda v: v, 9)
    visits, *_ = recorder.result()

    def solves(word):
        state = as_state(element)
        for index in word:
            state = state[flips[index].array_form]
        return np.array_equal(state, range(6))

    by_length = (list(filter(solves, product(range(5), repeat=n))) for n in range(9))
    shortest = next(filter(None, by_length))
    assert sorted(visit.word for visit in visits if visit.kind == "solution") == shortest
    assert perimeter.radius < len(shortest[0]) and any(visit.kind == "cut" for visit in visits)
