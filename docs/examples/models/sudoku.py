"""Fill the grid, so that each row, column and box holds the digits 1 to 9."""

from itertools import product

from constraint import AllDifferentConstraint, InSetConstraint, Problem

DIGITS = range(1, 10)
CELLS = list(product(DIGITS, DIGITS))
# Arto Inkala's puzzle of 2012, row by row.
HARD = "8........ ..36..... .7..9.2.. .5...7... ....457.. ...1...3. ..1....68 ..85...1. .9....4.."


def model(grid=HARD):
    problem = Problem()
    problem.addVariables(CELLS, DIGITS)
    for n in DIGITS:
        row = [(n, c) for c in DIGITS]
        column = [(r, n) for r in DIGITS]
        box = [(r, c) for r, c in CELLS if (r - 1) // 3 * 3 + (c - 1) // 3 + 1 == n]
        problem.addConstraint(AllDifferentConstraint(), row)
        problem.addConstraint(AllDifferentConstraint(), column)
        problem.addConstraint(AllDifferentConstraint(), box)
    # A given is a constraint too, so that a wrong one can be blamed.
    for cell, given in zip(CELLS, grid.replace(" ", ""), strict=True):
        if given != ".":
            problem.addConstraint(InSetConstraint([int(given)]), [cell])
    return problem
