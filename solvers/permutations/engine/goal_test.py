"""Which states count as solved: exactly, and as abstract goal states for the heuristics."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random

import numpy as np

from models.permutations import Puzzle
from solvers.core.budget import OutOfBudgetError
from solvers.permutations.engine.abstractions import databases_from_pieces
from solvers.permutations.engine.pattern_databases import PatternDatabase
from solvers.permutations.engine.reachability import AllowedStickers, Reachability, allowed_by_look
from solvers.permutations.engine.schreier_sims import StabiliserChain
from solvers.permutations.engine.states import Array, Generators, apply_words, compact, inverses
from solvers.protocol import Watcher

_SAMPLED_GOAL_STATES = 200  # for a goal that leaves some pieces free
_SAMPLING_WORK = 3_000_000  # nodes times points, past which no further one is sampled

# From the goal states, the moves and the most entries that one database may have.
DatabaseChooser = Callable[[Array, Array, int, Watcher], list[PatternDatabase]]


def used_up_sets(allowed: AllowedStickers) -> list[frozenset[int]]:
    """The sets of stickers that are needed at just as many points as they have stickers."""
    points_needing = Counter(allowed.values())
    return [stickers for stickers, points in points_needing.items() if len(stickers) == points]


def goal_abstraction(allowed: AllowedStickers, degree: int) -> tuple[Array, Array]:
    """An abstraction in which the goal is a single abstract state, and that state.

    Labels are numbered by point, so all goals that fix every sticker share their tables. A set with
    stickers to spare gets the label 0, and the abstract state is then only a part of the goal.
    """
    abstraction = [0] * degree
    label_of = {}
    for label, stickers in enumerate(used_up_sets(allowed), 1):
        label_of[stickers] = label
        for sticker in stickers:
            abstraction[sticker] = label
    goal_state = [label_of.get(allowed.get(point, frozenset()), 0) for point in range(degree)]
    return compact(abstraction), compact(goal_state)


@dataclass(frozen=True, eq=False)
class GoalTest:
    """The goal test of a search, with the abstract goal states that its tables are built from."""

    alternatives: Sequence[AllowedStickers]  # any of them will do
    abstractions: Array  # a row for each
    goal_states: Array  # a solved state is one of these, in one of the abstractions
    pieces: Sequence[Sequence[int]]
    subgroups: Sequence[StabiliserChain] = ()  # a solved state is in each of these too
    symmetries: Sequence[Array] = ()  # for each alternative, applied before the subgroups are asked
    choose_databases: DatabaseChooser | None = None  # or else they are chosen from the pieces

    @property
    def fixes_every_sticker(self) -> bool:
        labels = set(self.goal_states[0].tolist()) - {0}
        return len(labels) == self.goal_states.shape[1] and not self.subgroups

    def pattern_databases(
        self, moves: Array, max_entries: int, watch: Watcher
    ) -> list[PatternDatabase]:
        if self.choose_databases:
            return self.choose_databases(self.goal_states, moves, max_entries, watch)
        return databases_from_pieces(self.pieces, self.goal_states, moves, max_entries, watch)

    @cached_property
    def _fits(self) -> Array:
        """By point, sticker and alternative."""
        degree = self.goal_states.shape[1]
        fits = np.ones((degree, degree, len(self.alternatives)), bool)
        for alternative, allowed in enumerate(self.alternatives):
            for point, stickers in allowed.items():
                fits[point, :, alternative] = False
                fits[point, list(stickers), alternative] = True
        return fits

    @cached_property
    def representatives(self) -> Array:
        """For each sticker, the first that `is_goal` cannot tell from it."""
        degree = self.goal_states.shape[1]
        if self.subgroups:
            return compact(range(degree))
        first: dict[bytes, int] = {}
        return compact([first.setdefault(self._fits[:, n].tobytes(), n) for n in range(degree)])

    def is_goal(self, states: Array) -> Array:
        """Whether each state counts as solved."""
        passes = np.asarray(self._fits[np.arange(states.shape[1]), states].all(axis=1))
        for subgroup in self.subgroups:
            for alternative, symmetry in enumerate(self.symmetries):
                so_far = passes[:, alternative]
                passes[so_far, alternative] = subgroup.contains(symmetry[states[so_far]])
        return np.asarray(passes.any(axis=1))

    def is_solution(self, start: Array, words: Array, moves: Array) -> Array:
        """Whether each word takes the start to a goal state."""
        return self.is_goal(apply_words(start[None].repeat(len(words), axis=0), words, moves))

    def relative_starts(self, start: Array, generators: Generators, watch: Watcher) -> Array:
        """The start, as seen from each of some goal states that the generators can reach.

        A word that takes one of these to the identity takes the start to that goal state.
        """
        random = Random(0)
        points = [piece[0] for piece in self.pieces]
        sampled = []
        for allowed in self.alternatives:
            reachability = Reachability(allowed, generators, points, watch)
            with suppress(OutOfBudgetError):
                for _ in range(1 if self.fixes_every_sticker else _SAMPLED_GOAL_STATES):
                    if not (state := reachability.find_goal_state(start.tolist(), random)):
                        break
                    sampled.append(state)
                    if reachability.nodes_visited * len(start) > _SAMPLING_WORK:
                        break
        states = np.array(sampled, start.dtype).reshape(-1, len(start))
        return np.asarray(inverses(states[self.is_goal(states)])[:, start])


@lru_cache(maxsize=8)
def puzzle_goal_test(puzzle: Puzzle) -> GoalTest:
    """The goal of having the puzzle's own look."""
    allowed = allowed_by_look(puzzle.look)
    abstraction, goal_state = goal_abstraction(allowed, len(puzzle.look))
    return GoalTest([allowed], abstraction[None], goal_state[None], puzzle.pieces)
