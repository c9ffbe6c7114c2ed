"""Reads a constraint.Problem into a CSP, and leaves the problem as it was."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from constraint import Constraint, Problem
from constraint.parser import compile_to_constraints

from solvers.constraints.csp import CSP, Label, LabelledConstraint
from solvers.constraints.reader.fields import (
    as_arithmetic,
    contents,
    domain_of,
    function_of,
    likeness,
)
from solvers.constraints.reader.functions import outer_values
from solvers.constraints.reader.labels import fault, note_on, some, statement_at
from solvers.constraints.reader.recording import RECORDS, Added, Record
from solvers.constraints.reader.strings import read_string
from solvers.display.words import counted, listed

Domains = Mapping[Hashable, tuple[Any, ...]]


def read_problem(problem: Problem) -> CSP:
    """Strings come after the other constraints. Raises ModelError for one that is malformed."""
    _, constraints, strings = contents(problem)
    record = RECORDS.get(problem) or Record()
    domains = _domains(problem, record)
    are_all_recorded = len(record.constraints) >= len(constraints)
    compiled = [] if are_all_recorded else list(_compiled(strings, domains))
    read = []
    for index, (constraint, scope) in enumerate(constraints):
        added = record.constraints.get(index)
        if not added and isinstance(scope, list) and likeness(constraint, scope) in compiled:
            continue
        place = added or _lambda_place(function_of(constraint))
        label = _label(type(constraint).__name__, place, index + 1)
        name = str(getattr(constraint, "name", "") or label.name)
        read.append(_read(constraint, scope, label._replace(name=name), domains))
        if added and scope is not None and not scope:
            note_on(label, "the list of variables is empty, which the library takes to mean all")
    for index, text in enumerate(strings):
        read.append(read_string(text, _label(f'"{text}"', record.strings.get(index)), domains))
    _note_late_binding(constraints, record)
    return CSP(domains, tuple(read))


def note_unconstrained(problem: Problem, csp: CSP) -> None:
    """Notes the variables that are in no constraint."""
    used = {variable for each in csp.constraints for variable in each.label.variables}
    free = [variable for variable in csp.domains if variable not in used]
    _note_variables(problem, free, "no constraint is on {}, so any value will do")


def _note_variables(problem: Problem, variables: Iterable[Hashable], message: str) -> None:
    """Once for each line that declares some of them."""
    places = (RECORDS.get(problem) or Record()).variables
    by_line = defaultdict(list)
    for variable in variables:
        by_line[_label("", places.get(variable))].append(variable)
    for label, names in by_line.items():
        note_on(label, message.format(some(names)))


def _domains(problem: Problem, record: Record) -> Domains:
    """With no value repeated, since the library would count a solution once for each copy."""
    variables = contents(problem).variables
    declared = {name: record.domains.get(name) or domain_of(problem, name) for name in variables}
    domains = {name: _distinct(values) for name, values in declared.items()}
    repeating = [name for name in domains if len(domains[name]) < len(declared[name])]
    _note_variables(problem, repeating, "a value is listed twice for {}, and counts only once")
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
        raise fault(label, f"expected a list of variables, found {type(given).__name__}")
    scope = tuple(given or domains)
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
    if isinstance(function, type) and issubclass(function, Constraint):
        raise fault(label, f"{function.__name__} is a class: write {function.__name__}(...)")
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


def _note_late_binding(constraints: Sequence[tuple[Constraint, Any]], record: Record) -> None:
    """Once for a line, however many times a loop ran it."""
    by_line: dict[Label, set[str]] = defaultdict(set)
    for index, (constraint, _) in enumerate(constraints):
        added = record.constraints.get(index)
        if added and (names := _changed(added.outer_values, outer_values(function_of(constraint)))):
            by_line[_label("", added)].update(names)
    for label, changed in by_line.items():
        defaults = ", ".join(f"{name}={name}" for name in sorted(changed))
        note_on(
            label,
            f"the function reads {listed(sorted(changed))}, which changed after the constraint"
            f" was added, so it sees only the last value. To keep each, add {defaults} to its"
            " parameters",
        )
