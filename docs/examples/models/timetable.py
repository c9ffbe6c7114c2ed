"""Give each lesson one of the morning's four periods. As things stand, it cannot be done."""

from operator import lt, ne

from constraint import Problem

from models import Rule


def model(lab_shuts_after=2):
    problem = Problem()
    problem.addVariables(["maths", "physics", "lab", "art", "music"], [1, 2, 3, 4])
    problem.addConstraint(Rule("one studio", ne), ["art", "music"])
    problem.addConstraint(Rule("one teacher", ne), ["maths", "music"])
    problem.addConstraint(Rule("maths before physics", lt), ["maths", "physics"])
    problem.addConstraint(Rule("physics before lab", lt), ["physics", "lab"])
    problem.addConstraint(Rule("lab hours", lambda lab: lab <= lab_shuts_after), ["lab"])
    return problem
