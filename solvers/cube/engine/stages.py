"""A method's stages, one after another. Each takes the easiest of its goals first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from sympy.combinatorics import Permutation

from models.cube.algorithms import Algorithm
from models.cube.goals import Goal, goals
from models.cube.methods import Stage
from models.cube.moves import compose
from solvers.core.errors import printable
from solvers.cube.engine.encoding import (
    aim_of,
    allowed_stickers,
    generators_of,
    reachable_ways,
    usual_moves,
)
from solvers.cube.engine.obstacles import obstacles
from solvers.cube.engine.premises import check_premises
from solvers.cube.engine.search import cube_search
from solvers.permutations.engine.found import Interrupted
from solvers.permutations.engine.goal_test import Aim
from solvers.permutations.engine.ida_star import Meter
from solvers.permutations.engine.optimal import Exhaustive
from solvers.permutations.engine.schedule import run_schedule
from solvers.permutations.engine.search import LONGEST
from solvers.permutations.engine.states import Array, Generators, IndexWord, as_row
from solvers.protocol import Watcher

_BRIEF = 100_000  # a method has dozens of goals, so each starts with a list that is made at once
# In a Meter's units: the cost of one length that is worth the full list, and all that is spent.
_WORTH_FULL, _BUDGET = 40_000, 12_000_000
_ENOUGH = 200  # solutions to choose among

_exhaustive = lru_cache(maxsize=16)(Exhaustive)


class SolvedStage(NamedTuple):
    name: str
    goal: Goal  # with all that was reached before
    steps: tuple[Algorithm, ...]
    optimal: bool  # no fewer of the stage's moves reach it

    @property
    def moves(self) -> Algorithm:
        return sum(self.steps, ())


def solve_stages(
    element: Permutation, stages: Sequence[Stage], auf: bool, watch: Watcher
) -> Iterator[SolvedStage]:
    kept: Goal | None = None
    for number, stage in enumerate(stages, 1):
        left = list(stage.goals)
        while left:
            is_last = number == len(stages) and len(left) == 1
            wanted = [replace(_with(kept, goal), auf=auf and is_last) for goal in left]
            choice, done = _easiest(element, stage, wanted, watch)
            own, kept = left.pop(choice), done.goal
            element *= compose(done.moves, own.size)
            if not kept.is_reached(element):
                raise AssertionError(f"the search's answer does not reach {kept.name}")
            yield done._replace(name=f"{stage.name} {own.name}") if len(stage.goals) > 1 else done


@lru_cache(maxsize=512)
def _with(kept: Goal | None, goal: Goal) -> Goal:
    """A named goal has better tables, so it stands alone if it keeps the earlier ones anyway."""
    if not kept or goal == goals(goal.size)["solved"]:
        return goal
    both = kept + goal
    return goal if allowed_stickers(both) == allowed_stickers(goal) and not kept.within else both


def _easiest(
    element: Permutation, stage: Stage, wanted: list[Goal], watch: Watcher
) -> tuple[int, SolvedStage]:
    moves, size = stage.moves or usual_moves(wanted[0]), wanted[0].size
    check_premises(moves, size)
    steps, cube = generators_of(moves, size), as_row(element)
    ways = {
        n: some for n, goal in enumerate(wanted) if (some := reachable_ways(element, goal, moves))
    }
    refusal = printable(f"the stage {stage.name!r} cannot reach its goal on this cube")
    if not ways:
        raise ValueError(" ".join([f"{refusal}.", *obstacles(element, wanted[0], steps)]))
    # One more algorithm may save many turns, as a turn of the top layer does before the right one.
    slack = 1 if any(len(each) > 1 for each in moves) else 0
    found = _nearest(cube, {n: aim_of(some) for n, some in ways.items()}, steps, slack, watch)
    is_proven = bool(found)
    if not found:
        search = cube_search(element, ways[first := min(ways)], moves, 1, watch)
        try:
            run_schedule(search, (), None, False, lambda: None)
        except Interrupted:
            raise KeyboardInterrupt from None  # part of a method is no answer to show
        found = [(first, walk) for walk in search.solutions]
        if not found:
            raise ValueError(f"{refusal} within the search's budget. Split it, or add moves.")
        is_proven = len(ways) == 1 and len(found[0][1]) <= search.searched + 1
    choice, walk = min(found, key=lambda each: sum(len(moves[step]) for step in each[1]))
    is_optimal = is_proven and len(walk) == len(found[0][1])
    return choice, SolvedStage(
        stage.name, wanted[choice], tuple(moves[n] for n in walk), is_optimal
    )


def _nearest(
    cube: Array, aims: dict[int, Aim], steps: Generators, slack: int, watch: Watcher
) -> list[tuple[int, IndexWord]]:
    """The shortest walks and those `slack` longer, each after its goal's number; none if far."""
    found = [(n, IndexWord()) for n, aim in aims.items() if aim.is_met(cube[None])[0]]
    meter = Meter()
    most_tried: dict[int, int | None] = dict.fromkeys(aims, _BRIEF)
    for length in range(1, LONGEST + 1):
        if found and (not found[0][1] or length > len(found[0][1]) + slack):
            break
        for n, aim in aims.items():
            search, before = _exhaustive(aim, steps, most_tried[n]), meter.spent
            for batch in search.solutions(cube, length, 0, meter, watch):
                found += [(n, walk) for walk in batch]
                is_long = meter.spent - before > _WORTH_FULL
                if meter.spent > _BUDGET or (found and is_long) or len(found) > _ENOUGH:
                    return found
                watch(f"Trying all of {length} moves", None)
            if meter.spent - before > _WORTH_FULL:
                most_tried[n] = None
    return found
