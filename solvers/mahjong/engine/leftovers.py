"""The few kinds that cannot all be used up: a conflict in the model of models/mahjong/counts.py."""

from collections import Counter
from typing import NamedTuple

from models.mahjong.counts import count_problem
from models.mahjong.rules import Shape
from models.mahjong.tiles import Hand
from solvers.constraints.engine.conflicts import find_conflict
from solvers.constraints.reader.problem import read_problem
from solvers.core.budget import Budget
from solvers.mahjong.engine.tables import suits_apart

_MOST_STEPS = 200_000  # a conflict that is cut short is still true, but names more kinds


class Leftovers(NamedTuple):
    """No choice of the hand's groups uses every copy of these kinds, and keeps these rules."""

    kinds: Hand
    totals: tuple[str, ...]  # "one pair", "4 melds", both or neither
    distinct: bool  # no kind serves in two groups


def leftovers(hand: Hand, shape: Shape, part: Hand) -> Leftovers:
    """For a part of the hand, or all of it, that is known not to split."""
    csp = read_problem(count_problem(hand, shape))
    used_up = {f"{copies} of {kind}": kind for kind, copies in Counter(hand).items()}
    used_once = {f"one group with {kind}": kind for kind in hand}
    kind_of = used_up | used_once
    spared = {name for name, kind in kind_of.items() if kind not in part}
    if suits_apart(shape):  # the other totals imply this one, and make a plainer reason
        spared.add(f"{shape.count} melds")
    suspects = tuple(each for each in csp.constraints if each.label.name not in spared)
    conflict = find_conflict(csp._replace(constraints=suspects), Budget(_MOST_STEPS))
    names = [label.name for label in conflict.constraints]
    return Leftovers(
        kinds=tuple(sorted({kind_of[name] for name in names if name in kind_of})),
        totals=tuple(name for name in names if name not in kind_of),
        distinct=any(name in used_once for name in names),
    )
