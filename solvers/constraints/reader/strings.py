"""A constraint written as a string, which means what it would as Python.

The library's own compiler is not used. It works on the text with regular expressions, and
reads "a - b == c", "-a + b == c" or "a / b < 2" as something else for some values.
"""

import ast
import builtins
from collections.abc import Collection, Hashable
from typing import Any

from constraint import FunctionConstraint

from solvers.constraints.engine.csp import Label, LabelledConstraint
from solvers.constraints.reader.functions import global_names
from solvers.constraints.reader.labels import fault, note_on


def read_string(text: str, label: Label, variables: Collection[Hashable]) -> LabelledConstraint:
    """The label comes with no variables, and is given those that the text names."""
    try:
        expression = ast.parse(text.strip(), mode="eval").body
        names = global_names(_function(expression, (), label).__code__)
    except SyntaxError as error:
        raise fault(label, f"{text!r} is not a Python expression: {error.msg}") from None
    scope = tuple(name for name in names if name in variables)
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
    return LabelledConstraint(constraint, label._replace(variables=scope))


def _function(expression: ast.expr, parameters: tuple[str, ...], label: Label) -> Any:
    """It has the label's file and line, so that an exception in it shows them."""
    source = f"lambda {', '.join(parameters)}: ({ast.unparse(expression)})"
    tree = ast.increment_lineno(ast.parse(source, mode="eval"), (label.line or 1) - 1)
    return eval(compile(tree, label.file or "<string>", "eval"), {})
