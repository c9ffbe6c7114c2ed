"""Slide the tiles of a 3 by 3 tray into order. A state is the tiles row by row; _ is the gap."""

from models import StateSpace

GOAL = "12345678_"
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def moves(state):
    row, column = divmod(state.index("_"), 3)
    for name, (down, across) in STEPS.items():  # the way that the gap goes
        if 0 <= row + down < 3 and 0 <= column + across < 3:
            tile = state[3 * (row + down) + column + across]
            yield name, state.replace("_", "*").replace(tile, "_").replace("*", tile)


def manhattan_distance(state):
    """A move takes one tile one step, so this never overestimates."""
    trips = ((state.index(tile), GOAL.index(tile)) for tile in "12345678")
    return sum(abs(at // 3 - home // 3) + abs(at % 3 - home % 3) for at, home in trips)


def model(start="8672543_1"):
    return StateSpace(start, moves, GOAL, heuristic=manhattan_distance)


def show(state):
    return f"{state[:3]}\n{state[3:6]}\n{state[6:]}"
