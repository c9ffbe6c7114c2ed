"""Place n queens on an n by n board, so that none attacks another."""

from itertools import combinations

from constraint import AllDifferentConstraint, Problem


def model(n=8):
    # Each row has one queen. The row is the variable, and her column is its value.
    problem = Problem()
    problem.addVariables(range(n), range(n))
    # No two share a column.
    problem.addConstraint(AllDifferentConstraint())
    # No two share a diagonal.
    for upper, lower in combinations(range(n), 2):
        problem.addConstraint(lambda a, b, gap=lower - upper: abs(a - b) != gap, [upper, lower])
    return problem


def show(solution):
    for row in sorted(solution):
        print(*("Q" if solution[row] == column else "." for column in range(len(solution))))
