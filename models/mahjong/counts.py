"""A rival model of the same hand, for comparing searches.

variable    a group that lies in the hand
domain      how many times it is used
constraint  each kind is used as often as the hand holds it
"""

from collections import Counter
from collections.abc import Mapping
from operator import mul

from constraint import Problem

from models.constraints import Rule
from models.mahjong.rules import REGULAR, Shape
from models.mahjong.tiles import Hand
from models.notation.mahjong import as_tiles


def count_problem(hand: Hand | str, shape: Shape = REGULAR) -> Problem:
    """It has a solution exactly when `hand_problem` has."""
    held = Counter(as_tiles(hand))
    melds = {f"{meld}": meld for meld in shape.melds if Counter(meld) <= held}
    pairs = {f"pair {pair}": pair for pair in shape.pairs if Counter(pair) <= held}
    problem = Problem()
    problem.addVariables(melds, range(shape.count + 1))
    problem.addVariables(pairs, range(2))

    def require(name: str, total: int, weights: Mapping[str, int]) -> None:
        """The variables' weighted sum must be the total."""
        if weights:
            rule = Rule(name, lambda *uses: sum(map(mul, uses, weights.values())) == total)
        else:  # the library takes no variables to mean all of them, so ignore their values
            rule = Rule(name, lambda *_: total == 0)
        problem.addConstraint(rule, list(weights) or None)

    require("one pair", 1, dict.fromkeys(pairs, 1))
    require(f"{shape.count} melds", shape.count, dict.fromkeys(melds, 1))
    for tile, copies in sorted(held.items()):
        users = {
            name: group.count(tile) for name, group in (melds | pairs).items() if tile in group
        }
        require(f"{copies} of {tile}", copies, users)
        if shape.distinct:
            require(f"one group with {tile}", 1, dict.fromkeys(users, 1))
    return problem
