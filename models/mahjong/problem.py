"""A winning hand as a constraint problem.

variable    a slot to fill: meld1 to meld4, and pair
domain      the groups that may fill the slot
constraint  the slots together use only tiles that the hand holds
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise
from operator import le

from constraint import FunctionConstraint, Problem, Unassigned

from models.mahjong.rules import REGULAR, Shape
from models.mahjong.tiles import Group, Hand, Suit


def slot_names(count: int, with_pair: bool = True) -> list[str]:
    return [f"meld{n}" for n in range(1, count + 1)] + ["pair"] * with_pair


def slot_problem(
    count: int, melds: Sequence[Group], pairs: Sequence[Group], distinct: bool
) -> Problem:
    """Choose `count` of the melds, and one of the pairs if any are offered."""
    problem = Problem()
    problem.addVariables(slot_names(count, with_pair=False), melds)
    if pairs:
        problem.addVariable("pair", pairs)
    # Slots with the same domain could trade values, so keep just the sorted arrangement.
    for earlier_and_later in pairwise(slot_names(count, with_pair=pairs == melds)):
        problem.addConstraint(le, earlier_and_later)
    # In seven pairs and thirteen orphans, no two groups share a kind.
    if distinct:
        for two_slots in combinations(slot_names(count, bool(pairs)), 2):
            problem.addConstraint(lambda a, b: a[0] != b[0], two_slots)
    return problem


def hand_problem(hand: Hand, shape: Shape = REGULAR) -> Problem:
    """Each solution is one way to split the whole hand into the shape's groups."""
    held = Counter(hand)

    def in_hand(*groups: Group) -> bool:
        used = Counter(tile for group in groups if group is not Unassigned for tile in group)
        return all(copies <= held[tile] for tile, copies in used.items())

    problem = slot_problem(shape.count, shape.melds, shape.pairs, shape.distinct)
    slots = slot_names(shape.count)
    # Each group alone is in the hand. This shrinks the domains before the search starts.
    for slot in slots:
        problem.addConstraint(in_hand, [slot])
    # So are the groups together, however few of the slots are filled yet.
    problem.addConstraint(FunctionConstraint(in_hand, assigned=False), slots)
    # No tile is left over.
    problem.addConstraint(lambda *groups: sum(map(len, groups)) == len(hand), slots)
    return problem


def suit_problem(suit: Suit, count: int, with_pair: bool, shape: Shape = REGULAR) -> Problem:
    """Each solution is one way to make `count` melds, and perhaps the pair, in one suit."""
    melds = [meld for meld in shape.melds if meld[0].suit == suit]
    pairs = [pair for pair in shape.pairs if pair[0].suit == suit and with_pair]
    return slot_problem(count, melds, pairs, shape.distinct)
