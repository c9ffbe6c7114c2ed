"""Seeded random constraint problems, and their solutions by trying every assignment.

Each constraint comes with its meaning, written here apart from the library and the solver.
"""

import operator
from collections.abc import Callable
from itertools import product
from math import prod
from random import Random
from typing import NamedTuple

import constraint as library

RELATIONS = {"Exact": operator.eq, "Min": operator.ge, "Max": operator.le}
ARITHMETIC = [
    f"{target}{relation}{operation}"
    for target in ("", "Variable")
    for relation in RELATIONS
    for operation in ("Sum", "Prod")
]
SETS = ["InSet", "NotInSet", "SomeInSet", "SomeNotInSet"]
KINDS = ["AllDifferent", "AllEqual", "Function", "string", *SETS, *ARITHMETIC]
VALUES = [range(1, 6), range(5), range(-3, 4), [-1.5, 0, 0.25, 0.5, 1, 2]]
STRINGS = [
    "{0} {R} {N}",
    "{N} {R} {0}",
    "{0} {R} {1}",
    "{0} + {1} {R} {N}",
    "{N} {R} {0} + {1} + {2}",
    "{0} * {1} {R} {N}",
    "{0} - {1} {R} {2}",
    "{0} - {1} {R} {N}",
    "-{0} + {1} {R} {2}",
    "{0} {R} {1} * {2}",
    "{0} / 2 {R} {1}",
    "{0}<{1}{R}{2}",
    "{N} < 2 * ({0} - {1}) {R} 3 - {2}",
    "abs({0} - {1}) {R} {N} or {2} == 1",
]


class Written(NamedTuple):
    """The arguments of `addConstraint`, and a test of an assignment that means the same."""

    constraint: object
    variables: list[str] | None
    holds: Callable[[dict], bool]


class RandomProblem(NamedTuple):
    domains: dict[str, list]
    constraints: list[Written]  # strings last, as in a CSP

    def problem(self):
        problem = library.Problem()
        for variable, values in self.domains.items():
            problem.addVariable(variable, values)
        for constraint, variables, _ in self.constraints:
            problem.addConstraint(constraint, variables)
        return problem

    def solutions(self, indices=None):
        """Of all the constraints, or of those with these indices."""
        chosen = self.constraints if indices is None else [self.constraints[i] for i in indices]
        rows = product(*self.domains.values())
        every = (dict(zip(self.domains, row, strict=True)) for row in rows)
        return [each for each in every if all(written.holds(each) for written in chosen)]


def random_problem(seed, kinds=KINDS, most_constraints=4):
    random = Random(seed)
    values = random.choice(VALUES)
    names = "abcd"[: random.randint(2, 4)]
    domains = {name: random.sample(values, random.randint(1, 5)) for name in names}
    count = random.randint(1, most_constraints)
    constraints = [_written(random, random.choice(kinds), names) for _ in range(count)]
    constraints.sort(key=lambda written: isinstance(written.constraint, str))
    return RandomProblem(domains, constraints)


def _written(random, kind, names):
    if kind == "string":
        relation = random.choice(["==", "!=", "<", "<=", ">", ">="])
        pattern = random.choice(STRINGS)
        text = pattern.format(*random.choices(names, k=3), R=relation, N=random.randint(-2, 6))
        return Written(text, None, lambda assignment: eval(text, {}, assignment))
    choose = random.choices if random.random() < 0.2 else random.sample  # some repeat a variable
    scope = choose(names, k=random.randint(2 if "Variable" in kind else 1, len(names)))
    make = _arithmetic if kind in ARITHMETIC else _in_set if kind in SETS else _other
    arguments, test = make(random, kind, scope)
    constraint = getattr(library, f"{kind}Constraint")(*arguments)
    return Written(constraint, scope, lambda assignment: test([assignment[v] for v in scope]))


def _other(random, kind, scope):
    if kind == "Function":
        rest = random.randrange(3)
        return [lambda *values: sum(values) % 3 != rest], lambda values: sum(values) % 3 != rest
    return [], lambda values: len(set(values)) == (1 if kind == "AllEqual" else len(scope))


def _in_set(random, kind, scope):
    members = set(random.sample(range(-1, 5), 3))

    def found(values):
        return sum((value in members) != ("Not" in kind) for value in values)

    if "Some" not in kind:
        return [members], lambda values: found(values) == len(scope)
    number, is_exact = random.randint(0, len(scope)), random.random() < 0.5
    compare = operator.eq if is_exact else operator.ge
    return [members, number, is_exact], lambda values: compare(found(values), number)


def _arithmetic(random, kind, scope):
    has_target = "Variable" in kind
    terms = scope[:-1] if has_target else scope
    limit = random.randint(-3, 8)
    arguments = [scope[-1], terms] if has_target else [limit]
    weights = [1] * len(terms)
    if "Sum" in kind and random.random() < 0.5:
        weights = random.choices([-2, -1, 0, 0.5, 1, 2], k=len(terms))
        arguments.append([*weights, 1] if has_target else weights)
    compare = next(RELATIONS[word] for word in RELATIONS if word in kind)
    combine = sum if "Sum" in kind else prod

    def test(values):
        total = combine(map(operator.mul, weights, values))
        return compare(total, values[-1] if has_target else limit)

    return arguments, test
