"""A constraint written as a string, which means what it would as Python.

The library's own compiler is not used. It works on the text with regular expressions, and so
takes "-a + b == c" for "a + b == c", and "a<b<c" for "a<b" and "<c".
"""

import ast
import builtins
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from constraint import Constraint, FunctionConstraint

from solvers.constraints.csp import Label, LabelledConstraint
from solvers.constraints.reader.arithmetic import Arithmetic
from solvers.constraints.reader.functions import global_names
from solvers.constraints.reader.labels import fault, note_on

# Between whole numbers, "a < b" is "a - b is at most -1".
_RELATIONS: dict[type[ast.cmpop], tuple[str, int]] = {
    ast.Eq: ("Exact", 0),
    ast.LtE: ("Max", 0),
    ast.Lt: ("Max", -1),
    ast.GtE: ("Min", 0),
    ast.Gt: ("Min", 1),
}
_CONSTANT = ""  # its key among the multipliers of a sum


def read_string(
    text: str, label: Label, domains: Mapping[Hashable, Sequence[Any]]
) -> LabelledConstraint:
    """The label comes with no variables, and is given those that the text names."""
    try:
        expression = ast.parse(text.strip(), mode="eval").body
        names = global_names(_function(expression, (), label).__code__)
    except SyntaxError as error:
        raise fault(label, f"{text!r} is not a Python expression: {error.msg}") from None
    scope = tuple(name for name in names if name in domains)
    for name in names:
        if name not in scope and not hasattr(builtins, name):
            raise fault(label, f"{text!r} names {name!r}, which is not a variable")
    if not scope:
        raise fault(label, f"{text!r} names no variable")
    match expression:
        case ast.Compare(ops=[ast.NotEq(), ast.NotEq(), *_]):
            advice = "For all of them to differ, use AllDifferentConstraint"
            note_on(label, f"as in Python, {text!r} compares only neighbours. {advice}")
    constraint = FunctionConstraint(_function(expression, scope, label))
    are_whole = all(type(value) is int for name in scope for value in domains[name])
    if are_whole and len(scope) == len(names) > 2:
        with suppress(_NotLinearError):
            constraint = _Comparisons(expression)
    return LabelledConstraint(constraint, label._replace(variables=scope))


def _function(expression: ast.expr, parameters: tuple[str, ...], label: Label) -> Any:
    """It has the label's file and line, so that an exception in it shows them."""
    source = f"lambda {', '.join(parameters)}: ({ast.unparse(expression)})"
    tree = ast.increment_lineno(ast.parse(source, mode="eval"), (label.line or 1) - 1)
    return eval(compile(tree, label.file or "<string>", "eval"), {})


class _NotLinearError(Exception):
    pass


class _Comparisons(Constraint):  # type: ignore[misc]
    """Sums of whole numbers, compared in a chain. Unlike a function, they prune before the end."""

    def __init__(self, expression: ast.expr) -> None:
        if not isinstance(expression, ast.Compare):
            raise _NotLinearError
        self._parts = []
        sides = pairwise([expression.left, *expression.comparators])
        for operator, (left, right) in zip(expression.ops, sides, strict=True):
            if type(operator) not in _RELATIONS:
                raise _NotLinearError
            relation, offset = _RELATIONS[type(operator)]
            terms = _terms(ast.BinOp(left, ast.Sub(), right))
            limit = offset - terms.pop(_CONSTANT, 0)
            self._parts.append((Arithmetic(relation, list(terms.values()), limit), list(terms)))

    def __call__(self, _: Any, domains: Any, assignments: Any, forwardcheck: Any = False) -> bool:
        return all(part(scope, domains, assignments, forwardcheck) for part, scope in self._parts)


def _terms(node: ast.expr, factor: int = 1) -> Counter[str]:
    """Each variable's multiplier in a linear expression."""
    match node:
        case ast.Name(name):
            return Counter({name: factor})
        case ast.Constant(int(number)):
            return Counter({_CONSTANT: factor * number})
        case ast.UnaryOp(ast.USub(), inner):
            return _terms(inner, -factor)
        case ast.BinOp(ast.Constant(int(number)), ast.Mult(), inner):
            return _terms(inner, factor * number)
        case ast.BinOp(left, ast.Add() | ast.Sub() as operator, right):
            terms = _terms(left, factor)
            terms.update(_terms(right, factor if isinstance(operator, ast.Add) else -factor))
            return terms
    raise _NotLinearError
