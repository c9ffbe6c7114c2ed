"""A winning hand as a constraint problem.

variable    a slot to fill: meld1 to meld4, and pair
domain      the groups that may fill the slot
constraint  the slots use only tiles in the hand, and all of them; like slots are in order
"""

from collections import Counter
from itertools import combinations, pairwise
from operator import le

from constraint import Constraint, Problem, Unassigned

from models.constraints import Rule as Rule
from models.mahjong.rules import REGULAR, Shape
from models.mahjong.tiles import Group, Hand, Suit
from models.notation.mahjong import as_tiles

Split = tuple[Group, ...]  # a solution: the melds in order, then the pair


def slot_names(count: int, with_pair: bool = True) -> list[str]:
    """The variables: meld1, meld2 and so on, and then pair."""
    melds = [f"meld{n}" for n in range(1, count + 1)]
    return [*melds, "pair"] if with_pair else melds


def ordered_slots(shape: Shape, count: int, with_pair: bool = True) -> Problem:
    """Choose `count` of the shape's melds, and perhaps one of its pairs."""
    problem = Problem()
    melds = slot_names(count, with_pair=False)
    problem.addVariables(melds, shape.melds)
    if with_pair:
        problem.addVariable("pair", shape.pairs)
    # The melds could trade slots, so keep just the sorted arrangement.
    for earlier_and_later in pairwise(melds):
        problem.addConstraint(Rule("in order", le), earlier_and_later)
    return problem


def require_hand(problem: Problem, slots: list[str], hand: Hand) -> None:
    """The groups in the slots must use exactly the hand's tiles."""
    held = Counter(hand)

    def in_hand(*groups: Group) -> bool:
        used = [tile for group in groups if group is not Unassigned for tile in group]
        return all(used.count(tile) <= held.get(tile, 0) for tile in used)

    # Each group alone is in the hand. This shrinks the domains before the search starts.
    for slot in slots:
        problem.addConstraint(in_hand, [slot])
    # So are the groups together, however few of the slots are filled yet.
    problem.addConstraint(Rule("in the hand", in_hand, assigned=False), slots)
    # No tile is left over.
    problem.addConstraint(Rule("all used", lambda *gs: sum(map(len, gs)) == held.total()), slots)


def slot_problem(shape: Shape, count: int, with_pair: bool = True) -> Problem:
    """The ordered slots, with the constraints that only some shapes need."""
    problem = ordered_slots(shape, count, with_pair)
    slots = slot_names(count, with_pair)
    # In seven pairs, the pair could trade slots with a meld too.
    if count and with_pair and shape.pairs == shape.melds:
        problem.addConstraint(Rule("in order", le), slots[-2:])
    # In seven pairs and thirteen orphans, no two groups share a kind.
    if shape.distinct:
        for two_slots in combinations(slots, 2):
            problem.addConstraint(Rule("distinct", lambda a, b: set(a).isdisjoint(b)), two_slots)
    return problem


def hand_problem(hand: Hand | str, shape: Shape = REGULAR) -> Problem:
    """Each solution is one way to split the whole hand into the shape's groups."""
    if not isinstance(shape, Shape):
        raise TypeError(f"expected a Shape, such as one of rules.shapes, found {shape!r:.40}")
    problem = slot_problem(shape, shape.count)
    require_hand(problem, slot_names(shape.count), as_tiles(hand))
    return problem


def suit_problem(suit: Suit, count: int, with_pair: bool, shape: Shape = REGULAR) -> Problem:
    """Each solution is one way to make `count` melds, and perhaps the pair, in one suit."""
    suit = Suit(suit)
    problem = slot_problem(shape, count, with_pair)
    for slot in slot_names(count, with_pair):
        problem.addConstraint(lambda group: group[0].suit == suit == group[-1].suit, [slot])
    return problem


def splits(hand: Hand | str, shape: Shape = REGULAR, *more: Constraint) -> list[Split]:
    """Every solution of `hand_problem` that keeps any `more` constraints too."""
    problem = hand_problem(hand, shape)
    for constraint in more:
        problem.addConstraint(constraint)
    slots = slot_names(shape.count)
    return sorted(tuple(solution[slot] for slot in slots) for solution in problem.getSolutions())
