"""How the solver gets from a hand's model to its splits."""

from __future__ import annotations

from constraint import Problem

from models.mahjong.counts import count_problem
from models.mahjong.problem import hand_problem
from models.mahjong.rules import JUDGE, Rules
from solvers.constraints.questions import trace as general
from solvers.mahjong.reader.files import Given, given_rules
from solvers.mahjong.reader.hands import whole_hand


class Backtracking(general.Backtracking):
    """The general trace, with a view that knows tiles."""

    view = "solvers.mahjong.views.trace:MahjongBacktrackingView"


class HandTrace(Backtracking):
    """The trace of a hand's own models, which says whether it wins."""

    view = "solvers.mahjong.views.trace:HandTraceView"


def trace(
    hand: Given | Problem,
    rules: Rules | str = JUDGE,
    *,
    forward_checking: bool = True,
    ordered: bool = True,
    by_group: bool = False,
) -> Backtracking:
    """The search for all of a hand's splits, or for the solutions of a Problem of your own."""
    without = () if ordered else ["in order"]
    if isinstance(hand, Problem):
        return Backtracking.of([("a solution", hand)], forward_checking, without)
    rules = given_rules(rules)
    position = whole_hand(hand, rules)
    model = count_problem if by_group else hand_problem
    shapes = () if position.excess(rules) else position.shapes(rules)
    problems = [(shape.name, model(position.hand, shape)) for shape in shapes]
    return HandTrace.of(problems, forward_checking, without)
