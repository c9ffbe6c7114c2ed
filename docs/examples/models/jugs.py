"""Measure an amount of water with two jugs, a tap and a drain."""

from models import StateSpace


def model(size_a=3, size_b=5, wanted=4):
    # A state is the amount in each jug.
    def moves(state):
        a, b = state
        yield "fill A", (size_a, b)
        yield "fill B", (a, size_b)
        yield "empty A", (0, b)
        yield "empty B", (a, 0)
        # Pouring stops when one jug is empty or the other is full.
        to_b = min(a, size_b - b)
        yield "pour A into B", (a - to_b, b + to_b)
        to_a = min(b, size_a - a)
        yield "pour B into A", (a + to_a, b - to_a)

    return StateSpace((0, 0), moves, goal=lambda state: wanted in state)
