"""Reads a constraint.Problem into a CSP, and leaves the problem as it was."""

import inspect
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from constraint import Constraint, Problem
from constraint.parser import compile_to_constraints

from solvers.constraints.engine.csp import CSP, Label, LabelledConstraint
from solvers.constraints.reader.fields import (
    as_arithmetic,
    contents,
    domain_of,
    function_of,
    likeness,
)
from solvers.constraints.reader.functions import outer_values
from solvers.constraints.reader.labels import fault, note_on, statement_at
from solvers.constraints.reader.recording import RECORDS, Added, Record
from solvers.constraints.reader.strings import read_string
from solvers.core.errors import note, printable
from solvers.display.words import counted, listed

Domains = Mapping[Hashable, tuple[Any, ...]]


def read_problem(problem: Problem) -> CSP:
    """Raises ModelError for a constraint that cannot be checked. Strings come last."""
    variables, constraints, strings = contents(problem)
    record = RECORDS.get(problem) or Record()
    declared = {name: record.domains.get(name) or domain_of(problem, name) for name in variables}
    domains = _without_repeats(declared)
    compiled = list(_compiled(strings, domains))
    read = []
    late: dict[tuple[str, int | None], tuple[Label, list[str]]] = {}
    for index, (constraint, scope) in enumerate(constraints):
        if compiled and isinstance(scope, list) and likeness(constraint, scope) in compiled:
            continue
        added, function = record.constraints.get(index), function_of(constraint)
        label = _label(type(constraint).__name__, added or _lambda_place(function), index + 1)
        name = getattr(constraint, "name", "")
        read.append(_read(constraint, scope, label._replace(name=str(name or label.name)), domains))
        if added and (changed := _changed(added.outer_values, outer_values(function))):
            known = late.setdefault((label.file, label.line), (label, []))[1]
            known += [each for each in changed if each not in known]
    for index, text in enumerate(strings):
        read.append(read_string(text, _label(f'"{text}"', record.strings.get(index)), domains))
    for label, names in late.values():
        _note_late_binding(label, names)
    return CSP(domains, tuple(read))


def _without_repeats(declared: Domains) -> Domains:
    """The library would count a solution once for each copy of a value."""
    domains = {variable: _distinct(values) for variable, values in declared.items()}
    repeating = [str(name) for name in domains if len(domains[name]) < len(declared[name])]
    if repeating:
        others = f" and of {len(repeating) - 1:,} more" if repeating[1:] else ""
        note(
            printable(f"note: the domain of {repeating[0]}{others} repeats a value; it counts once")
        )
    return domains


def _distinct(values: tuple[Any, ...]) -> tuple[Any, ...]:
    try:
        return tuple(dict.fromkeys(values))
    except TypeError:  # a value may be a list
        return tuple(value for index, value in enumerate(values) if values.index(value) == index)


def _compiled(strings: Collection[str], domains: Domains) -> Iterator[object]:
    """The likeness of each constraint that an earlier solve would have added for the strings."""
    for text in strings:
        with suppress(Exception):  # then that solve added none
            for constraint, scope, _ in compile_to_constraints([text], dict(domains)):
                yield likeness(constraint, scope)


def _lambda_place(function: object) -> Added | None:
    code = getattr(function, "__code__", None)
    if code is None or code.co_name != "<lambda>":
        return None
    return Added(code.co_filename, code.co_firstlineno, {})


def _label(kind: str, added: Added | None, number: int | None = None) -> Label:
    if added is None:
        return Label(kind if number is None else f"{kind} no. {number}", ())
    line, text = statement_at(added.file, added.line)
    return Label(f"{kind} on line {line}", (), added.file, line, text)


def _read(constraint: Constraint, given: Any, label: Label, domains: Domains) -> LabelledConstraint:
    if given is not None and not isinstance(given, Collection):
        raise fault(label, f"expected a list of variables, found a {type(given).__name__}")
    scope = tuple(given or domains)
    if given is not None and not given:
        note_on(label, "the list of variables is empty, which the library takes to mean all")
    if arithmetic := as_arithmetic(constraint, scope):
        constraint, scope = arithmetic
        terms, multipliers = len(scope) - (constraint.limit is None), constraint.multipliers
        if multipliers is not None and len(multipliers) != terms:
            expected = counted(terms, "multiplier")
            raise fault(label, f"expected {expected}, found {len(multipliers)}")
    for variable in scope:
        if not isinstance(variable, Hashable) or variable not in domains:
            is_one = isinstance(given, str | tuple) and any(given == each for each in domains)
            advice = f". For one variable, write [{given!r}]" if is_one else ""
            raise fault(label, f"{variable!r} is not a variable{advice}")
    if function := function_of(constraint):
        _check_parameters(function, len(scope), label)
    return LabelledConstraint(constraint, label._replace(variables=scope))


def _check_parameters(function: Callable[..., Any], count: int, label: Label) -> None:
    try:
        signature = inspect.signature(function, follow_wrapped=False)
    except (TypeError, ValueError):  # some built-in functions do not say
        return
    try:
        signature.bind(*range(count))
    except TypeError:
        takes = ", ".join(signature.parameters)
        message = f"the function takes ({takes}), but is given {counted(count, 'variable')}"
        raise fault(label, message) from None


def _changed(before: Mapping[str, Any], now: Mapping[str, Any]) -> list[str]:
    return [name for name, value in before.items() if not _same(value, now.get(name, value))]


def _same(one: object, other: object) -> bool:
    with suppress(Exception):  # arrays have no plain answer
        return one is other or bool(one == other)
    return False


def _note_late_binding(label: Label, names: list[str]) -> None:
    defaults = ", ".join(f"{name}={name}" for name in names)
    note_on(
        label,
        f"the function reads {listed(names)}, which changed after the constraint was added, so it"
        f" sees only the last value. To keep each value, add {defaults} to its parameters",
    )
