"""Ferry missionaries and cannibals over a river. On neither bank may cannibals outnumber them."""

from itertools import product

from models import StateSpace


def model(each=3, seats=2):
    # A state is the missionaries and cannibals on the near bank, and whether the boat is there.
    def is_safe(missionaries, cannibals):
        return cannibals >= 0 and (missionaries == 0 or missionaries >= cannibals)

    def moves(state):
        missionaries, cannibals, boat_is_near = state
        change, way = (-1, "over") if boat_is_near else (1, "back")
        for m, c in product(range(seats + 1), repeat=2):
            near = missionaries + change * m, cannibals + change * c
            far = each - near[0], each - near[1]
            if 1 <= m + c <= seats and is_safe(*near) and is_safe(*far):
                yield f"{'M' * m}{'C' * c} {way}", (*near, not boat_is_near)

    return StateSpace((each, each, True), moves, goal=(0, 0, False))
