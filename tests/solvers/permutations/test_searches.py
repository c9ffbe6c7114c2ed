"""What a search promises: its memory, the undone scramble, Ctrl-C, and lists of solutions."""

import json
import tracemalloc
from random import Random

import numpy as np
import pytest
from sympy.combinatorics import Permutation

from models.cube.puzzles import pancakes
from models.notation.permutations import parse_word
from models.permutations import Puzzle
from solvers import details, explain
from solvers.console.terminal import Terminal
from solvers.core.budget import Budget
from solvers.cube import group, unscramble
from solvers.permutations.engine import breadth_first, minkwitz, schedule, states, suboptimal
from solvers.permutations.engine.ida_star import DepthLimitedSearch, move_pruning_table
from solvers.permutations.engine.pattern_databases import PatternDatabaseHeuristic
from solvers.permutations.engine.schreier_sims import StabiliserChain
from solvers.permutations.engine.states import as_moves, compact
from tests.brute.permutations import loopover, reorderings, solutions_without_spare_moves

THREE_POINTS = Puzzle({"A": Permutation(0, 1), "B": Permutation(1, 2)})


def peak_bytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def interrupt(task, share):
    raise KeyboardInterrupt


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(schedule, "_FIRST_PROOF_SECONDS", 0)
    monkeypatch.setattr(schedule, "_LONG_PROOF_SECONDS", 0)
    monkeypatch.setattr(schedule, "_SHORTENING_SECONDS", 0.001)


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(states, "BATCH", Budget(memory=1_000_000), raising=False)


def test_a_depth_limited_search_keeps_to_its_batch(small_batches):
    may_follow = move_pruning_table(tuple(loopover(10).powers))
    search = DepthLimitedSearch(PatternDatabaseHeuristic([]), may_follow, Budget())
    assert peak_bytes(lambda: next(search.leaves([], search.all_moves(1), 3))) < 3_000_000


def test_words_are_applied_in_batches(small_batches):
    moves = as_moves(tuple(loopover(10).powers))
    words = np.random.default_rng(0).integers(len(moves), size=(10_000, 2))
    starts = compact(np.tile(np.arange(100), (len(words), 1)))
    assert peak_bytes(lambda: states.apply_words(starts, words, moves)) < 3_000_000
    last = states.apply_words(starts, words, moves)[-1]
    assert (last == moves[words[-1, 0]][moves[words[-1, 1]]]).all()


def test_a_chain_is_built_and_proven_in_batches(small_batches):
    """x -> ax + b, modulo 101."""
    maps = [[(a * x + a * a) % 101 for x in range(101)] for a in range(1, 101)]
    chains = []
    assert peak_bytes(lambda: chains.append(StabiliserChain(compact(maps), ()))) < 3_000_000
    assert chains[0].is_proven and chains[0].order == 101 * 100


def test_growth_stops_at_a_layer_that_does_not_fit(monkeypatch):
    monkeypatch.setattr(breadth_first, "LAYER", Budget(memory=8 * 100), raising=False)
    answer = group(puzzle=pancakes(8), depths=9)
    assert answer.depths == (1, 7, 42, 251) and "memory" in explain(answer)


@pytest.mark.parametrize("limit", [(minkwitz, "_FILLING_STEPS"), (suboptimal, "MAX_LEVELS")])
def test_a_table_that_is_too_costly_ends_the_search(hurried, monkeypatch, limit):
    monkeypatch.setattr(*limit, 3, raising=False)
    table = minkwitz.MinkwitzTable(tuple(pancakes(14).powers))
    monkeypatch.setattr(suboptimal, "_shared_table", lambda generators: table)
    answer = unscramble("(1,9,4,12,2,7)(3,14,5,11)", puzzle=pancakes(14))
    assert not answer.solved and not answer.is_impossible


@pytest.mark.parametrize("options", [{}, {"seconds": 0}])
def test_a_scramble_is_solved_as_well_as_its_cycles(hurried, options):
    puzzle = pancakes(14)
    scramble = " ".join(Random(1).choices(list(puzzle.moves), k=300))
    lengths = []
    for position in scramble, puzzle.compose(parse_word(scramble, puzzle.moves)):
        suboptimal._shared_table.cache_clear()
        lengths.append(len(unscramble(position, puzzle=puzzle, **options).steps[0]))
    assert lengths[0] <= lengths[1] < 100


def test_so_is_a_cube_with_few_moves(hurried):
    random = Random(1)
    scramble = " ".join(face + random.choice(["", "2", "'"]) for face in "RU" * 150)
    answer = unscramble(scramble, moves="RU")
    assert len(answer.moves) < 100 and not answer.is_undone


@pytest.mark.parametrize("moves", [None, "P3,P9,P12,P13"])
def test_ctrl_c_during_the_tables_keeps_the_undo(moves):
    with pytest.raises(KeyboardInterrupt) as stop:
        unscramble("P3 P13 P9 P12", interrupt, puzzle=pancakes(13), moves=moves)
    assert stop.value.best.moves == "P12 P9 P13 P3" and stop.value.best.is_undone


@pytest.mark.parametrize("trace", [False, True])
def test_ctrl_c_keeps_a_cubes_undo(trace):
    with pytest.raises(KeyboardInterrupt) as stop:
        unscramble("R U F", interrupt, moves="R,U,F,L2", trace=trace)
    assert details(stop.value.best)["moves"] == "F' U' R'"


def test_ctrl_c_keeps_the_depths_finished(puzzles, monkeypatch):
    def watch(task, share):
        if task.endswith("distance 3"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as stop:
        group(puzzle="pancakes", depths=9, watch=watch)
    assert stop.value.best.depths == (1, 7, 42) and "memory" not in explain(stop.value.best)
    monkeypatch.setattr(Terminal, "watch", staticmethod(watch))
    result = puzzles("cube", "group", "--puzzle", "pancakes", "--depths", 9, "--json")
    assert result.status == 130 and json.loads(result.out)["depths"] == [1, 7, 42]


@pytest.mark.parametrize("scramble", ["A", "A B B"])
def test_a_list_says_when_there_are_no_more(scramble):
    answer = unscramble(scramble, puzzle=THREE_POINTS, solutions=5)
    assert answer.solutions == ("A", "B A B A B") and answer.searched == 5
    assert details(answer)["complete"] and "no more solutions" in explain(answer)
    assert not details(unscramble(scramble, puzzle=THREE_POINTS, solutions=1))["complete"]


@pytest.mark.parametrize("scramble", ["U D", "D U"])
def test_commuting_turns_are_listed_once(scramble):
    first, second = unscramble(scramble, solutions=2).solutions
    assert len(first) == 2 < len(second)


def small_puzzle(seed):
    random = Random(seed)
    size = random.randint(3, 5)
    cycles = (random.sample(range(size), random.choice([2, 2, 3])) for _ in "ABC")
    moves = {name: Permutation([next(cycles)], size=size) for name in "ABC"[: 2 + seed % 2]}
    puzzle = Puzzle(moves, random.choices("xyz", k=size) if seed % 3 else ())
    return puzzle, puzzle.compose(tuple((name, 1) for name in random.choices(list(moves), k=3)))


def test_lists_agree_with_a_brute_force():
    verdicts = set()
    for seed in range(60):
        puzzle, element = small_puzzle(seed)
        if puzzle.is_solved(element):
            continue
        answer = unscramble(element, puzzle=puzzle, solutions=6)
        listed = [tuple(map(puzzle.compose, steps)) for steps in answer.steps]
        longest = 8 if answer.is_complete else min(7, len(listed[-1]) - 1)
        plain = set(solutions_without_spare_moves(puzzle, element, longest))
        assert {word for word in listed if len(word) <= longest} <= plain
        assert len(set(map(reorderings, listed))) == len(listed)
        for word in plain:
            if reorderings(word) <= plain:
                assert not reorderings(word).isdisjoint(listed)
        assert answer.is_complete == (len(listed) < 6)
        verdicts.add(answer.is_complete)
    assert verdicts == {True, False}
