"""SEND + MORE = MONEY, with a digit for each letter. An ordinary python-constraint script."""

from constraint import AllDifferentConstraint, Problem


def adds_up(carry_in, upper, lower, digit, carry_out):
    return carry_in + upper + lower == digit + 10 * carry_out


problem = Problem()
problem.addVariables("SM", range(1, 10))  # no number starts with 0
problem.addVariables("ENDORY", range(10))
problem.addVariable("c0", [0])
problem.addVariables(["c1", "c2", "c3"], [0, 1])  # the carries
problem.addConstraint(AllDifferentConstraint(), "SENDMORY")
# One constraint for each column, from the right. The last carry is M itself.
problem.addConstraint(adds_up, ["c0", "D", "E", "Y", "c1"])
problem.addConstraint(adds_up, ["c1", "N", "R", "E", "c2"])
problem.addConstraint(adds_up, ["c2", "E", "O", "N", "c3"])
problem.addConstraint(adds_up, ["c3", "S", "M", "O", "M"])
print(problem.getSolutions())
