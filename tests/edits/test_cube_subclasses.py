"""A subclass that overrides a rule gets the plain model, or else a refusal."""

import pytest
from sympy.combinatorics import Permutation

from models.cube import Goal, Method, Puzzle, Stage, goals
from solvers import explain
from solvers.cube import analyze, group, scramble, trace, unscramble

FLIPS = {f"P{n}": Permutation([*reversed(range(n))]) for n in (2, 3, 4)}


class SmallestOnTop(Puzzle):
    def is_solved(self, element):
        return self.after(element)[0] == 0


class SeenFromAbove(Puzzle):
    def after(self, element):
        return super().after(element)[:1] + self.look[1:]


class Anything(Goal):
    def is_reached(self, element):
        return element.is_even


ANYTHING = Anything("anything", goals()["cross"].view)


@pytest.mark.parametrize(
    "ask",
    [
        lambda puzzle: unscramble("P2 P3 P4", puzzle=puzzle),
        lambda puzzle: unscramble("P3", puzzle=puzzle, moves="P2"),
        lambda puzzle: scramble(seed=1, puzzle=puzzle),
        lambda puzzle: group(puzzle=puzzle, depths=3),
        lambda puzzle: group("P2", "P3", puzzle=puzzle, depths=3),
    ],
)
def test_a_puzzle_with_its_own_rule_is_not_searched(ask):
    with pytest.raises(ValueError, match="SmallestOnTop overrides `is_solved`"):
        ask(SmallestOnTop(FLIPS))


def test_the_plain_model_follows_a_puzzles_own_rule():
    answer = analyze("P3 P2 P3", puzzle=SmallestOnTop(FLIPS))
    assert answer.solved and not answer.element.is_Identity and "wrong" not in explain(answer)
    assert unscramble("P3 P2 P3", puzzle=SmallestOnTop(FLIPS)).moves == ""
    counted = group(puzzle=SeenFromAbove(FLIPS), contains="(1,2)")
    assert (counted.order, counted.positions, counted.word) == (24, 4, "P2")
    assert group("P2, P3", puzzle=SeenFromAbove(FLIPS)).positions == 3


@pytest.mark.parametrize(
    "ask",
    [
        lambda: unscramble("R F", goal=ANYTHING),
        lambda: unscramble("R F", method=Method("mine", (Stage("first", (ANYTHING,), ()),))),
        lambda: trace("R F", goal=ANYTHING),
        lambda: scramble(seed=1, keep=ANYTHING),
    ],
)
def test_a_goal_with_its_own_rule_is_not_searched(ask):
    with pytest.raises(ValueError, match="Anything overrides `is_reached`"):
        ask()


def test_a_subclass_that_only_adds_is_searched():
    class Labelled(Puzzle):
        def label(self):
            return self.name.upper()

    class Noted(Goal):
        note = "for practice"

    assert unscramble("P2 P3", puzzle=Labelled(FLIPS)).moves == "P3 P2"
    assert len(unscramble("R F", goal=Noted("mine", goals()["cross"].view)).moves) == 2
